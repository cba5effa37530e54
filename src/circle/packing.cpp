#include "circle/packing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "circle/gap_tree.hpp"
#include "circle/sweep.hpp"
#include "core/parallel.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::circle {
namespace {

/// A radius that misses the minimum by rounding alone still counts.
constexpr double radius_tolerance = 1e-9;
constexpr double pi = 3.141592653589793;

double free_area(const Lattice& lattice) {
  const MarksView& marks = lattice.marks.view();
  std::int64_t sites = std::int64_t{marks.rows} * marks.columns;
  for (std::ptrdiff_t word = 0; word < marks.bands * marks.stride; ++word) {
    sites -= std::popcount(marks.words[word]);
  }
  return static_cast<double>(sites) * lattice.metric.x_step * lattice.metric.y_step;
}

/// Real centres never run out, so an `exact` packing ends only where it is told to.
void check_exact_count(const Lattice& lattice, std::size_t count, double min_radius) {
  if (count <= max_exact_discs) return;
  if (free_area(lattice) <= pi * min_radius * min_radius * max_exact_discs) return;
  throw Error(
      fmt::format("this packing in the exact model could pass the limit of {} discs; ask for "
                  "fewer, or for a larger minimum radius",
                  max_exact_discs));
}

}  // namespace

void check_packing(const Packing& packing, CircleModel model) {
  if (model == CircleModel::pixel) {
    throw Error(
        "the pixel model cannot pack discs, which overlap its blocked cells; use corner or exact");
  }
  const double min_radius = packing.min_radius.value_or(0);
  if (!(min_radius >= 0) || std::isinf(min_radius)) {
    throw Error(
        fmt::format("the minimum radius is {}, but must be finite and not negative", min_radius));
  }
  if (model == CircleModel::exact && !packing.count && min_radius == 0) {
    throw Error(
        "a packing in the exact model never ends; give a count, or a minimum radius above 0");
  }
}

std::vector<Candidate> pack(const Lattice& lattice, const Packing& packing,
                            const Execution& execution) {
  const std::size_t count = packing.count.value_or(SIZE_MAX);
  const double min_radius =
      packing.min_radius.value_or(0) / lattice.metric.unit * (1 - radius_tolerance);
  const double least_squared = min_radius * min_radius;
  if (lattice.model == CircleModel::exact) check_exact_count(lattice, count, min_radius);
  std::vector<Candidate> discs;
  if (count == 1) {
    const Candidate largest = find_largest(lattice, execution);
    if (largest.rank > 0 && largest.squared >= least_squared) discs.push_back(largest);
    return discs;
  }
  constexpr unsigned steps_per_report = 256;
  GapTree gaps(lattice);
  double share = 0;
  for (unsigned step = 1; discs.size() < count; ++step) {
    const Candidate bound = gaps.bound();
    if (bound.rank == 0 || bound.squared < least_squared) break;
    if (gaps.bound_is_a_disc()) {
      discs.push_back(bound);
      gaps.place({bound.x, bound.y, std::sqrt(bound.squared)});
    } else {
      gaps.refine();
    }
    if (step % steps_per_report == 0) {
      // The number of discs grows about as the radius shrinks.
      share = std::max({share, static_cast<double>(discs.size()) / static_cast<double>(count),
                        min_radius / std::sqrt(bound.squared)});
      report_progress(execution, share);
    }
  }
  report_progress(execution, 1);
  return discs;
}

}  // namespace gridsolve::circle
