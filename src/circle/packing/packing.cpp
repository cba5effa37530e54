#include "circle/packing/packing.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstdint>

#include "circle/packing/gap_tree.hpp"
#include "circle/search/sweep.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::circle {
namespace {

double count_free_cells(const Lattice& lattice) {
  const MarksView& marks = lattice.marks.view();
  std::int64_t sites = std::int64_t{marks.rows} * marks.columns;
  for (std::ptrdiff_t word = 0; word < marks.bands * marks.stride; ++word) {
    sites -= std::popcount(marks.words[word]);
  }
  return static_cast<double>(sites);
}

}  // namespace

void check_packing(const Packing& packing, CircleModel model) {
  if (model == CircleModel::pixel) {
    throw Error(
        "the pixel model cannot pack discs, which overlap its blocked cells; use corner or exact");
  }
  const double min_radius = least_radius(packing.min_radius, Spacing{});
  if (model == CircleModel::exact && !packing.count && min_radius == 0) {
    throw Error(
        "a packing in the exact model never ends; give a count, or a minimum radius above 0");
  }
}

void check_exact_count(const Packing& packing, const Spacing& spacing, double free_cells) {
  constexpr double pi = 3.141592653589793;
  const double radius = least_radius(packing.min_radius, spacing);
  if (packing.count.value_or(SIZE_MAX) <= max_exact_discs ||
      free_cells * spacing.x_step * spacing.y_step <= pi * radius * radius * max_exact_discs) {
    return;
  }
  throw Error(
      fmt::format("this packing in the exact model could pass the limit of {} discs; ask for "
                  "fewer, or for a larger minimum radius",
                  max_exact_discs));
}

std::vector<Candidate> pack(const Lattice& lattice, const Packing& packing,
                            const Execution& execution) {
  if (packing.count == 1) {
    const Candidate largest = find_largest(lattice, execution);
    const double least = least_radius(packing.min_radius, lattice.spacing);
    if (largest.rank > 0 && largest.squared >= least * least) return {largest};
    return {};
  }
  if (lattice.model == CircleModel::exact) {
    check_exact_count(packing, lattice.spacing, count_free_cells(lattice));
  }
  GapTree gaps(lattice);
  return pack_greedily(gaps, packing, lattice.spacing, execution);
}

}  // namespace gridsolve::circle
