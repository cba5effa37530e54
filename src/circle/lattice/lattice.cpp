#include "circle/lattice/lattice.hpp"

#include "distance/marks/mark_sites.hpp"

namespace gridsolve::circle {

Lattice make_lattice(MaskView mask, const CircleOptions& options, const Execution& execution) {
  distance::check_shape(mask.rows(), mask.columns(), options.border);
  const Spacing spacing = distance::make_spacing(options.pixel_size);
  Lattice lattice{distance::mark_sites(mask, options.model, options.border, execution), spacing,
                  options.model, distance::ring_width(options.model, options.border)};
  if (lattice.marks.is_empty()) distance::throw_nothing_blocked();
  return lattice;
}

}  // namespace gridsolve::circle
