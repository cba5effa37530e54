#pragma once

// The circle problems by plain geometry: every centre against every obstacle.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "gridsolve/circle.hpp"

namespace gridsolve::reference {

/// Whole numbers in rows. As a mask, zero is blocked.
struct Picture {
  int rows = 0;
  int columns = 0;
  std::vector<int> cells;

  Picture(int row_count, int column_count, int value = 1)
      : rows(row_count),
        columns(column_count),
        cells(static_cast<std::size_t>(rows) * columns, value) {}

  [[nodiscard]] bool has(int x, int y) const { return x >= 0 && x < columns && y >= 0 && y < rows; }
  [[nodiscard]] int at(int x, int y) const { return cells[y * columns + x]; }
  int& at(int x, int y) { return cells[y * columns + x]; }
  [[nodiscard]] GridView view() const { return grid_view(cells.data(), rows, columns); }

  /// The mask of the cells that hold `label`.
  [[nodiscard]] Picture only(int label) const {
    Picture mask = *this;
    for (int& cell : mask.cells) cell = cell == label ? 1 : 0;
    return mask;
  }
};

/// Numbers the 4-connected free regions from 1 in reading order, by flooding.
inline Picture components(const Picture& mask) {
  Picture numbers(mask.rows, mask.columns, 0);
  int count = 0;
  for (int cell = 0; cell < mask.rows * mask.columns; ++cell) {
    if (mask.cells[cell] == 0 || numbers.cells[cell] != 0) continue;
    ++count;
    std::vector<std::pair<int, int>> pending{{cell % mask.columns, cell / mask.columns}};
    while (!pending.empty()) {
      const auto [x, y] = pending.back();
      pending.pop_back();
      if (!mask.has(x, y) || mask.at(x, y) == 0 || numbers.at(x, y) != 0) continue;
      numbers.at(x, y) = count;
      pending.insert(pending.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
  }
  return numbers;
}

class Geometry {
 public:
  /// Radii closer than this tie.
  static constexpr double tie = 1e-9;

  Geometry(Picture mask, const CircleOptions& options)
      : mask_(std::move(mask)),
        size_(options.pixel_size),
        side_(options.model == CircleModel::pixel ? 0 : 1) {
    // A blocked cell with no free neighbour is hidden behind the others.
    for (int y = -1; y <= mask_.rows; ++y) {
      for (int x = -1; x <= mask_.columns; ++x) {
        if (is_free(x, y) || (!mask_.has(x, y) && options.border == Border::open)) continue;
        if (is_free(x - 1, y) || is_free(x + 1, y) || is_free(x, y - 1) || is_free(x, y + 1)) {
          obstacles_.emplace_back(x, y);
        }
      }
    }
  }

  void place(const Circle& disc) { discs_.push_back(disc); }

  /// The radius of the largest disc around a point of the mask; negative inside a placed disc.
  [[nodiscard]] double room(double x, double y) const {
    const int column = std::min(static_cast<int>(x), mask_.columns - 1);
    const int row = std::min(static_cast<int>(y), mask_.rows - 1);
    return is_free(column, row) ? room_for_box(x, y, 0) : 0;
  }

  /// The radius at every centre of `corner` or `pixel`, row after row.
  [[nodiscard]] std::vector<double> map() const {
    std::vector<double> radii;
    for (int y = 0; y < mask_.rows + side_; ++y) {
      for (int x = 0; x < mask_.columns + side_; ++x) radii.push_back(room(x, y));
    }
    return radii;
  }

  /// The greedy packing for `corner`, whose first disc is also the answer for `pixel`.
  [[nodiscard]] std::vector<Circle> pack(std::size_t count) const {
    const int across = mask_.columns + side_;
    std::vector<double> radii = map();
    std::vector<Circle> discs;
    while (discs.size() < count) {
      const double most = *std::max_element(radii.begin(), radii.end());
      if (most < tie) break;
      int best = 0;
      while (radii[best] < most - tie) ++best;
      const int x = best % across;
      const int y = best / across;
      discs.push_back({1.0 * x, 1.0 * y, most, most * most});
      for (int site = 0; site < static_cast<int>(radii.size()); ++site) {
        const int row = site / across;
        radii[site] = std::min(radii[site], length(site % across - x, row - y) - most);
      }
    }
    return discs;
  }

  /// Whether a disc of `radius` fits around some real point, found by quartering the cells. The
  /// answer may be wrong where the best radius is within `finest` cells of it.
  [[nodiscard]] bool fits_anywhere(double radius, double finest) const {
    for (int y = 0; y < mask_.rows; ++y) {
      for (int x = 0; x < mask_.columns; ++x) {
        if (is_free(x, y) && fits_in_box(x, y, 1, radius, finest)) return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] bool is_free(int x, int y) const { return mask_.has(x, y) && mask_.at(x, y) != 0; }

  [[nodiscard]] double squared(double dx, double dy) const {
    return dx * size_.width * dx * size_.width + dy * size_.height * dy * size_.height;
  }
  [[nodiscard]] double length(double dx, double dy) const { return std::sqrt(squared(dx, dy)); }

  /// The least, over the obstacles, of the distance to the farthest point of a square box.
  [[nodiscard]] double room_for_box(double x, double y, double box) const {
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [column, row] : obstacles_) {
      const double dx = std::max(std::max(column - x, x + box - column - side_), 0.0);
      const double dy = std::max(std::max(row - y, y + box - row - side_), 0.0);
      least = std::min(least, squared(dx, dy));
    }
    least = std::sqrt(least);
    for (const Circle& disc : discs_) {
      const double dx = std::max(disc.x - x, x + box - disc.x);
      const double dy = std::max(disc.y - y, y + box - disc.y);
      least = std::min(least, length(dx, dy) - disc.radius);
    }
    return least;
  }

  [[nodiscard]] bool fits_in_box(double x, double y, double box, double radius,
                                 double finest) const {
    if (box < finest || room_for_box(x, y, box) < radius) return false;
    const double half = box / 2;
    if (room_for_box(x + half, y + half, 0) >= radius) return true;
    for (const double top : {y, y + half}) {
      for (const double left : {x, x + half}) {
        if (fits_in_box(left, top, half, radius, finest)) return true;
      }
    }
    return false;
  }

  Picture mask_;
  PixelSize size_;
  /// An obstacle's side: a point for `pixel`, and else a square.
  int side_;
  std::vector<std::pair<int, int>> obstacles_;
  std::vector<Circle> discs_;
};

}  // namespace gridsolve::reference
