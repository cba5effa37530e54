#include "io/text/contest_kernels.hpp"

#include <hwy/highway.h>

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Signed, because only signed bytes compare in one instruction on every target.
using ByteTag = hn::CappedTag<std::int8_t, block_size>;
using Bytes = hn::Vec<ByteTag>;
using ByteMask = hn::Mask<ByteTag>;
using PairTag = hn::Repartition<std::int16_t, ByteTag>;
using Pairs = hn::Vec<PairTag>;

constexpr ByteTag byte_tag;
constexpr PairTag pair_tag;

HWY_INLINE Bytes load(const char* text) {
  return hn::LoadU(byte_tag, reinterpret_cast<const std::int8_t*>(text));
}

HWY_INLINE ByteMask equals(Bytes bytes, char character) {
  return hn::Eq(bytes, hn::Set(byte_tag, character));
}

// A bit for each byte of a block that passes `test`.
template <class Test>
HWY_INLINE std::uint64_t block_bits(const char* text, Test test) {
  std::uint64_t word = 0;
  for (std::size_t at = 0; at < block_size; at += hn::Lanes(byte_tag)) {
    std::uint64_t part = 0;
    hn::StoreMaskBits(byte_tag, test(load(text + at)), reinterpret_cast<std::uint8_t*>(&part));
    word |= part << at;
  }
  return word;
}

HWY_INLINE std::uint64_t ones_in(const char* text) {
  return block_bits(text, [](Bytes bytes) { return equals(bytes, '1'); });
}

HWY_INLINE std::uint64_t non_binary_in(const char* text) {
  return ~block_bits(text,
                     [](Bytes bytes) { return equals(hn::Or(bytes, hn::Set(byte_tag, 1)), '1'); });
}

// Among the characters that `survey` lets through, the digits are those above '/'.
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
Survey survey(const char* text, std::size_t size, std::size_t columns, RowCursor cursor) {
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

// A digit's value, and 0 for white space or a sign.
HWY_INLINE Bytes digit_value(Bytes bytes) {
  const hn::RebindToUnsigned<ByteTag> unsigned_tag;
  return hn::BitCast(
      byte_tag, hn::SaturatedSub(hn::BitCast(unsigned_tag, bytes), hn::Set(unsigned_tag, '0')));
}

// There is no multiplication of bytes, but 90 carries nothing into the next one.
HWY_INLINE Bytes two_digits(Bytes tens, Bytes units) {
  const Pairs scaled = hn::Mul(hn::BitCast(pair_tag, tens), hn::Set(pair_tag, 10));
  return hn::Add(hn::BitCast(byte_tag, scaled), units);
}

// The chosen byte of each pair, where at most one is chosen, and 0 where none is.
HWY_INLINE Pairs chosen_of_pairs(ByteMask chosen, Bytes bytes) {
  const Pairs pairs = hn::BitCast(pair_tag, hn::IfThenElseZero(chosen, bytes));
  return hn::And(hn::Or(pairs, hn::ShiftRight<8>(pairs)), hn::Set(pair_tag, 0xFF));
}

HWY_INLINE hn::Mask<PairTag> either_of_pairs(ByteMask mask) {
  return hn::Ne(hn::BitCast(pair_tag, hn::VecFromMask(byte_tag, mask)), hn::Zero(pair_tag));
}

constexpr std::int16_t no_number = -0x8000;

// The number of up to four digits that ends in each pair of bytes, or `no_number`. Every byte is
// treated as a last digit, which needs no shuffle. No two numbers end in adjacent bytes.
template <bool WithSigns>
HWY_INLINE Pairs numbers_ending_in(const char* text) {
  const Bytes units = load(text);
  const Bytes tens = load(text - 1);
  const Bytes hundreds = load(text - 2);
  const Bytes thousands = load(text - 3);
  const ByteMask ends = hn::AndNot(is_digit(load(text + 1)), is_digit(units));
  const ByteMask has_two = hn::And(ends, is_digit(tens));
  const ByteMask has_three = hn::And(has_two, is_digit(hundreds));

  const Bytes low = two_digits(digit_value(tens), digit_value(units));
  const Bytes high = two_digits(digit_value(thousands), digit_value(hundreds));
  Pairs numbers = hn::Add(chosen_of_pairs(ends, low),
                          hn::Mul(chosen_of_pairs(has_three, high), hn::Set(pair_tag, 100)));
  if constexpr (WithSigns) {
    Bytes before = hn::IfThenElse(has_two, hundreds, tens);
    before = hn::IfThenElse(has_three, thousands, before);
    before = hn::IfThenElse(hn::And(has_three, is_digit(thousands)), load(text - 4), before);
    const auto negative = either_of_pairs(hn::And(ends, equals(before, '-')));
    numbers = hn::IfThenElse(negative, hn::Neg(numbers), numbers);
  }
  return hn::IfThenElse(either_of_pairs(ends), numbers, hn::Set(pair_tag, no_number));
}

template <bool WithSigns>
std::size_t parse_short_numbers(const char* text, std::size_t size, std::int32_t* values) {
  const hn::Half<PairTag> half_tag;
  const hn::Repartition<std::int32_t, ByteTag> value_tag;
  std::size_t count = 0;
  const auto append = [&](hn::Vec<decltype(half_tag)> half) {
    const auto numbers = hn::PromoteTo(value_tag, half);
    const auto present = hn::Gt(numbers, hn::Set(value_tag, no_number));
    // Compressing straight into memory is many times slower on AMD's processors.
    hn::StoreU(hn::Compress(numbers, present), value_tag, values + count);
    count += hn::CountTrue(value_tag, present);
  };
  for (std::size_t at = 0; at < size; at += hn::Lanes(byte_tag)) {
    const Pairs numbers = numbers_ending_in<WithSigns>(text + at);
    append(hn::LowerHalf(half_tag, numbers));
    append(hn::UpperHalf(half_tag, numbers));
  }
  return count;
}

struct DigitRun {
  std::uint64_t value;
  std::size_t length;
};

// The run of up to eight digits that ends before `end`, which is worked on as one word.
HWY_INLINE DigitRun digits_ending_at(const char* end) {
  constexpr std::uint64_t every_byte = 0x0101010101010101;
  std::uint64_t word = 0;
  hwy::CopyBytes<sizeof(word)>(end - sizeof(word), &word);
  // Of the characters let through, only digits have bit 4.
  const std::uint64_t others = ~word & 0x10 * every_byte;
  const std::size_t length = others == 0 ? 8 : hwy::Num0BitsAboveMS1Bit_Nonzero64(others) / 8;
  word &= 0x0F * every_byte & ~(~std::uint64_t{0} >> 4 * length >> 4 * length);
  // Each step joins neighbours: digits to pairs, pairs to fours, fours to eight.
  word = (word * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
  word = (word * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
  return {word * (std::uint64_t{10'000} << 32 | 1) >> 32, length};
}

// False if the number may not fit.
HWY_INLINE bool parse_number_ending_at(const char* end, std::int64_t& value) {
  constexpr std::uint64_t eight_places = 100'000'000;
  constexpr std::size_t most_digits = 19;
  DigitRun number = digits_ending_at(end);
  for (std::uint64_t scale = eight_places; *(end - number.length - 1) >= '0';
       scale *= eight_places) {
    const DigitRun higher = digits_ending_at(end - number.length);
    number = {number.value + higher.value * scale, number.length + higher.length};
    if (number.length > most_digits) return false;
  }
  const std::uint64_t negative = *(end - number.length - 1) == '-' ? 1 : 0;
  value = static_cast<std::int64_t>((number.value ^ (0 - negative)) + negative);
  return number.value < (std::uint64_t{1} << 63) + negative;
}

ParsedIntegers parse_long_numbers(const char* text, std::size_t size, RowCursor cursor,
                                  std::int64_t* values) {
  // Listing the ends first keeps their mispredicted loop away from the long arithmetic.
  std::uint16_t ends[integer_chunk_values];
  std::size_t count = 0;
  std::uint64_t digits_before = 0;
  for (std::size_t at = 0; at <= size; at += block_size) {
    const std::uint64_t digits = block_bits(text + at, [](Bytes bytes) { return is_digit(bytes); });
    for (std::uint64_t rest = delayed(digits, digits_before, 1) & ~digits; rest != 0;
         rest &= rest - 1) {
      ends[count++] = static_cast<std::uint16_t>(at + hwy::Num0BitsBelowLS1Bit_Nonzero64(rest));
    }
    digits_before = digits;
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!parse_number_ending_at(text + ends[i], values[i])) return {};
  }
  return {ParsedIntegers::Kind::wide, count, cursor};
}

}  // namespace

std::size_t pack_digit_blocks(const char* text, std::size_t blocks, std::uint64_t* words) {
  for (std::size_t i = 0; i < blocks; ++i, text += block_size) {
    if (non_binary_in(text) != 0) return i;
    words[i] = ones_in(text);
  }
  return blocks;
}

PackedRows pack_digit_rows(const char* text, std::size_t size, std::size_t columns,
                           std::size_t most_rows, std::uint64_t* words) {
  const std::size_t whole_blocks = (columns - 1) / block_size;
  const std::uint64_t last_bits =
      ~std::uint64_t{0} >> (block_size - 1 - (columns - 1) % block_size);
  PackedRows packed;
  while (packed.rows < most_rows && size - packed.bytes > columns + block_size) {
    const char* const row = text + packed.bytes;
    const char* const last_block = row + whole_blocks * block_size;
    if (pack_digit_blocks(row, whole_blocks, words) != whole_blocks) break;
    if ((non_binary_in(last_block) & last_bits) != 0) break;
    words[whole_blocks] = ones_in(last_block) & last_bits;

    std::size_t length = columns;
    if (row[length] == ' ') ++length;
    if (row[length] == '\r') ++length;
    if (row[length] != '\n') break;
    packed = {packed.rows + 1, packed.bytes + length + 1};
    words += whole_blocks + 1;
  }
  return packed;
}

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
