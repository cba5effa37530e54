#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"

namespace gridsolve::io {

// The kernels take only well-formed text. They stop at anything else, and leave it to the readers'
// plain loops, which accept more and word the errors.

/// Text is examined in blocks of this many bytes, which give one word of bits.
inline constexpr std::size_t block_size = 64;

struct BitRows {
  std::size_t rows = 0;
  std::size_t bytes = 0;
};

/// The most text that `parse_integers` takes: with its values, it fits the first-level cache.
inline constexpr std::size_t integer_chunk_size = std::size_t{8} << 10;
/// The most values that `parse_integers` writes, spare ones included.
inline constexpr std::size_t integer_chunk_values = integer_chunk_size / 2 + block_size;

/// Where a reader of rows stands.
struct RowCursor {
  std::size_t line = 0;
  std::size_t cells_in_line = 0;
};

struct ParsedIntegers {
  enum class Kind { refused, narrow, wide };
  Kind kind = Kind::refused;
  std::size_t count = 0;
  RowCursor cursor = {};
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Takes up to `blocks` blocks of '0' and '1', and returns how many held nothing else.
    std::size_t digit_blocks_to_bits(const char* text, std::size_t blocks, std::uint64_t* words);

    /// Takes up to `most_rows` lines of exactly `columns` such digits, as rows of a `BitMask`.
    BitRows digit_rows_to_bits(const char* text, std::size_t size, std::size_t columns,
                               std::size_t most_rows, std::uint64_t* words);

    /// Parses integers into `narrow` or `wide`, and checks that every line that ends has `columns`
    /// of them or none, unless `columns` is 0. A block of white space must lie before the text,
    /// and two after it.
    ParsedIntegers parse_integers(const char* text, std::size_t size, std::size_t columns,
                                  RowCursor cursor, std::int32_t* narrow, std::int64_t* wide);)

}  // namespace gridsolve::io
