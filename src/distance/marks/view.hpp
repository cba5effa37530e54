#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsolve::distance {

/// A possible centre: a corner or a cell, as the model has it.
struct Site {
  int column = 0;
  int row = 0;

  friend bool operator==(const Site&, const Site&) = default;
};

/// A band is this many rows, whose marks in one column share a word.
inline constexpr int band_rows = 32;
/// A group is this many bands. Smaller groups would cost memory, and larger ones time.
inline constexpr int group_bands = 4;
inline constexpr int group_rows = band_rows * group_bands;

/// Rows that stand for "no mark in this direction", at least `no_mark_distance` from any real row.
inline constexpr std::int32_t no_mark_distance = 1 << 30;
inline constexpr std::int32_t no_mark_above = -no_mark_distance;
inline constexpr std::int32_t no_mark_below = INT32_MAX;

/// How many unmarked columns follow each band, unless the lattice itself is narrower.
inline constexpr int band_gap = 64;
/// How far a vector may read past either end of the words and tables.
inline constexpr int overread_words = 128;

/// A block is this many columns. A search leaps over the blocks that have no mark.
inline constexpr int block_columns = 256;

/// Seen from a boundary between blocks: the column at which the nearest marked block to the left
/// ends, and that at which the nearest one to the right begins.
struct Leap {
  int left = 0;
  int right = 0;
};

/// The obstacles of a lattice, as the kernels see them. Nothing outside the lattice is marked.
/// A volume has a row for each plane, in which the plane's lines lie side by side.
struct MarksView {
  int rows = 0;
  int columns = 0;
  int bands = 0;
  /// The columns from the start of one line to that of the next.
  int pitch = 0;
  /// The distance between bands in `words`, and between groups in `above` and `below`.
  std::ptrdiff_t stride = 0;
  /// A word for each band and column, whose bit k is set if the band's row k is marked.
  std::uint32_t* words = nullptr;
  /// For each boundary between groups and each column, the nearest marked row on either side.
  std::int32_t* above = nullptr;
  std::int32_t* below = nullptr;
  /// For each boundary between blocks, or null if the lattice is too narrow to gain by them.
  const Leap* leaps = nullptr;
};

}  // namespace gridsolve::distance
