#include "cli/circle/problem.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "cli/plot_option.hpp"
#include "core/parallel.hpp"
#include "io/arrays/npy_writer.hpp"
#include "io/images/tiff_writer.hpp"

namespace gridsolve::cli {
namespace {

// The shares of a job's progress at which reading and solving end.
constexpr double read_share = 0.5;
constexpr double solved_share_before_map = 0.6;

constexpr std::uint64_t max_distance_map_values = std::uint64_t{1} << 32;

}  // namespace

CircleProblem::CircleProblem(const CircleSettings& settings, Job& job)
    : settings_(settings), options_{settings.model, settings.border}, whole_job_(job.execution) {
  read(job);
  ground_ = read_circle_ground(settings.plot, cells(), settings.reading.page, job);
  choose_unit(job.warnings);
  options_.execution = execution_step(whole_job_, read_share,
                                      settings.distance_map.empty() ? 1 : solved_share_before_map);
}

void CircleProblem::read(Job& job) {
  io::Input input = io::Input::open(job.path);
  io::ReadOptions reading = settings_.reading;
  reading.execution = execution_step(whole_job_, 0, read_share);
  if (settings_.labels) {
    io::LabelFile file = io::read_labels(input, reading, settings_.rule.values, job.warnings);
    labels_ = std::move(file.labels);
    source_ = std::move(file.source);
  } else {
    io::MaskFile file = io::read_mask(input, reading, settings_.rule, job.warnings);
    mask_ = std::move(file.mask);
    source_ = std::move(file.source);
  }
}

MaskView CircleProblem::cells() const {
  return settings_.labels ? MaskView(labels_.view) : MaskView(mask_);
}

void CircleProblem::choose_unit(io::Warnings& warnings) {
  options_.pixel_size = settings_.pixel_size.value_or(PixelSize{});
  if (!source_.frame) return;
  io::MapFrame& frame = *source_.frame;
  if (settings_.pixel_size) {
    frame.unit.clear();
  } else if (frame.why_no_lengths.empty()) {
    options_.pixel_size = frame.pixel_size();
  } else {
    frame.unit = "cell";
    warnings.push_back(frame.why_no_lengths +
                       ", so radii are in cells; for lengths, project it first (`gdalwarp -t_srs`) "
                       "or give --pixel-size");
  }
}

std::vector<RegionCircles> CircleProblem::find_circles() const {
  const auto packing = settings_.packs() ? std::optional(settings_.packing) : std::nullopt;
  if (settings_.labels) return circles_by_label(labels_.view, options_, packing);
  if (settings_.components) return circles_by_component(mask_, options_, packing);
  std::vector<RegionCircles> whole(1);
  if (packing) {
    whole[0].circles = pack_circles(mask_, *packing, options_);
  } else if (const std::optional<Circle> circle = largest_circle(mask_, options_)) {
    whole[0].circles = {*circle};
  }
  return whole;
}

io::CircleReport CircleProblem::solve() const {
  return {find_circles(), settings_.labels || settings_.components, settings_.model, source_.frame};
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
    distance_map_by_label(labels_.view, radii.get(), options);
  } else {
    distance_map(mask_, radii.get(), options);
  }
  if (has_extension(path, ".npy"))
    return io::write_npy(path, radii.get(), shape.rows, shape.columns);
  // Each pixel of the file is centred on the point that it describes.
  std::optional<io::MapFrame> frame = source_.frame;
  if (frame) frame->corner = frame->locate(-0.5, -0.5, settings_.model);
  io::write_tiff(path, radii.get(), shape.rows, shape.columns, frame);
}

void CircleProblem::write_plot(const std::string& path, const io::CircleReport& report,
                               const Job& job) const {
  save(plot::circle_figure(figure_title(job.path), cells(), options_, report, ground_), path);
}

}  // namespace gridsolve::cli
