#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "gridsolve/mines/picture.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// A picture's pixels, and the position in them.
struct Screenshot {
  std::vector<std::uint8_t> bytes;
  std::size_t rows = 0;
  std::size_t columns = 0;
  mines::PictureReading reading;

  [[nodiscard]] mines::RgbView picture() const { return {bytes, rows, columns}; }
};

/// Whether the first bytes are those of a picture. Consumes nothing.
[[nodiscard]] bool is_screenshot(Input& input);

/// Reads a picture in any format, and the position that it shows. Unsure cells are a doubt. Throws
/// as `mines::read_picture` does.
[[nodiscard]] Screenshot read_screenshot(Input& input, Doubts& doubts);

/// The doubt about a reading's unsure cells, if it has any. They are counted from `count_from`.
void doubt_unsure_cells(const mines::PictureReading& reading, int count_from, Doubts& doubts);

/// `rows`, `cut`, `unsure` and `mines_left`.
[[nodiscard]] nlohmann::ordered_json reading_json(const mines::PictureReading& reading);

}  // namespace gridsolve::io
