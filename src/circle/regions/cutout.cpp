#include "circle/regions/cutout.hpp"

#include <numeric>

namespace gridsolve::circle {

Window window_around(Shape shape) {
  Window around = shape.front();
  for (const Window& window : shape) {
    around = {std::min(around.left, window.left), std::min(around.top, window.top),
              std::max(around.right, window.right), std::max(around.bottom, window.bottom)};
  }
  return around;
}

double area_of(Shape shape) {
  return std::accumulate(shape.begin(), shape.end(), 0.0,
                         [](double sum, const Window& window) { return sum + window.area(); });
}

bool is_compact(Shape shape) {
  constexpr double most_cells_per_own_cell = 16;
  constexpr double negligible_cells = 1024;
  return window_around(shape).area() <= most_cells_per_own_cell * area_of(shape) + negligible_cells;
}

Shapes::Shapes(const distance::Regions& regions)
    : windows_(regions.runs.size()), starts_(regions.labels.size() + 1) {
  for (const distance::Run& run : regions.runs) ++starts_[run.region + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::uint32_t> ends = starts_;
  for (int top = 0, bottom = 1; top < regions.stack.layers; top = bottom++) {
    while (bottom < regions.stack.layers && regions.repeats(bottom)) ++bottom;
    for (const distance::Run& run : regions.row(top)) {
      windows_[ends[run.region]++] = {run.begin, top, run.end, bottom};
    }
  }
}

Cutout cut_out(Shape shape, distance::Stack mask, const CircleOptions& options,
               const Execution& execution) {
  Window window = window_around(shape);
  if (options.border == Border::open) {
    // Only the mask's own sides are open, so the window takes in a ring of blocked cells.
    window = {std::max(window.left - 1, 0), std::max(window.top - 1, 0),
              std::min(window.right + 1, mask.columns), std::min(window.bottom + 1, mask.layers)};
  }
  BitMask bits(window.rows(), window.columns());
  for (const Window& cells : shape) {
    for (int row = cells.top; row < cells.bottom; ++row) {
      distance::set_bits(bits.row(row - window.top), cells.left - window.left,
                         cells.right - window.left);
    }
  }
  Lattice lattice = make_lattice(bits, options, execution);
  const double origin = lattice.origin;
  return {std::move(lattice), window.left - origin, window.top - origin};
}

Candidate rough_bound(Shape shape, distance::Stack mask, const CircleOptions& options,
                      const Spacing& spacing) {
  const Window around = window_around(shape);
  const bool may_leave_mask = options.border == Border::open &&
                              (around.left == 0 || around.top == 0 ||
                               around.right == mask.columns || around.bottom == mask.layers);
  if (may_leave_mask || options.model == CircleModel::pixel) return {infinity, infinity};
  int longest_run = 0;
  for (const Window& window : shape) longest_run = std::max(longest_run, window.columns());
  if (options.model == CircleModel::corner && std::min(longest_run, around.rows()) < 2) return {};
  const double radius = std::min(longest_run * spacing.x_step, around.rows() * spacing.y_step) / 2;
  return Ranking(spacing).of_radius(radius, around.left, around.top);
}

}  // namespace gridsolve::circle
