#include "io/volumes/scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "io/arrays/inflated_bytes.hpp"

namespace gridsolve::io {
namespace {

void require_box(const ScanAxes& axes) {
  const Remedy remedy{"to measure it as if its cells were boxes", "pixel-size", "WxHxD"};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (!std::isnormal(length_of(axes.steps[axis]))) {
      throw Refusal(
          {"spacing", fmt::format("this file's cells have no size along {}", "xyz"[axis]), remedy});
    }
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::size_t next = (axis + 1) % 3;
    if (are_square(axes.steps[axis], axes.steps[next])) continue;
    const double cosine = cosine_between(axes.steps[axis], axes.steps[next]);
    throw Refusal({"spacing",
                   fmt::format("this file's axes are sheared: {} and {} meet at {:.4g} degrees; "
                               "resample it onto a square grid first",
                               "xyz"[axis], "xyz"[next],
                               std::acos(std::clamp(cosine, -1.0, 1.0)) * 180 / std::numbers::pi),
                   remedy});
  }
}

}  // namespace

bool are_square(MapPoint first, MapPoint second) {
  // This slant changes a length by 0.05% at most.
  constexpr double most_cosine = 1e-3;
  return std::abs(cosine_between(first, second)) <= most_cosine;
}

Placement scan_placement(const ScanAxes& axes, const Selection& selection) {
  if (!selection.ignores_spacing) require_box(axes);
  const auto [column, row, plane] = axes.steps;
  MapFrame frame{.corner = axes.origin,
                 .column_step = column,
                 .row_step = row,
                 .plane_step = plane,
                 .scan = axes.world};
  frame.corner = frame.locate({-0.5, -0.5, -0.5});
  const Spacing spacing = spacing_of(frame, axes.unit);
  // Any number that is not finite has spread to the corner.
  return {std::isfinite(length_of(frame.corner)) ? std::optional(frame) : std::nullopt, spacing};
}

void with_plain_bytes(InputBytes& stored, bool is_gzip,
                      const std::function<void(ByteSource&)>& read) {
  if (!is_gzip) return read(stored);
  InflatedBytes inflated(stored, InflatedBytes::Wrapping::gzip);
  read(inflated);
  // The checksum follows the last cell, and perhaps a little padding.
  std::array<char, 4096> rest;
  inflated.read_some(rest.data(), rest.size());
}

void with_data_file(const std::string& path, const std::function<void(Input&)>& read) {
  try {
    Input input = Input::open(path);
    read(input);
  } catch (const Refusal&) {
    throw;
  } catch (const Error& failure) {
    throw Error(fmt::format("its data file {}: {}", path, failure.what()));
  }
}

}  // namespace gridsolve::io
