#include "io/contest/kernels/digit_vectors.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {
namespace {

struct Survey {
  bool well_formed = false;
  bool has_signs = false;
  bool has_five_digits = false;
  RowCursor cursor = {};
};

// Moves the cursor past a block's line ends. False if one of the lines has a wrong length.
HWY_INLINE bool pass_line_ends(const char* block, std::uint64_t line_ends, std::uint64_t starts,
                               std::size_t columns, RowCursor& cursor) {
  bool lengths_fit = true;
  for (std::uint64_t rest = line_ends; rest != 0; rest &= rest - 1) {
    const std::uint64_t in_line = starts & (rest ^ (rest - 1));
    const std::size_t cells = cursor.cells_in_line + hwy::PopCount(in_line);
    lengths_fit &= cells == columns || cells == 0;
    const char* const end = block + hwy::Num0BitsBelowLS1Bit_Nonzero64(rest);
    cursor = {cursor.line + (end[0] == '\n' && end[-1] == '\r' ? 0 : 1), 0};
    starts ^= in_line;
  }
  cursor.cells_in_line += hwy::PopCount(starts);
  return lengths_fit;
}

HWY_INLINE std::uint64_t digits_in(const char* block) {
  // The sum wraps so that the digits become the ten smallest bytes.
  return block_bits(block, [](Bytes bytes) {
    return hn::Lt(hn::Add(bytes, hn::Set(byte_tag, 128 - '0')), hn::Set(byte_tag, -128 + 10));
  });
}

HWY_INLINE std::uint64_t places_of(char character, const char* block) {
  return block_bits(block, [character](Bytes bytes) { return equals(bytes, character); });
}

// Checks the characters and the length of each line.
Survey survey(const char* text, std::size_t size, std::size_t columns, RowCursor cursor) {
  std::uint64_t any_signs = 0;
  std::uint64_t fifth_digits = 0;
  std::uint64_t digits_before = 0;
  std::uint64_t seconds_before = 0;
  for (const char* block = text; block < text + size; block += block_size) {
    const std::uint64_t digits = digits_in(block);
    const std::uint64_t after_digit = delayed(digits, digits_before, 1);
    const std::uint64_t seconds = digits & after_digit;
    fifth_digits |=
        seconds & delayed(seconds, seconds_before, 2) & delayed(digits, digits_before, 4);
    digits_before = digits;
    seconds_before = seconds;

    const std::uint64_t starts = digits ^ seconds;
    const std::uint64_t others = ~(digits | places_of(' ', block));
    if (others == 0) {
      cursor.cells_in_line += hwy::PopCount(starts);
      continue;
    }
    const std::uint64_t signs = places_of('-', block) & ~after_digit & digits_in(block + 1);
    const std::uint64_t line_ends = places_of('\n', block) | places_of('\r', block);
    any_signs |= signs;
    if (others != (signs | line_ends | places_of('\t', block)) ||
        (!pass_line_ends(block, line_ends, starts, columns, cursor) && columns != 0)) {
      return {};
    }
  }
  return {true, any_signs != 0, fifth_digits != 0, cursor};
}

}  // namespace

ParsedIntegers parse_integers(const char* text, std::size_t size, std::size_t columns,
                              RowCursor cursor, std::int32_t* narrow, std::int64_t* wide) {
  const Survey found = survey(text, size, columns, cursor);
  if (!found.well_formed) return {};
  if (!found.has_five_digits) {
    return {ParsedIntegers::Kind::narrow, parse_short_numbers(text, size, found.has_signs, narrow),
            found.cursor};
  }
  const std::size_t count = parse_long_numbers(text, size, wide);
  return {count == 0 ? ParsedIntegers::Kind::refused : ParsedIntegers::Kind::wide, count,
          found.cursor};
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
