#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"
#include "core/parallel.hpp"

namespace gridsolve::circle {

/// Throws `Error` if the packing has no meaning, or no end, in this model.
void check_packing(const Packing& packing, CircleModel model);

/// Real centres never run out, so an `exact` packing ends only where it is told to. Throws `Error`
/// if that may be too late.
void check_exact_count(const Packing& packing, const Spacing& spacing, double free_cells);

/// Takes disc after disc from `gaps`, which has the public members of `GapTree`.
template <class Gaps>
[[nodiscard]] std::vector<Candidate> pack_greedily(Gaps& gaps, const Packing& packing,
                                                   const Spacing& spacing,
                                                   const Execution& execution) {
  constexpr unsigned steps_per_report = 256;
  const std::size_t count = packing.count.value_or(SIZE_MAX);
  const double least = least_radius(packing.min_radius, spacing);
  std::vector<Candidate> discs;
  double share = 0;
  for (unsigned step = 1; discs.size() < count; ++step) {
    const Candidate bound = gaps.bound();
    if (bound.rank == 0 || bound.squared < least * least) break;
    if (gaps.bound_is_a_disc()) {
      discs.push_back(bound);
      gaps.place({bound.x, bound.y, std::sqrt(bound.squared)});
    } else {
      gaps.refine();
    }
    if (step % steps_per_report == 0) {
      // The number of discs grows about as the radius shrinks.
      share = std::max({share, static_cast<double>(discs.size()) / static_cast<double>(count),
                        least / std::sqrt(bound.squared)});
      report_progress(execution, share);
    }
  }
  report_progress(execution, 1);
  return discs;
}

/// The discs of a greedy packing, in order.
[[nodiscard]] std::vector<Candidate> pack(const Lattice& lattice, const Packing& packing,
                                          const Execution& execution);

}  // namespace gridsolve::circle
