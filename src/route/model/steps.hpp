#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "gridsolve/route.hpp"

namespace gridsolve::route {

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 11> pattern_names{
    "symmetric1",    "symmetric2",  "asymmetric",   "symmetricP0", "asymmetricP0", "symmetricP05",
    "asymmetricP05", "symmetricP1", "asymmetricP1", "symmetricP2", "asymmetricP2"};

/// With this weight, the longest route of 64-bit values still stays far inside 128 bits.
inline constexpr double max_weight = 1e6;

/// The most cells that a step passes through. None lies more rows or columns than this back.
inline constexpr int max_passed = 2;

/// A cell that a step counts on its way. `back` is how many rows up and columns left it lies from
/// the cell where the step lands.
struct PassedCell {
  Cell back;
  double weight = 0;
};

/// One way to enter a cell. It starts `back` rows up and columns left. To the sum there it adds
/// each passed cell in turn, and then `weight` x the entered cell + `penalty`.
struct Step {
  Cell back;
  double weight = 1;
  double penalty = 0;
  int passed_count = 0;
  std::array<PassedCell, max_passed> passed = {};

  [[nodiscard]] double total_weight() const { return passed[0].weight + passed[1].weight + weight; }
};

/// In the order in which they win a tie. Throws `Error` for a bad jump.
[[nodiscard]] std::vector<Step> steps_of(const RouteSteps& steps);

}  // namespace gridsolve::route
