#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"
#include "distance/regions/regions.hpp"

namespace gridsolve::circle {

/// The cells from `left` and `top` up to, but without, `right` and `bottom`.
struct Window {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int columns() const { return right - left; }
  [[nodiscard]] int rows() const { return bottom - top; }
  [[nodiscard]] double area() const { return 1.0 * columns() * rows(); }
};

/// Some cells of a region, as windows that do not overlap.
using Shape = std::span<const Window>;

[[nodiscard]] Window window_around(Shape shape);
[[nodiscard]] double area_of(Shape shape);

/// Whether a shape fills enough of the window around it to be cut out whole.
[[nodiscard]] bool is_compact(Shape shape);

/// The shapes of all regions.
class Shapes {
 public:
  explicit Shapes(const distance::Regions& regions);

  [[nodiscard]] Shape of(std::size_t region) const {
    return {&windows_[starts_[region]], starts_[region + 1] - starts_[region]};
  }

 private:
  std::vector<Window> windows_;
  std::vector<std::uint32_t> starts_;
};

/// A shape as a mask of its own.
struct Cutout {
  Lattice lattice;
  /// What to add to the lattice's columns and rows to get those of the whole mask.
  double left = 0;
  double top = 0;

  [[nodiscard]] Candidate in_mask(const Candidate& disc) const {
    return {disc.rank, disc.squared, disc.x + left, disc.y + top};
  }
};

[[nodiscard]] Cutout cut_out(Shape shape, distance::Stack mask, const CircleOptions& options,
                             const Execution& execution);

/// A bound, found without a search, that no disc within a shape beats.
[[nodiscard]] Candidate rough_bound(Shape shape, distance::Stack mask, const CircleOptions& options,
                                    const Spacing& spacing);

}  // namespace gridsolve::circle
