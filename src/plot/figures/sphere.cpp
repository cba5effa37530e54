#include "plot/figures/sphere.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/counted.hpp"
#include "plot/parts/axes.hpp"
#include "plot/parts/discs.hpp"
#include "plot/parts/masks.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

constexpr const char* axis_names[] = {"x", "y", "z"};
constexpr double slice_gap = 30;
constexpr double shortest_side = 24;

using Counts = std::array<std::size_t, 3>;

/// The axes of a slice, as indices into a `Triple`, and its cell along the third.
struct Slice {
  std::size_t across = 0;
  std::size_t down = 0;
  std::size_t through = 0;
  std::size_t depth = 0;
};

BitMask slice_of(const BitVolume& volume, const Counts& counts, const Slice& slice) {
  BitMask mask(counts[slice.down], counts[slice.across]);
  Counts at{};
  at[slice.through] = slice.depth;
  for (at[slice.down] = 0; at[slice.down] < mask.rows(); ++at[slice.down]) {
    for (at[slice.across] = 0; at[slice.across] < mask.columns(); ++at[slice.across]) {
      mask.set_free(at[slice.down], at[slice.across], volume.is_free(at[2], at[1], at[0]));
    }
  }
  return mask;
}

GridView slice_of(const VolumeView& volume, const Counts& counts, const Slice& slice) {
  const std::ptrdiff_t strides[] = {volume.column_stride, volume.row_stride, volume.plane_stride};
  const auto offset = static_cast<std::ptrdiff_t>(slice.depth) * strides[slice.through];
  return {static_cast<const char*>(volume.data) + offset,
          volume.type,
          counts[slice.down],
          counts[slice.across],
          strides[slice.down],
          strides[slice.across]};
}

std::vector<Disc> sections(const SphereScene& scene, const GridPanel& panel, const Slice& slice,
                           double depth) {
  const double shift = scene.model == CircleModel::pixel ? 0 : -0.5;
  const Triple& size = scene.cell_size;
  std::vector<Disc> discs;
  for (const auto& [centre, radius, tag] : scene.spheres) {
    const double offset = (centre[slice.through] - depth) * size[slice.through];
    if (std::abs(offset) >= radius) continue;
    const double section = std::sqrt(radius * radius - offset * offset);
    discs.push_back(
        {Box::around(panel.place(centre[slice.across] + shift, centre[slice.down] + shift),
                     section / size[slice.across] * panel.cell_width(),
                     section / size[slice.down] * panel.cell_height()),
         tag});
  }
  return discs;
}

std::string sphere_summary(const SphereScene& scene, const TaggedSphere* largest) {
  if (largest == nullptr) return "No sphere fits";
  const std::string radius = length_text(largest->radius, scene.unit);
  if (scene.spheres.size() == 1) return "Slices through the largest sphere, of radius " + radius;
  return fmt::format("Slices through the largest of {}: number {}, of radius {}",
                     counted(scene.spheres.size(), "sphere"), largest->tag, radius);
}

}  // namespace

Figure sphere_figure(const std::string& title, const SphereScene& scene) {
  const VolumeShape shape = scene.cells.shape();
  const Counts counts{shape.columns, shape.rows, shape.planes};
  const auto by_radius = [](const auto& a, const auto& b) { return a.radius < b.radius; };
  const TaggedSphere* const largest =
      scene.spheres.empty()
          ? nullptr
          : &*std::max_element(scene.spheres.begin(), scene.spheres.end(), by_radius);
  // All slices share one scale, so that a sphere is as large in each.
  const auto length = [&](std::size_t axis) { return counts[axis] * scene.cell_size[axis]; };
  const double scale = panel_length / (std::max(length(0), length(1)) + length(2));
  const auto side = [&](std::size_t axis) {
    return std::max(shortest_side, std::round(length(axis) * scale));
  };
  const auto axis_along = [&](std::size_t axis) {
    const Span cells = CellRange{0, counts[axis]}.span(scene.model == CircleModel::pixel ? 0 : 0.5);
    return length_axis(axis_names[axis], cells, scene.cell_size[axis], scene.unit);
  };

  Figure figure;
  LabelColours colours(scene.labels);
  const BitVolume* const bits = scene.cells.bits();
  const Paint paint = bits != nullptr ? disc_on_mask : disc_on_labels;
  bool has_left_out = false;
  std::vector<Text> titles;
  // The slices along z lie beside and below the first, and share its axes.
  for (Slice slice : {Slice{0, 1, 2}, Slice{0, 2, 1}, Slice{2, 1, 0}}) {
    const std::size_t middle = counts[slice.through] / 2;
    const double depth = largest != nullptr ? largest->centre[slice.through] : middle;
    slice.depth = std::min(static_cast<std::size_t>(depth), counts[slice.through] - 1);
    const Box box{slice.across == 0 ? 0 : side(0) + slice_gap,
                  slice.down == 1 ? 0 : side(1) + slice_gap, side(slice.across), side(slice.down)};
    const GridPanel panel{box, {0, counts[slice.down]}, {0, counts[slice.across]}};
    if (bits != nullptr) {
      draw_mask(figure, panel, slice_of(*bits, counts, slice));
    } else {
      colours.draw(figure, panel, slice_of(scene.cells.values(), counts, slice));
    }
    draw_frame(figure, box);
    if (slice.across == 0) draw_axis(figure, box, Side::left, axis_along(slice.down));
    if (slice.through != 2) draw_axis(figure, box, Side::bottom, axis_along(slice.across));
    titles.push_back({fmt::format("slice {} = {}", axis_names[slice.through], slice.depth),
                      {box.centre().x, box.top - 11}});
    has_left_out |= !draw_discs(figure, box, sections(scene, panel, slice, depth), paint).empty();
  }
  for (const Text& text : titles) figure.add_clear_of_text(text, {0, -1});

  std::vector<KeyEntry> key = bits != nullptr ? mask_key() : colours.key();
  key.insert(key.begin(), scale_bar(scale, scene.unit));
  if (largest != nullptr) key.push_back({disc_swatch(paint), "section of a sphere"});
  draw_key(figure, {}, key);
  std::string note = has_left_out ? "There is no room to number every section." : "";
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (side(axis) > 1.05 * length(axis) * scale)
      note += fmt::format(" The {} axis is stretched.", axis_names[axis]);
  }
  draw_note(figure, {}, note);
  draw_heading(figure, {}, title, sphere_summary(scene, largest));
  return figure;
}

}  // namespace gridsolve::plot
