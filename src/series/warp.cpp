#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/elements.hpp"
#include "gridsolve/series.hpp"

namespace gridsolve {
namespace {

void check_warp(std::span<const Cell> cells, const GridView& b, std::size_t room) {
  if (cells.empty()) throw Error("the route has no cells");
  std::int64_t row = 0;
  for (const Cell cell : cells) {
    if (cell.row < row) throw Error(fmt::format("the route goes back up to row {}", cell.row));
    row = cell.row;
    if (cell.column < 0 || static_cast<std::uint64_t>(cell.column) >= b.rows) {
      throw Error(fmt::format(
          "the route meets sample {}, but the series has {}; give the second of the aligned series",
          cell.column, b.rows));
    }
  }
  if (static_cast<double>(room) !=
      (static_cast<double>(row) + 1) * static_cast<double>(b.columns)) {
    throw Error(fmt::format("there is room for {} values, but the route needs {} x {}", room,
                            row + 1, b.columns));
  }
}

}  // namespace

void warp(std::span<const Cell> cells, const GridView& b, std::span<double> warped) {
  check_warp(cells, b, warped.size());
  std::fill(warped.begin(), warped.end(), std::numeric_limits<double>::quiet_NaN());
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    while (end < cells.size() && cells[end].row == cells[first].row) ++end;
    for (std::size_t feature = 0; feature < b.columns; ++feature) {
      double sum = 0;
      for (const Cell cell : cells.subspan(first, end - first)) {
        sum += element_as_double(b, static_cast<std::size_t>(cell.column), feature);
      }
      warped[static_cast<std::size_t>(cells[first].row) * b.columns + feature] =
          sum / static_cast<double>(end - first);
    }
  }
}

}  // namespace gridsolve
