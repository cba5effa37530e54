#include "distance/maps/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/huge_pages.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::distance {

void check_output_size(std::size_t size, std::size_t needed) {
  if (size == needed) return;
  throw Error(fmt::format("the output holds {} values, but must hold {}", size, needed));
}

void prepare_output(MapSpan map, Stack sites, const Execution& execution) {
  std::visit(
      [&](auto values) {
        check_output_size(values.size(), sites.cells());
        claim_huge_pages(values.data(), values.size_bytes(), execution.threads);
      },
      map);
}

void write_line(Lengths squared, int count, double unit, MapSpan map, std::size_t index) {
  if (const auto* floats = std::get_if<std::span<float>>(&map)) {
    return GRIDSOLVE_KERNEL(write_roots)(squared, count, unit, floats->data() + index);
  }
  GRIDSOLVE_KERNEL(write_wide_roots)(squared, count, unit,
                                     &std::get<std::span<double>>(map)[index]);
}

void write_map(const Field& field, MapSpan map, const Execution& execution) {
  if (field.regions == nullptr && field.marks.is_empty()) {
    return std::visit([](auto values) { std::fill(values.begin(), values.end(), INFINITY); }, map);
  }
  for_each_line(field, execution, [&](int layer, int line, Lengths squared) {
    write_line(squared, field.sites.columns, field.spacing.unit, map,
               line_start(field.sites, layer, line));
  });
}

}  // namespace gridsolve::distance
