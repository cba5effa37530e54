#pragma once

#include <array>
#include <cmath>

#include "core/elements.hpp"
#include "io/raster/pixels.hpp"

namespace gridsolve::io {

/// Calls `visit(column, {red, green, blue})` for each pixel of a run that can be seen. The parts
/// are the file's own samples, or those of its palette.
template <class Visit>
void for_each_colour(PixelReader& reader, const Run& run, const Visit& visit) {
  const Values values = reader.read(run);
  const GridView& samples = reader.samples();
  const Raster& raster = reader.raster();
  visit_element_type(samples.type, [&](auto zero) {
    for (std::size_t index = 0; index < run.count; ++index) {
      std::array<double, 3> parts{};
      for (std::size_t part = 0; part < parts.size(); ++part) {
        parts[part] = static_cast<double>(
            element_at<decltype(zero)>(samples, raster.is_colour ? part : 0, index));
      }
      if (!values.is_visible(index) || !std::isfinite(parts[0] + parts[1] + parts[2])) continue;
      if (!raster.palette.empty()) {
        if (parts[0] >= raster.palette.size()) continue;
        const Colour entry = raster.palette[static_cast<std::size_t>(parts[0])];
        parts = {1.0 * entry.red, 1.0 * entry.green, 1.0 * entry.blue};
      }
      visit(run.column + index * run.step, parts);
    }
  });
}

}  // namespace gridsolve::io
