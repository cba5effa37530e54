#include "circle/lattice/lattice.hpp"

#include "distance/input.hpp"
#include "distance/marks/mark_sites.hpp"

namespace gridsolve::circle {

Lattice make_lattice(MaskView mask, const CircleOptions& options, const Execution& execution) {
  const distance::Input input(mask, options);
  Lattice lattice{mark_sites(mask, input.cells, options.model, options.border, execution),
                  input.spacing, options.model,
                  distance::ring_width(options.model, options.border)};
  if (lattice.marks.is_empty()) throw_nothing_blocked(input.cells);
  return lattice;
}

}  // namespace gridsolve::circle
