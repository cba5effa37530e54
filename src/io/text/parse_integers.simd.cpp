#include "io/text/block_bits.hpp"
#include "io/text/contest_kernels.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

// Among the characters that `survey` lets through, only digits have this bit or lie above '/'.
constexpr int digit_bit = 0x10;

HWY_INLINE ByteMask is_digit(Bytes bytes) {
  return hn::Gt(bytes, hn::Set(byte_tag, '0' - 1));
}

// Each bit moved `places` on, with the last bits of the block before coming in.
HWY_INLINE std::uint64_t delayed(std::uint64_t bits, std::uint64_t before, int places) {
  return bits << places | before >> (block_size - places);
}

struct Survey {
  bool well_formed = false;
  bool has_signs = false;
  bool has_five_digits = false;
  RowCursor cursor = {};
};

// Checks the characters and the length of each line.
HWY_NOINLINE Survey survey(const char* text, std::size_t size, std::size_t columns,
                           RowCursor cursor) {
  std::uint64_t faults = 0;
  std::uint64_t any_signs = 0;
  std::uint64_t fifth_digits = 0;
  std::uint64_t digits_before = 0;
  std::uint64_t signs_before = 0;
  for (const char* block = text; block <= text + size; block += block_size) {
    const std::uint64_t digits = block_bits(block, [](Bytes bytes) {
      return hn::And(is_digit(bytes), hn::Lt(bytes, hn::Set(byte_tag, '9' + 1)));
    });
    const std::uint64_t signs = block_bits(block, [](Bytes bytes) { return equals(bytes, '-'); });
    const std::uint64_t blanks = block_bits(
        block, [](Bytes bytes) { return hn::Or(equals(bytes, ' '), equals(bytes, '\t')); });
    const std::uint64_t line_ends = block_bits(
        block, [](Bytes bytes) { return hn::Or(equals(bytes, '\n'), equals(bytes, '\r')); });

    const std::uint64_t after_digit = delayed(digits, digits_before, 1);
    faults |= ~(digits | signs | blanks | line_ends) | (signs & after_digit) |
              (delayed(signs, signs_before, 1) & ~digits);
    any_signs |= signs;
    fifth_digits |= digits & after_digit & delayed(digits, digits_before, 2) &
                    delayed(digits, digits_before, 3) & delayed(digits, digits_before, 4);
    digits_before = digits;
    signs_before = signs;

    std::uint64_t starts = digits & ~after_digit;
    for (std::uint64_t rest = line_ends; rest != 0; rest &= rest - 1) {
      const std::uint64_t in_line = starts & (rest ^ (rest - 1));
      const std::size_t cells = cursor.cells_in_line + hwy::PopCount(in_line);
      faults |= static_cast<std::uint64_t>(cells != 0 && cells != columns);
      const char* const end = block + hwy::Num0BitsBelowLS1Bit_Nonzero64(rest);
      cursor = {cursor.line + (end[0] == '\n' && end[-1] == '\r' ? 0 : 1), 0};
      starts ^= in_line;
    }
    cursor.cells_in_line += hwy::PopCount(starts);
  }
  return {faults == 0, any_signs != 0, fifth_digits != 0, cursor};
}

using PairTag = hn::Repartition<std::int16_t, ByteTag>;
using Pairs = hn::Vec<PairTag>;
constexpr PairTag pair_tag;
constexpr std::int16_t no_number = -0x8000;

HWY_INLINE Pairs load_pairs(const char* text) {
  return hn::BitCast(pair_tag, load(text));
}

HWY_INLINE hn::Mask<PairTag> first_is_digit(Pairs pairs) {
  return hn::TestBit(pairs, hn::Set(pair_tag, digit_bit));
}

HWY_INLINE hn::Mask<PairTag> second_is_digit(Pairs pairs) {
  return hn::Gt(pairs, hn::Set(pair_tag, ('0' << 8) - 1));
}

// GCC turns a multiplication by a constant that it can see into slower shifts and sums.
HWY_INLINE std::int16_t hidden(std::int16_t value) {
  const volatile std::int16_t unknown = value;
  return unknown;
}

struct Factors {
  /// Adds ten times a pair's first byte to its second.
  std::int16_t join_digits = hidden(10 << 8 | 1);
  std::int16_t hundred = hidden(100);
};

// Ten times the first digit plus the second, with white space and signs as 0.
template <class Vector>
HWY_INLINE Pairs pair_values(Vector text, Factors factors) {
  const hn::RebindToUnsigned<ByteTag> digit_tag;
  const auto digits = hn::SaturatedSub(hn::BitCast(digit_tag, text), hn::Set(digit_tag, '0'));
  return hn::ShiftRight<8>(
      hn::Mul(hn::BitCast(pair_tag, digits), hn::Set(pair_tag, factors.join_digits)));
}

// The number of up to four digits that ends in each pair of bytes, or `no_number`. At most one
// can end there, and overlapping loads bring its digits into the pair's lane without a shuffle.
template <bool WithSigns>
HWY_INLINE Pairs numbers_ending_in(const char* text, Factors factors) {
  const auto ends_second = second_is_digit(load_pairs(text));
  const auto before_end = [&](int bytes) {
    return hn::IfThenElse(ends_second, load_pairs(text - bytes), load_pairs(text - bytes - 1));
  };
  const Pairs low = before_end(0);
  const Pairs high = before_end(2);
  const auto has_two = first_is_digit(low);
  const auto has_three = hn::And(has_two, second_is_digit(high));
  const Pairs hundreds = hn::Mul(pair_values(high, factors), hn::Set(pair_tag, factors.hundred));
  Pairs numbers = hn::Add(pair_values(low, factors), hn::IfThenElseZero(has_three, hundreds));
  if constexpr (WithSigns) {
    Pairs lead = hn::IfThenElse(has_two, hn::ShiftRight<8>(high), low);
    lead = hn::IfThenElse(has_three, high, lead);
    lead = hn::IfThenElse(hn::And(has_three, first_is_digit(high)), before_end(3), lead);
    const auto negative = hn::Eq(hn::And(lead, hn::Set(pair_tag, 0xFF)), hn::Set(pair_tag, '-'));
    numbers = hn::IfThenElse(negative, hn::Neg(numbers), numbers);
  }
  const auto goes_on = hn::And(ends_second, second_is_digit(load_pairs(text + 1)));
  return hn::IfThenElse(hn::AndNot(goes_on, second_is_digit(low)), numbers,
                        hn::Set(pair_tag, no_number));
}

// Two short loops overlap their iterations better than one long one.
template <bool WithSigns>
std::size_t parse_short_numbers(const char* text, std::size_t size, std::int32_t* values) {
  const Factors factors;
  HWY_ALIGN std::int16_t slots[integer_chunk_size / 2];
  for (std::size_t at = 0; at < size; at += hn::Lanes(byte_tag)) {
    hn::Store(numbers_ending_in<WithSigns>(text + at, factors), pair_tag, slots + at / 2);
  }
  const hn::Half<PairTag> half_tag;
  const hn::Repartition<std::int32_t, ByteTag> value_tag;
  std::size_t count = 0;
  for (std::size_t slot = 0; 2 * slot < size; slot += hn::Lanes(pair_tag)) {
    const auto first = hn::PromoteTo(value_tag, hn::Load(half_tag, slots + slot));
    const auto second =
        hn::PromoteTo(value_tag, hn::Load(half_tag, slots + slot + hn::Lanes(half_tag)));
    const auto in_first = hn::Gt(first, hn::Set(value_tag, no_number));
    const auto in_second = hn::Gt(second, hn::Set(value_tag, no_number));
    // Compressing straight into memory is many times slower on AMD's processors.
    const auto from_first = hn::Compress(first, in_first);
    const auto from_second = hn::Compress(second, in_second);
    hn::StoreU(from_first, value_tag, values + count);
    count += hn::CountTrue(value_tag, in_first);
    hn::StoreU(from_second, value_tag, values + count);
    count += hn::CountTrue(value_tag, in_second);
  }
  return count;
}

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

ParsedIntegers parse_long_numbers(const char* text, std::size_t size, RowCursor cursor,
                                  std::int64_t* values) {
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
    if (progress != Progress::finished) return {};
  }
  return {ParsedIntegers::Kind::wide, count, cursor};
}

}  // namespace

ParsedIntegers parse_integers(const char* text, std::size_t size, std::size_t columns,
                              RowCursor cursor, std::int32_t* narrow, std::int64_t* wide) {
  const Survey found = survey(text, size, columns, cursor);
  if (!found.well_formed) return {};
  if (found.has_five_digits) return parse_long_numbers(text, size, found.cursor, wide);
  const std::size_t count = found.has_signs ? parse_short_numbers<true>(text, size, narrow)
                                            : parse_short_numbers<false>(text, size, narrow);
  return {ParsedIntegers::Kind::narrow, count, found.cursor};
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
