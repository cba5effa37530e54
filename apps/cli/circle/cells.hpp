#pragma once

#include <array>
#include <optional>
#include <string>

#include "cli/circle/settings.hpp"
#include "cli/job.hpp"
#include "io/read_mask.hpp"

namespace gridsolve::cli {

/// One input of `gridsolve circle` or `sphere`. A volume's planes lie one below the other.
struct Cells {
  io::MaskSource source;
  /// One of these holds the cells.
  BitMask mask;
  Grid labels;
  /// The size of a cell along x, y and z.
  std::array<double, 3> sides = {1, 1, 1};
  /// The unit of `sides`, where the file has one. It is empty if the user has chosen another.
  std::optional<std::string> unit;
};

/// Reads the job's file or folder, and settles the size of its cells.
[[nodiscard]] Cells read_cells(const CircleSettings& settings, const Execution& execution,
                               Job& job);

}  // namespace gridsolve::cli
