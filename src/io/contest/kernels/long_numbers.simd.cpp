#include "io/contest/kernels/digit_vectors.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

using WordTag = hn::Repartition<std::uint64_t, ByteTag>;
using Words = hn::Vec<WordTag>;
constexpr WordTag word_tag;
constexpr std::size_t word_size = sizeof(std::uint64_t);

// The low halves' product, which every target has an instruction for.
HWY_INLINE Words times(Words words, std::uint32_t factor) {
  const hn::Repartition<std::uint32_t, ByteTag> half_tag;
  return hn::MulEven(hn::BitCast(half_tag, words), hn::Set(half_tag, factor));
}

// Joins eight digits: into pairs, the pairs into fours, and those into one number.
HWY_INLINE Words word_values(Words text, Factors factors) {
  const hn::Repartition<std::uint32_t, ByteTag> half_tag;
  const auto fours = hn::BitCast(
      word_tag, hn::ShiftRight<16>(hn::Mul(hn::BitCast(half_tag, pair_values(text, factors)),
                                           hn::Set(half_tag, 100 << 16 | 1))));
  return hn::Add(times(fours, 10'000), hn::ShiftRight<32>(fours));
}

// Numbers that are read from their ends backwards, a word of text at a time.
struct LongNumbers {
  static constexpr std::size_t capacity = 256;

  HWY_ALIGN std::uint64_t text[capacity];
  /// All ones while a number's first digit has not been passed.
  HWY_ALIGN std::uint64_t unfinished[capacity];
};

enum class Progress { finished, unfinished, too_large };

// Adds each number's `Place`th word from the end to its value, and its sign if that comes up.
template <int Place>
HWY_INLINE Progress add_words(const char* text, const std::uint16_t* ends, std::size_t count,
                              LongNumbers& numbers, std::uint64_t* values) {
  for (std::size_t i = 0; i < count; ++i) {
    hwy::CopyBytes<word_size>(text + ends[i] - (Place + 1) * word_size, &numbers.text[i]);
  }
  const Factors factors;
  const Words zero = hn::Zero(word_tag);
  for (std::size_t i = count; i % hn::Lanes(word_tag) != 0; ++i) numbers.text[i] = 0;
  Words any_unfinished = zero;
  Words any_excess = zero;
  for (std::size_t i = 0; i < count; i += hn::Lanes(word_tag)) {
    Words words = hn::Load(word_tag, numbers.text + i);
    if (Place > 0) words = hn::And(words, hn::Load(word_tag, numbers.unfinished + i));
    const Bytes bytes = hn::BitCast(byte_tag, words);
    // The last byte that is no digit, and all before it.
    Words outside = hn::BitCast(word_tag, hn::VecFromMask(byte_tag, hn::Not(is_digit(bytes))));
    outside = hn::Or(outside, hn::ShiftRight<8>(outside));
    outside = hn::Or(outside, hn::ShiftRight<16>(outside));
    outside = hn::Or(outside, hn::ShiftRight<32>(outside));

    Words value = word_values(hn::AndNot(outside, words), factors);
    if (Place == 1) value = times(value, 100'000'000);
    if (Place == 2) {
      // Past 922, the word alone makes 2^63. 10^16 is 5^8 x 5^8 x 2^16.
      any_excess = hn::Or(any_excess, hn::Sub(hn::Set(word_tag, 922), value));
      value = hn::ShiftLeft<16>(times(times(value, 390'625), 390'625));
    }
    if (Place > 0) value = hn::Add(value, hn::LoadU(word_tag, values + i));
    if (Place == 2) {
      const Words went_on = hn::Load(word_tag, numbers.unfinished + i);
      any_excess = hn::Or(any_excess, hn::And(went_on, value));
    }
    const Words signs = hn::BitCast(word_tag, hn::VecFromMask(byte_tag, equals(bytes, '-')));
    const auto positive = hn::Eq(hn::AndNot(hn::ShiftRight<8>(outside), signs), zero);
    hn::StoreU(hn::IfThenElse(positive, value, hn::Sub(zero, value)), word_tag, values + i);

    const Words unfinished = hn::VecFromMask(word_tag, hn::Eq(outside, zero));
    hn::Store(unfinished, word_tag, numbers.unfinished + i);
    any_unfinished = hn::Or(any_unfinished, unfinished);
  }
  if (!hn::AllTrue(word_tag, hn::Eq(hn::ShiftRight<63>(any_excess), zero))) {
    return Progress::too_large;
  }
  return hn::AllTrue(word_tag, hn::Eq(any_unfinished, zero)) ? Progress::finished
                                                             : Progress::unfinished;
}

// The place after each number's last digit.
std::size_t list_ends(const char* text, std::size_t size, std::uint16_t* ends) {
  constexpr std::size_t unrolled = 8;
  constexpr std::uint64_t last_bit = std::uint64_t{1} << (block_size - 1);
  std::size_t count = 0;
  std::uint64_t digits_before = 0;
  for (std::size_t at = 0; at <= size; at += block_size) {
    const std::uint64_t digits = block_bits(text + at, [](Bytes bytes) { return is_digit(bytes); });
    std::uint64_t rest = delayed(digits, digits_before, 1) & ~digits;
    std::uint16_t* next = ends + count;
    count += hwy::PopCount(rest);
    // Writing a few too many is cheaper than mispredicting how many there are.
    while (rest != 0) {
      for (std::size_t i = 0; i < unrolled; ++i, rest &= rest - 1) {
        *next++ = at + hwy::Num0BitsBelowLS1Bit_Nonzero64(rest | last_bit);
        HWY_FENCE;  // Gathering these stores into a vector costs more than it saves.
      }
    }
    digits_before = digits;
  }
  return count;
}

}  // namespace

std::size_t parse_long_numbers(const char* text, std::size_t size, std::int64_t* values) {
  std::uint16_t ends[integer_chunk_values];
  const std::size_t count = list_ends(text, size, ends);
  LongNumbers numbers;
  for (std::size_t first = 0; first < count; first += LongNumbers::capacity) {
    const std::size_t batch = HWY_MIN(count - first, LongNumbers::capacity);
    auto* const sums = reinterpret_cast<std::uint64_t*>(values + first);
    Progress progress = add_words<0>(text, ends + first, batch, numbers, sums);
    if (progress == Progress::unfinished)
      progress = add_words<1>(text, ends + first, batch, numbers, sums);
    if (progress == Progress::unfinished)
      progress = add_words<2>(text, ends + first, batch, numbers, sums);
    if (progress != Progress::finished) return 0;
  }
  return count;
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
