#include "io/maps/map_frame.hpp"

#include <cmath>

#include "io/text/lines.hpp"

namespace gridsolve::io {

double length_of(MapPoint step) {
  return std::hypot(std::hypot(step.x, step.y), step.z);
}

MapPoint normal_to(MapPoint first, MapPoint second) {
  const MapPoint cross{first.y * second.z - first.z * second.y,
                       first.z * second.x - first.x * second.z,
                       first.x * second.y - first.y * second.x};
  const double length = length_of(cross);
  return {cross.x / length, cross.y / length, cross.z / length};
}

double cosine_between(MapPoint first, MapPoint second) {
  return (first.x * second.x + first.y * second.y + first.z * second.z) /
         (length_of(first) * length_of(second));
}

MapPoint MapFrame::locate(MapPoint cells) const {
  const auto along = [&](double MapPoint::* axis) {
    return corner.*axis + cells.x * column_step.*axis + cells.y * row_step.*axis +
           cells.z * plane_step.*axis;
  };
  return {along(&MapPoint::x), along(&MapPoint::y), along(&MapPoint::z)};
}

MapPoint MapFrame::locate(MapPoint centre, CircleModel model) const {
  const double shift = model == CircleModel::pixel ? 0.5 : 0;
  return locate({centre.x + shift, centre.y + shift, centre.z + shift});
}

Spacing spacing_of(const MapFrame& frame, std::string_view unit) {
  const double width = length_of(frame.column_step);
  Spacing spacing{{width, length_of(frame.row_step), frame.scan ? length_of(frame.plane_step) : 1},
                  std::string(unit)};
  // Sides that differ only by the rounding of their writer must not break ties between circles.
  constexpr double rounding = 1e-12;
  for (double& side : spacing.sides) {
    if (std::abs(width - side) <= rounding * width) side = width;
  }
  return spacing;
}

LengthUnit length_unit_named(std::string_view name) {
  struct Spellings {
    LengthUnit unit;
    std::string_view others;
  };
  // Micro is written with either of two letters, in UTF-8 or Latin-1, or escaped for Java or XML.
  constexpr Spellings known[] = {
      {{"km", 1e3}, "kilometer kilometre"},
      {{"m", 1}, "meter metre meters metres"},
      {{"cm", 1e-2}, "centimeter centimetre"},
      {{"mm", 1e-3}, "millimeter millimetre millimeters millimetres"},
      {{"um", 1e-6},
       "micron microns micrometer micrometre micrometers \xC2\xB5m \xCE\xBCm \xB5m \\u00B5m "
       "\\u03BCm &#181;m &#xB5;m"},
      {{"nm", 1e-9}, "nanometer nanometre nanometers"},
      {{"angstrom", 1e-10}, "\xC3\x85 \xC5 \\u00C5 &#197;"},
      {{"pm", 1e-12}, "picometer picometre"},
      {{"in", 0.0254}, "inch inches"},
      {{"ft", 0.3048}, "foot feet"},
  };
  for (auto [unit, others] : known) {
    for (std::string_view word = unit.name; !word.empty(); word = take_word(others)) {
      if (equal_ignoring_case(word, name)) return unit;
    }
  }
  return {};
}

}  // namespace gridsolve::io
