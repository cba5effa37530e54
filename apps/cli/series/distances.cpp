#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/plot_option.hpp"
#include "cli/series/collections.hpp"
#include "cli/series/verbs.hpp"
#include "io/arrays/npy_writer.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"
#include "plot/figures/series.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* distances_examples = R"(  gridsolve series distances days.csv --plot days.png
  gridsolve series distances walks/ --columns x,y --band 10% --output distances.npy
  gridsolve series distances TEST.ts TRAIN.ts --format csv)";

struct DistancesSettings : CollectionSettings {
  std::string output;
};

/// A matrix can fill the memory, so it is printed a row at a time.
struct DistanceRows {
  const io::SeriesCollection& xs;
  const io::SeriesCollection& ys;
  std::span<const double> distances;

  [[nodiscard]] std::span<const double> row(std::size_t index) const {
    return distances.subspan(index * ys.series.size(), ys.series.size());
  }

  void write_json(Job& job) const {
    job.write_exact(R"({"distances":[)");
    for (std::size_t index = 0; index < xs.series.size(); ++index) {
      job.write_exact(fmt::format("{}[{}]", index == 0 ? "" : ",", fmt::join(row(index), ",")));
    }
    nlohmann::ordered_json files = nlohmann::ordered_json::object();
    if (!xs.files.empty()) files["row_files"] = xs.files;
    if (!ys.files.empty()) files["column_files"] = ys.files;
    job.write_exact((files.empty() ? "]" : "],") + json_line(files).substr(1));
  }

  void write_csv(Job& job) const {
    const auto heading = [](const io::SeriesCollection& collection, std::size_t index) {
      return collection.files.empty() ? std::to_string(index) : csv_text(collection.files[index]);
    };
    std::string header = "series";
    for (std::size_t index = 0; index < ys.series.size(); ++index)
      header.append(",").append(heading(ys, index));
    job.write_csv_header(header);
    for (std::size_t index = 0; index < xs.series.size(); ++index) {
      job.write_csv_row(fmt::format("{},{}", heading(xs, index), fmt::join(row(index), ",")));
    }
  }

  void write_text(Job& job) const {
    const std::size_t rows = std::min<std::size_t>(xs.series.size(), 20);
    const std::size_t columns = std::min<std::size_t>(ys.series.size(), 8);
    std::string text = fmt::format("distances: {} x {}\n", xs.series.size(), ys.series.size());
    for (std::size_t column = 0; column < columns; ++column) text += fmt::format(" {:>10}", column);
    for (std::size_t index = 0; index < rows; ++index) {
      text += fmt::format("\n {:>10.5g}   {}", fmt::join(row(index).first(columns), " "),
                          series_name(xs, index));
    }
    if (rows * columns < distances.size())
      text += "\nfor the rest, add --format csv or --output OUT.npy";
    job.write_text(text + "\n");
  }
};

void measure_pairs(const DistancesSettings& settings, Job& job, const io::SeriesCollection& xs,
                   const io::SeriesCollection& ys) {
  const std::size_t rows = xs.series.size();
  const std::size_t columns = ys.series.size();
  const std::size_t size = dtw_matrix_size(rows, columns);
  // Left unset, so that the work starts, and shows its progress, at once.
  const std::unique_ptr<double[]> storage(new double[size]);
  const std::span distances(storage.get(), size);
  if (&xs == &ys) {
    dtw_matrix(xs.series, distances, settings.distance, job.execution);
  } else {
    dtw_matrix(xs.series, ys.series, distances, settings.distance, job.execution);
  }
  const std::string output = output_path(settings.output, settings.paths[0]);
  if (!output.empty()) io::write_npy(output, distances.data(), rows, columns);
  if (!settings.plot.empty()) {
    save(plot::distances_figure(grid_view(distances.data(), rows, columns),
                                figure_title(settings.paths.front()),
                                figure_title(settings.paths.back())),
         output_path(settings.plot, settings.paths[0]));
  }
  const DistanceRows printed{xs, ys, distances};
  if (job.format == Format::json) return printed.write_json(job);
  if (job.format == Format::csv) return printed.write_csv(job);
  if (output.empty()) return printed.write_text(job);
  job.write_text(fmt::format("distances: {} x {}, in {}\n", rows, columns, io::printable(output)));
}

}  // namespace

void define_series_distances(Command& command) {
  auto& settings = command.settings<DistancesSettings>();
  command.positionals("COLLECTION", settings.paths,
                      "A, for the rows, and B, for the columns; without B, A against itself",
                      "[A [B]]");
  command.option(
      "--output", "OUT.npy", "Write the matrix as float64", [&settings](const std::string& path) {
        refuse_if(path.size() < 4 || !io::equal_ignoring_case(path.substr(path.size() - 4), ".npy"),
                  "the name must end in .npy; for text, use --format csv");
        settings.output = path;
      });
  add_plot_option(command, settings.plot, "Draw the matrix as a heat map");
  add_collection_options(command, settings, distances_examples);
  command.action([&settings] {
    refuse_if(settings.paths.size() > 2,
              "give one collection or two; for a series in each file, give their folder");
    if (settings.paths.empty()) settings.paths = {"-"};
    return run_on_collections(
        settings, settings.output,
        [&](Job& job, const auto& xs, const auto& ys) { measure_pairs(settings, job, xs, ys); });
  });
}

}  // namespace gridsolve::cli
