#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "circle/lattice/nearest_mark.hpp"

namespace gridsolve::circle {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
/// Coordinates that differ by less than this are the same.
inline constexpr double same_place = 1e-9;
/// The grid, in cells, on which lengths that carry rounding errors are compared.
inline constexpr double rounding_step = 0x1p-26;

/// A disc that may be the answer. The default is "no disc", which any real one beats.
struct Candidate {
  /// Grows with the radius, and is equal for discs that tie.
  double rank = 0;
  double squared = 0;
  /// In the lattice's columns and rows.
  double x = -infinity;
  double y = -infinity;

  [[nodiscard]] bool beats(const Candidate& other) const {
    if (rank != other.rank) return rank > other.rank;
    return std::abs(y - other.y) > same_place ? y < other.y : x < other.x - same_place;
  }
};

/// A disc of a packing, with its centre in the lattice's columns and rows.
struct Disc {
  double x = 0;
  double y = 0;
  double radius = 0;
};

/// Decides which radii tie. Distances between sites are compared as they are. Others carry rounding
/// errors, so they are compared on a grid that is much coarser than those. Unlike a tolerance, that
/// is a true order, so the winner does not depend on which thread finds what first.
class Ranking {
 public:
  Ranking() = default;
  explicit Ranking(const Spacing& spacing)
      : step_(rounding_step * std::min(spacing.x_step, spacing.y_step)) {}

  [[nodiscard]] Candidate of_squared(double squared, double x, double y) const {
    return {step_ == 0 ? squared : std::rint(std::sqrt(squared) / step_), squared, x, y};
  }
  [[nodiscard]] Candidate of_radius(double radius, double x, double y) const {
    return radius > 0 ? of_squared(radius * radius, x, y) : Candidate{0, 0, x, y};
  }

  /// A squared radius up to which discs rank no higher than `rank`.
  [[nodiscard]] double up_to(double rank) const {
    return step_ == 0 ? rank : squared_steps(rank + nearly_half);
  }
  /// A squared radius up to which discs rank lower than `rank`.
  [[nodiscard]] double below(double rank) const {
    return step_ == 0 ? rank * (1 - std::numeric_limits<double>::epsilon())
                      : squared_steps(std::max(0.0, rank - 1 + nearly_half));
  }

 private:
  static constexpr double nearly_half = 0.49;

  [[nodiscard]] double squared_steps(double steps) const {
    return (steps * step_) * (steps * step_);
  }

  double step_ = 0;
};

}  // namespace gridsolve::circle
