#include "cli/circle/problem.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "cli/plot_option.hpp"
#include "core/parallel.hpp"
#include "io/write_map.hpp"

namespace gridsolve::cli {
namespace {

// The shares of a job's progress at which reading and solving end.
constexpr double read_share = 0.5;
constexpr double solved_share_before_map = 0.6;

constexpr std::uint64_t max_distance_map_values = std::uint64_t{1} << 32;

}  // namespace

CircleProblem::CircleProblem(const CircleSettings& settings, Job& job)
    : settings_(settings), options_{settings.model, settings.border}, whole_job_(job.execution) {
  cells_ = read_cells(settings, execution_step(whole_job_, 0, read_share), job);
  ground_ = read_circle_ground(settings.plot, cells(), settings.reading.page, job);
  options_.pixel_size = {cells_.sides[0], cells_.sides[1]};
  options_.execution = execution_step(whole_job_, read_share,
                                      settings.distance_map.empty() ? 1 : solved_share_before_map);
}

MaskView CircleProblem::cells() const {
  return settings_.labels ? MaskView(cells_.labels.view) : MaskView(cells_.mask);
}

std::vector<RegionCircles> CircleProblem::find_circles() const {
  const auto packing = settings_.packs() ? std::optional(settings_.packing) : std::nullopt;
  if (settings_.labels) return circles_by_label(cells_.labels.view, options_, packing);
  if (settings_.components) return circles_by_component(cells_.mask, options_, packing);
  std::vector<RegionCircles> whole(1);
  if (packing) {
    whole[0].circles = pack_circles(cells_.mask, *packing, options_);
  } else if (const std::optional<Circle> circle = largest_circle(cells_.mask, options_)) {
    whole[0].circles = {*circle};
  }
  return whole;
}

io::CircleReport CircleProblem::solve() const {
  return {find_circles(), settings_.labels || settings_.components, settings_.model,
          cells_.source.placement.frame, cells_.unit};
}

void CircleProblem::write_distance_map(const std::string& path) const {
  const MapShape shape = distance_map_shape(cells(), settings_.model);
  if (shape.rows * shape.columns > max_distance_map_values) {
    throw Error(
        fmt::format("--distance-map would hold {} x {} values, but the limit is {}; crop "
                    "or split the mask",
                    shape.rows, shape.columns, max_distance_map_values));
  }
  const std::unique_ptr<double[]> radii(new double[shape.rows * shape.columns]);
  CircleOptions options = options_;
  options.execution = execution_step(whole_job_, solved_share_before_map, 1);
  if (settings_.labels) {
    distance_map_by_label(cells_.labels.view, radii.get(), options);
  } else {
    distance_map(cells_.mask, radii.get(), options);
  }
  io::Placement placement = cells_.source.placement;
  if (auto& frame = placement.frame) frame->corner = frame->locate({-0.5, -0.5}, settings_.model);
  io::write_map(path, {volume_view(radii.get(), {1, shape.rows, shape.columns}), false, placement});
}

void CircleProblem::write_plot(const std::string& path, const io::CircleReport& report,
                               const Job& job) const {
  save(plot::circle_figure(figure_title(job.path), cells(), options_, report, ground_), path);
}

}  // namespace gridsolve::cli
