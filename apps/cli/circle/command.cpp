#include <fmt/format.h>

#include <algorithm>

#include "cli/batch.hpp"
#include "cli/circle/problem.hpp"
#include "cli/circle/settings.hpp"
#include "cli/commands.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* help_footer =
    R"(Reads the contest's text (a line "ROWS COLUMNS", then rows of 1 for free and 0 for
blocked), PNG, TIFF, GeoTIFF, Netpbm, JPEG, BMP, GIF, .npy, .npz, CSV, ROS maps and
Moving AI maps. Bright is free. x runs right and y down, in cells from 0.

Examples:
  printf '2 3\n111\n111\n' | gridsolve circle     prints "1 1 1": x, y, radius squared
  gridsolve circle scan.png --threshold 128 --invert --plot out.png
  gridsolve circle cells.tif --labels --pixel-size 0.65 --format csv
  gridsolve circle map.yaml --top 5 --format json
  gridsolve circle masks/*.png --model pixel --distance-map 'maps/{name}.npy')";

void print_report(const io::CircleReport& report, bool as_contest, Job& job) {
  if (job.format == Format::json) {
    job.write_json_text(io::circle_json(report));
  } else if (job.format == Format::csv) {
    const std::vector<std::string> lines = io::circle_csv(report, job.several);
    job.write_csv_header(lines[0]);
    for (std::size_t index = 1; index < lines.size(); ++index) job.write_csv_row(lines[index]);
  } else if (as_contest) {
    job.write_exact(io::circle_contest_text(report));
  } else {
    job.write_text(io::circle_text(report));
  }
}

/// An input's own output path, or empty. The batch cannot know of the picture that a map names.
std::string safe_output(const std::string& pattern, const io::MaskSource& source, const Job& job) {
  if (pattern.empty()) return {};
  std::string path = output_path(pattern, job.path);
  refuse_to_overwrite(path, source.placement.other_inputs);
  return path;
}

void warn_of_absent_labels(const std::vector<double>& wanted, const io::CircleReport& report,
                           Job& job) {
  for (const double label : wanted) {
    const auto has_label = [label](const RegionCircles& region) {
      return static_cast<double>(region.label) == label;
    };
    if (std::none_of(report.regions.begin(), report.regions.end(), has_label)) {
      job.warnings.warn("nothing-chosen",
                        fmt::format("no cell has the label {} that --value names", label));
    }
  }
}

void answer(const CircleSettings& settings, Job& job) {
  const CircleProblem problem(settings, job);
  const std::string map_path = safe_output(settings.distance_map, problem.source(), job);
  const std::string plot_path = safe_output(settings.plot.path, problem.source(), job);
  const io::CircleReport report = problem.solve();
  if (settings.labels) warn_of_absent_labels(settings.rule.values, report, job);
  if (!map_path.empty()) problem.write_distance_map(map_path);
  if (!plot_path.empty()) problem.write_plot(plot_path, report, job);
  print_report(report, problem.source().is_contest && settings.asks_contest_question(), job);
  if (job.format == Format::text && !problem.source().table.empty()) {
    job.write_text("read: " + problem.source().table + "\n");
  }
}

}  // namespace

void define_circle(Command& command) {
  auto& settings = command.settings<CircleSettings>();
  add_circle_options(command, settings);
  command.footer(help_footer);
  command.action([&settings] {
    check_combination(settings);
    return run_batch({settings.files,
                      settings.common,
                      {settings.distance_map, settings.plot.path},
                      true,
                      {settings.plot.picture}},
                     [&settings](Job& job) { answer(settings, job); });
  });
}

}  // namespace gridsolve::cli
