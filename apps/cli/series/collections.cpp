#include "cli/series/collections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/batch.hpp"
#include "cli/plot_option.hpp"
#include "cli/tables/options.hpp"
#include "io/read_route.hpp"
#include "io/route/options.hpp"
#include "io/text/quote.hpp"
#include "platform/folder.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* collections_help = R"(A collection is one of:
  a table with a series in each row; rows may differ in length
  an .npy array of (series, samples) or (series, samples, features); trailing NaN is padding
  a .ts file of aeon or sktime, with its labels
  a folder with a series in each file: a sample per line and a feature per column

Where two series differ in length, --band allows that difference on top.

Examples:
)";

/// Runs `read` as a job of its own, so that its doubts and its error carry the name `path`.
bool read_as_job(const std::string& path, const std::function<void(Job&)>& read) {
  return run_batch({{path}}, read) == ExitStatus::answered;
}

bool read_folder(const std::string& path, const std::vector<std::string>& files,
                 const io::ReadOptions& options, io::SeriesCollection& collection) {
  refuse_if(files.empty(), path + ": there is no file in this folder");
  refuse_if(options.table.label_column.has_value(), path + ": a folder has no column of labels");
  collection.files = files;
  std::vector<std::string> first_names;
  for (const std::string& file : files) {
    const bool read = read_as_job(file, [&](Job& job) {
      io::Input input = io::Input::open(file);
      const io::Table table = io::read_series(input, options, job.warnings);
      if (collection.series.empty()) first_names = table.column_names;
      if (table.column_names != first_names &&
          std::is_permutation(first_names.begin(), first_names.end(), table.column_names.begin(),
                              table.column_names.end())) {
        throw io::Refusal({"column-order",
                           "the columns of " + files[0] + " come in another order here",
                           {"to name their order", "columns"}});
      }
      collection.add(collection.storage.emplace_back(table.grid).view);
    });
    if (!read) return false;
  }
  return true;
}

bool load_collection(const std::string& path, const io::ReadOptions& options,
                     io::SeriesCollection& collection) {
  if (const auto files = platform::list_folder(path))
    return read_folder(path, *files, options, collection);
  return read_as_job(path, [&](Job& job) {
    io::Input input = io::Input::open(path);
    collection = io::read_collection(input, options, job.warnings);
  });
}

}  // namespace

void add_series_band_option(Command& command, std::optional<Band>& band) {
  command.option("--band", "W|P%", "Shift samples by at most W, or P% of the longer length",
                 [&band](const std::string& text) { band = Band(text); });
}

void add_collection_options(Command& command, CollectionSettings& settings,
                            const std::string& examples) {
  command.option(
      "--metric", "NAME", "root_sqeuclidean (default), sqeuclidean, euclidean, cityblock, cosine",
      [&settings](const std::string& name) { settings.distance.metric = io::parse_metric(name); });
  add_series_band_option(command, settings.distance.band);
  command.text("--label-column", "NAME|N", settings.input.table.label_column,
               "The column of a table that holds each series' label");
  add_table_options(command, settings.input.table);
  add_common_options(command, settings.common);
  command.footer(collections_help + examples);
}

ExitStatus run_on_collections(const CollectionSettings& settings, const std::string& output,
                              const CollectionWork& work) {
  const std::vector<std::string>& paths = settings.paths;
  refuse_if(paths == std::vector<std::string>{"-", "-"},
            "standard input can be read only once; name - once");
  std::vector<io::SeriesCollection> collections(paths.size());
  std::vector<std::string> inputs = paths;
  for (std::size_t at = 0; at < paths.size(); ++at) {
    if (!load_collection(paths[at], settings.input, collections[at])) return ExitStatus::failed;
    inputs.insert(inputs.end(), collections[at].files.begin(), collections[at].files.end());
  }
  for (const std::string& written : {settings.plot, output}) {
    if (!written.empty()) refuse_to_overwrite(output_path(written, paths[0]), inputs);
  }
  const std::string name = paths.size() == 1 ? paths[0] : paths[0] + " and " + paths[1];
  return run_batch({{name}, settings.common},
                   [&](Job& job) { work(job, collections.front(), collections.back()); });
}

std::string series_name(const io::SeriesCollection& collection, std::size_t index) {
  if (!collection.files.empty())
    return fmt::format("{} ({})", index, io::printable(figure_title(collection.files[index])));
  if (collection.labels.empty()) return std::to_string(index);
  return fmt::format("{} (label {})", index, io::printable(collection.labels[index]));
}

}  // namespace gridsolve::cli
