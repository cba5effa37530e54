#include "io/contest/kernels/digit_vectors.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

HWY_INLINE Pairs load_pairs(const char* text) {
  return hn::BitCast(pair_tag, load(text));
}

HWY_INLINE hn::Mask<PairTag> first_is_digit(Pairs pairs) {
  return hn::TestBit(pairs, hn::Set(pair_tag, digit_bit));
}

HWY_INLINE hn::Mask<PairTag> second_is_digit(Pairs pairs) {
  return hn::Gt(pairs, hn::Set(pair_tag, ('0' << 8) - 1));
}

// The number of up to four digits that ends in each pair of bytes, if one does. At most one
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
  return numbers;
}

HWY_INLINE hn::Mask<PairTag> holds_last_digit(const char* text) {
  const auto first = second_is_digit(load_pairs(text - 1));
  const auto second = second_is_digit(load_pairs(text));
  const auto next = second_is_digit(load_pairs(text + 1));
  return hn::Or(hn::AndNot(second, first), hn::AndNot(next, second));
}

constexpr std::size_t group_size = 8;

// For each choice among a group of pairs, the shuffle that moves the chosen ones to the front.
// Highway 1.0's Compress does the same, but copies its table on every call below AVX-512.
struct CompressionTable {
  constexpr CompressionTable() {
    for (std::size_t choice = 0; choice < 1 << group_size; ++choice) {
      std::size_t count = 0;
      for (std::size_t byte = 0; byte < 2 * group_size; ++byte) {
        if ((choice >> byte / 2 & 1) != 0) shuffles[choice][count++] = byte;
      }
    }
  }

  alignas(2 * group_size) std::uint8_t shuffles[1 << group_size][2 * group_size] = {};
};

constexpr CompressionTable compression;

HWY_INLINE void store_widened(hn::Vec<hn::Full128<std::int16_t>> group, std::int32_t* values) {
  const hn::CappedTag<std::int32_t, group_size> value_tag;
#if HWY_MAX_BYTES > 16
  hn::StoreU(hn::PromoteTo(value_tag, group), value_tag, values);
#else
  const hn::Full64<std::int16_t> half_tag;
  hn::StoreU(hn::PromoteTo(value_tag, hn::LowerHalf(half_tag, group)), value_tag, values);
  hn::StoreU(hn::PromoteTo(value_tag, hn::UpperHalf(half_tag, group)), value_tag,
             values + group_size / 2);
#endif
}

// Two short loops overlap their iterations better than one long one.
template <bool WithSigns>
std::size_t parse(const char* text, std::size_t size, std::int32_t* values) {
  constexpr std::size_t most_slots = integer_chunk_size / 2;
  const Factors factors;
  HWY_ALIGN std::int16_t slots[most_slots];
  std::uint8_t choices[most_slots / group_size + sizeof(std::uint64_t)];
  std::size_t slot_count = 0;
  for (; 2 * slot_count < size; slot_count += hn::Lanes(pair_tag)) {
    const char* const pairs = text + 2 * slot_count;
    hn::Store(numbers_ending_in<WithSigns>(pairs, factors), pair_tag, slots + slot_count);
    hn::StoreMaskBits(pair_tag, holds_last_digit(pairs), choices + slot_count / group_size);
  }

  const hn::Full128<std::int16_t> group_tag;
  const hn::Full128<std::uint8_t> shuffle_tag;
  std::size_t count = 0;
  for (std::size_t group = 0; group < slot_count / group_size; ++group) {
    const auto chosen =
        hn::TableLookupBytes(hn::Load(group_tag, slots + group * group_size),
                             hn::Load(shuffle_tag, compression.shuffles[choices[group]]));
    store_widened(hn::BitCast(group_tag, chosen), values + count);
    count += hwy::PopCount(choices[group]);
  }
  return count;
}

}  // namespace

std::size_t parse_short_numbers(const char* text, std::size_t size, bool with_signs,
                                std::int32_t* values) {
  return with_signs ? parse<true>(text, size, values) : parse<false>(text, size, values);
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
