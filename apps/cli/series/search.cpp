#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/plot_option.hpp"
#include "cli/series/collections.hpp"
#include "cli/series/verbs.hpp"
#include "cli/tables/options.hpp"
#include "cli/tables/series_pair.hpp"
#include "plot/figures/series.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* search_footer =
    R"(Each file holds one series, with a sample per line and a feature per column. The query is
compared with every stretch of the recording that has its length. Matches are taken best first,
and never overlap.

Examples:
  gridsolve series search beat.csv ecg.npy --top 10 --band 12 --plot beats.png
  gridsolve series search dip.csv prices.csv --columns Close --no-standardize --format json)";

struct SearchSettings {
  std::vector<std::string> paths;
  SearchOptions search;
  io::ReadOptions input;
  std::vector<std::string> second_columns;
  std::string plot;
  CommonOptions common;
};

void write_matches(Job& job, const std::vector<Match>& matches, const SeriesPair& pair) {
  nlohmann::ordered_json list;
  if (job.format == Format::csv) job.write_csv_header("start,end,distance");
  for (const auto [start, distance] : matches) {
    const std::int64_t end = start + static_cast<std::int64_t>(pair.a.grid.view.rows) - 1;
    if (job.format == Format::json) {
      list.push_back({{"start", start}, {"end", end}, {"distance", distance}});
    } else if (job.format == Format::csv) {
      job.write_csv_row(fmt::format("{},{},{}", start, end, distance));
    } else {
      job.write_text(
          fmt::format("match: samples {} to {}, distance {:.6g}\n", start, end, distance));
    }
  }
  if (job.format == Format::json) job.write_json({{"matches", list}});
  if (job.format == Format::text) job.write_text(pair.summary);
}

ExitStatus search_recording(const SearchSettings& settings) {
  const std::vector<std::string>& paths = settings.paths;
  refuse_if(paths.size() != 2, "give two series: the query, and then the recording");
  refuse_if(paths[0] == "-" && paths[1] == "-",
            "standard input can be read only once; name - once");
  const std::string plot_path = output_path(settings.plot, paths[0]);
  if (!plot_path.empty()) refuse_to_overwrite(plot_path, paths);
  const auto pair = load_series_pair(paths, settings.input, settings.second_columns);
  if (!pair) return ExitStatus::failed;
  return run_batch({{pair->name}, settings.common}, [&](Job& job) {
    const plot::NamedSeries query{pair->a.grid.view, figure_title(paths[0]), pair->a.column_names};
    const plot::NamedSeries recording{pair->b.grid.view, figure_title(paths[1]),
                                      pair->b.column_names};
    const std::vector<Match> matches =
        dtw_search(query.values, recording.values, settings.search, job.execution);
    if (matches.size() < settings.search.k) {
      job.warnings.note("few-matches",
                        fmt::format("every other window overlaps one of these {}", matches.size()));
    }
    if (!plot_path.empty())
      save(plot::matches_figure(query, recording, matches, settings.search.standardize), plot_path);
    write_matches(job, matches, *pair);
  });
}

}  // namespace

void define_series_search(Command& command) {
  auto& settings = command.settings<SearchSettings>();
  command.positionals("SERIES", settings.paths, "The query, and then the recording",
                      "QUERY RECORDING");
  command.count("--top", "K", settings.search.k, 1, std::numeric_limits<std::uint32_t>::max(),
                "Matches to find (default: 1)");
  add_series_band_option(command, settings.search.band);
  command.flag(
      "--no-standardize", [&settings] { settings.search.standardize = false; },
      "Compare the values as they are, and not only the shapes");
  add_plot_option(command, settings.plot, "Draw the matches on the recording");
  add_table_options(command, settings.input.table);
  command.option(
      "--columns-b", "LIST", "The recording's columns, if they differ from the query's",
      [&settings](const std::string& list) { settings.second_columns = parse_columns(list); });
  add_common_options(command, settings.common);
  command.footer(search_footer);
  command.action([&settings] { return search_recording(settings); });
}

}  // namespace gridsolve::cli
