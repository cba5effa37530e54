#pragma once

#include <functional>
#include <tuple>
#include <vector>

#include "distance/balls/kernels.hpp"
#include "distance/field.hpp"

namespace gridsolve::distance {

/// A site with its squared distance: a disc or a sphere. It is none if that distance is 0.
struct Ball {
  double squared = 0;
  int layer = 0;
  int line = 0;
  int column = 0;

  /// Whether it is larger, or as large and earlier in reading order.
  [[nodiscard]] bool beats(const Ball& other, const Spacing& spacing) const {
    return std::tuple(-spacing.rank(squared), layer, line, column) <
           std::tuple(-spacing.rank(other.squared), other.layer, other.line, other.column);
  }
};

[[nodiscard]] Circle as_circle(const Ball& ball, const Spacing& spacing);
[[nodiscard]] Sphere as_sphere(const Ball& ball, const Spacing& spacing);

/// The best ball among the sites of a line from `begin` up to `end`.
[[nodiscard]] Ball largest_in_line(Lengths squared, int layer, int line, int begin, int end,
                                   const Spacing& spacing);

/// The best ball of each region, from one pass over the field in which they block each other.
[[nodiscard]] std::vector<Ball> largest_of_each(const Input& input, const Regions& regions,
                                                const Execution& execution);

/// The balls that `choose` appends for each line, from the best down.
[[nodiscard]] std::vector<Ball> choose_balls(
    const Field& field, const Execution& execution,
    const std::function<void(const Surroundings&, std::vector<Ball>&)>& choose);

}  // namespace gridsolve::distance
