#include "gridsolve/circle.hpp"

#include "circle/lattice/lattice.hpp"
#include "circle/packing/packing.hpp"
#include "circle/search/sweep.hpp"
#include "core/parallel.hpp"

namespace gridsolve {
namespace {

using circle::Candidate;
using circle::Lattice;

Circle circle_of(const Candidate& disc, const Lattice& lattice) {
  return make_circle(disc.x - lattice.origin, disc.y - lattice.origin, disc.squared,
                     lattice.spacing);
}

}  // namespace

std::optional<Circle> largest_circle(MaskView mask, const CircleOptions& options) {
  constexpr double marking_share = 0.5;
  const Lattice lattice =
      circle::make_lattice(mask, options, execution_step(options.execution, 0, marking_share));
  const Candidate best = find_largest(lattice, execution_step(options.execution, marking_share, 1));
  if (best.rank == 0) return std::nullopt;
  return circle_of(best, lattice);
}

std::vector<Circle> pack_circles(MaskView mask, const Packing& packing,
                                 const CircleOptions& options) {
  constexpr double marking_share = 0.05;
  circle::check_packing(packing, options.model);
  const Lattice lattice =
      circle::make_lattice(mask, options, execution_step(options.execution, 0, marking_share));
  std::vector<Circle> circles;
  for (const Candidate& disc :
       pack(lattice, packing, execution_step(options.execution, marking_share, 1))) {
    circles.push_back(circle_of(disc, lattice));
  }
  return circles;
}

}  // namespace gridsolve
