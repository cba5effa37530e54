#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::mines {

/// The most pixels of a screenshot.
inline constexpr std::size_t max_picture_pixels = 100'000'000;

/// Throws `Error` if a picture of this size has no pixels, or too many.
void check_picture_size(std::size_t rows, std::size_t columns);

/// A picture that the caller owns: red, green and blue of each pixel, row after row.
struct RgbView {
  std::span<const std::uint8_t> bytes;
  std::size_t rows = 0;
  std::size_t columns = 0;
};

/// Where cells lie in a picture, in pixels from its top left corner.
struct CellPlaces {
  /// The top left corner of the cell in row 0 and column 0.
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct PictureReading {
  /// The cells that are wholly in view, with no mine count. Question marks are hidden cells.
  Position position;
  /// For the `AnalysisOptions` of these names. A side that may be cut counts as cut, and a counter
  /// that is not plain to read is left out.
  Cut cut;
  std::optional<int> mines_left;
  /// The cells that could not be told, in reading order. `position` has them as hidden, so nothing
  /// that follows from it rests on them. `AnalysisOptions` takes these too.
  std::vector<Cell> unsure;
  CellPlaces places;
};

/// The Minesweeper position in a screenshot, in any skin, with cells of about 12 pixels or more. At
/// least one number must show. Time and memory O(pixels), on one thread.
///
/// Throws `NoAnswer` for a lost game, and `Error` if the picture has no board, or several.
[[nodiscard]] PictureReading read_picture(const RgbView& picture);

}  // namespace gridsolve::mines
