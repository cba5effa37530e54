#include "cli/circle/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>

#include "cli/batch.hpp"
#include "cli/circle/problem.hpp"
#include "cli/plot_option.hpp"
#include "core/parallel.hpp"
#include "gridsolve/maps.hpp"
#include "io/write_map.hpp"

namespace gridsolve::cli {
namespace {

constexpr std::uint64_t max_map_values = std::uint64_t{1} << 32;

/// Shares a job's progress evenly among its steps.
class Steps {
 public:
  Steps(const Execution& whole, unsigned count) : whole_(whole), count_(count) {}

  [[nodiscard]] Execution next() {
    ++begun_;
    return execution_step(whole_, (begun_ - 1) / count_, begun_ / count_);
  }

 private:
  const Execution& whole_;
  double count_;
  double begun_ = 0;
};

/// An input's own output path, or empty. The batch cannot know of the files that an input names.
std::string safe_output(const std::string& pattern, const Cells& cells, const Job& job) {
  if (pattern.empty()) return {};
  std::string path = output_path(pattern, job.path);
  refuse_to_overwrite(path, cells.source.placement.other_inputs);
  return path;
}

void check_map_size(const std::string& path, VolumeShape shape) {
  if (shape.cells() <= max_map_values) return;
  throw Error(fmt::format("{} would hold {} values, but the limit is {}; crop or split the mask",
                          path, shape.cells(), max_map_values));
}

/// The input's own, with each cell of the map centred on the point of `model` that it describes.
io::Placement map_placement(const CircleSettings& settings, const Cells& cells, CircleModel model) {
  io::Placement placement = cells.source.placement;
  if (std::optional<io::MapFrame>& frame = placement.frame) {
    frame->corner = frame->locate({-0.5, -0.5, -0.5}, model);
  } else if (settings.pixel_size) {
    placement.spacing = {*settings.pixel_size};
  }
  return placement;
}

/// Has `fill` compute a map of `T`, and writes it.
template <class T, class Problem, class Fill>
void make_map(const std::string& path, const Problem& problem, const CircleSettings& settings,
              const Cells& cells, CircleModel model, Steps& steps, Fill fill) {
  const VolumeShape shape = problem.map_shape(model);
  const std::unique_ptr<T[]> values(new T[shape.cells()]);
  fill(std::span(values.get(), shape.cells()), problem.options(steps.next()));
  io::write_map(path, {volume_view(values.get(), shape), settings.is_sphere(),
                       map_placement(settings, cells, model), steps.next()});
}

template <class Report>
void warn_of_absent_labels(const std::vector<double>& wanted, const Report& report, Job& job) {
  for (const double label : wanted) {
    const auto has_label = [label](const auto& region) {
      return static_cast<double>(region.label) == label;
    };
    if (std::none_of(report.regions.begin(), report.regions.end(), has_label)) {
      job.warnings.warn("nothing-chosen",
                        fmt::format("no cell has the label {} that --value names", label));
    }
  }
}

template <class Report>
void print_report(const Report& report, const io::MaskSource& source, Job& job) {
  if (job.format == Format::json) {
    job.write_json_text(io::circle_json(report));
  } else if (job.format == Format::csv) {
    const std::vector<std::string> lines = io::circle_csv(report, job.several);
    job.write_csv_header(lines[0]);
    for (std::size_t index = 1; index < lines.size(); ++index) job.write_csv_row(lines[index]);
  } else {
    job.write_text(io::circle_text(report));
    if (!source.table.empty()) job.write_text("read: " + source.table + "\n");
  }
}

template <class Problem>
typename Problem::Report solve(const CircleSettings& settings, Cells& cells, Steps& steps,
                               Job& job) {
  const Problem problem(settings, cells, job);
  const std::string map_path = safe_output(settings.distance_map, cells, job);
  const std::string thickness_path = safe_output(settings.thickness_map, cells, job);
  const std::string plot_path = safe_output(settings.plot.path, cells, job);
  if (!map_path.empty()) check_map_size(map_path, problem.map_shape(settings.model));
  if (!thickness_path.empty())
    check_map_size(thickness_path, problem.map_shape(CircleModel::pixel));

  typename Problem::Report report{problem.find(steps.next()),
                                  settings.labels || settings.components, settings.model,
                                  cells.source.placement.frame, cells.unit};
  if (settings.labels) warn_of_absent_labels(settings.rule.values, report, job);
  if (settings.details) {
    const Execution execution = steps.next();
    report.details = settings.labels
                         ? details_by_label(problem.labels(), problem.options(execution))
                     : settings.components ? details_by_component(problem.mask(), execution)
                                           : std::vector<RegionDetails>();
  }
  const auto fill_distances = [&](MapSpan radii, const auto& options) {
    if (settings.labels) return distance_map_by_label(problem.labels(), radii, options);
    if (settings.is_signed) return signed_distance_map(problem.mask(), radii, options);
    distance_map(problem.mask(), radii, options);
  };
  if (io::map_file_type(map_path, settings.is_sphere()) == ElementType::float32) {
    make_map<float>(map_path, problem, settings, cells, settings.model, steps, fill_distances);
  } else if (!map_path.empty()) {
    make_map<double>(map_path, problem, settings, cells, settings.model, steps, fill_distances);
  }
  if (!thickness_path.empty()) {
    make_map<double>(thickness_path, problem, settings, cells, CircleModel::pixel, steps,
                     [&](MapSpan diameters, const auto& options) {
                       if (settings.labels) {
                         local_thickness_by_label(problem.labels(), diameters, options);
                       } else {
                         local_thickness(problem.mask(), diameters, options);
                       }
                       report.thickness = summarize_thickness(diameters);
                     });
  }
  if (!plot_path.empty()) problem.write_plot(plot_path, figure_title(job.path), report);
  return report;
}

}  // namespace

void answer_circle_or_sphere(const CircleSettings& settings, Job& job) {
  const unsigned maps = !settings.distance_map.empty() + !settings.thickness_map.empty();
  Steps steps(job.execution, 2 + settings.details + 2 * maps);
  Cells cells = read_cells(settings, steps.next(), job);
  if (settings.is_sphere())
    return print_report(solve<SphereProblem>(settings, cells, steps, job), cells.source, job);
  const io::CircleReport report = solve<CircleProblem>(settings, cells, steps, job);
  if (job.format == Format::text && cells.source.is_contest && settings.asks_contest_question()) {
    return job.write_exact(io::circle_contest_text(report));
  }
  print_report(report, cells.source, job);
}

}  // namespace gridsolve::cli
