#pragma once

#include <cstddef>

#include "distance/field.hpp"
#include "gridsolve/maps.hpp"

namespace gridsolve::distance {

/// Throws `Error` unless an output that holds `size` values is the right one for `needed`.
void check_output_size(std::size_t size, std::size_t needed);

/// Checks that `map` holds a value for each site, and readies its memory to be written.
void prepare_output(MapSpan map, Stack sites, const Execution& execution);

/// Writes the roots of `count` squared lengths, times `unit`, from `index` on.
void write_line(Lengths squared, int count, double unit, MapSpan map, std::size_t index);

/// Writes a field's radii, or infinities if it has no mark.
void write_map(const Field& field, MapSpan map, const Execution& execution);

[[nodiscard]] inline std::size_t line_start(Stack sites, int layer, int line) {
  return (static_cast<std::size_t>(layer) * sites.lines + line) * sites.columns;
}

}  // namespace gridsolve::distance
