#include "cli/route/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "cli/channel_option.hpp"
#include "cli/plot_option.hpp"
#include "cli/tables/options.hpp"
#include "io/route/options.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::cli {
namespace {

std::optional<double> bytes_per_unit(std::string_view unit) {
  if (unit.empty()) unit = "M";
  double bytes = 1;
  if (io::equal_ignoring_case(unit, "B")) return bytes;
  for (const std::string prefix : {"K", "M", "G", "T"}) {
    bytes *= 1024;
    for (const char* ending : {"", "B", "iB"}) {
      if (io::equal_ignoring_case(unit, prefix + ending)) return bytes;
    }
  }
  return std::nullopt;
}

std::size_t parse_memory_size(std::string_view text) {
  constexpr auto most = static_cast<double>(std::numeric_limits<std::ptrdiff_t>::max());
  const std::size_t length = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto unit = bytes_per_unit(io::trim(text.substr(length)));
  if (length == 0 || !unit) {
    throw Error(fmt::format("{} is not a size, such as 512M or 2G", io::quote(text)));
  }
  return static_cast<std::size_t>(std::min(parse_number(text.substr(0, length)) * *unit, most));
}

void add_question_options(Command& command, RouteSettings& settings) {
  RouteOptions& route = settings.route;
  command.option("--mode", "NAME", "The steps and the goal; see below (default: manhattan)",
                 [&route](const std::string& name) { route.mode = io::parse_route_mode(name); });
  command.flag("--minimize", settings.minimize, "Seek the smallest sum");
  command.flag("--maximize", settings.maximize, "Seek the largest sum");
  command.option("--ties", "ORDER", "Where to come from on a tie, such as left,up",
                 [&route](const std::string& list) { route.ties = io::parse_ties(list); });
  command.flag("--accumulated", route.accumulated, "The input is the finished table of best sums");
  command.number("--diagonal-weight", "W", route.diagonal_weight,
                 "A cell entered diagonally counts W times (default: 1)");
  command.option("--band", "W",
                 "Stay within W cells of the corners' diagonals; W may be a share, as 7%",
                 [&settings](const std::string& width) { settings.band = Band(width); });
  command.option("--window", "SHAPE", "Stay inside a window: itakura or slanted:W; see below",
                 [&route](const std::string& text) { route.window = io::parse_window(text); });
  command.flag("--open-begin", route.open_begin, "Start at any cell of the first row");
  command.flag("--open-end", route.open_end, "End at any cell of the last row");
  command.option("--steps", "STEPS", "Other steps for --mode dtw: a name or jumps; see below",
                 [&route](const std::string& text) { route.steps = io::parse_steps(text); });
  command.flag("--normalize", route.normalize,
               "Divide the total by rows + columns, or by rows; the steps decide which");
}

void add_series_options(Command& command, RouteSettings& settings) {
  command.pair("--series", "A B", settings.series,
               "Align two series, each with a sample per line (default mode: dtw)");
  command.option(
      "--metric", "NAME", "euclidean (default), sqeuclidean, root_sqeuclidean, cityblock, cosine",
      [&settings](const std::string& name) { settings.metric = io::parse_metric(name); });
  command.text("--warped", "OUT.csv", settings.warped, "Write series B on the time axis of A");
}

void add_input_options(Command& command, RouteSettings& settings) {
  io::ReadOptions& input = settings.input;
  command.option("--from", "FORMAT",
                 "contest, csv, npy, npz, tiff, png, ... (default: told from the content)",
                 [&input](const std::string& name) { input.from = io::format_named(name); });
  add_channel_option(command, input.selection.channel);
  command.count("--page", "N", input.page, 0, std::numeric_limits<std::uint32_t>::max(),
                "One page of a stack, from 0");
  add_table_options(command, input.table);
  command.option(
      "--columns-b", "LIST", "The columns of series B, if they differ from A's",
      [&settings](const std::string& list) { settings.second_columns = parse_columns(list); });
}

}  // namespace

void add_route_options(Command& command, RouteSettings& settings) {
  command.positionals("FILE", settings.files, "Matrices; none, or -, reads standard input");
  add_question_options(command, settings);
  add_series_options(command, settings);
  add_input_options(command, settings);
  command.option("--memory", "SIZE",
                 fmt::format("Memory for tracing the route; less may take longer (default: {}M)",
                             settings.route.memory_budget >> 20),
                 [&settings](const std::string& size) {
                   settings.route.memory_budget = parse_memory_size(size);
                 });
  add_plot_option(command, settings.plot, "Draw the route on a heat map");
  add_common_options(command, settings.common);
}

void settle_route_options(RouteSettings& settings) {
  const bool series = !settings.series.empty();
  refuse_if(settings.minimize && settings.maximize, "give either --minimize or --maximize");
  refuse_if(series && !settings.files.empty(), "--series takes two files and no others");
  refuse_if(series && settings.route.accumulated,
            "--accumulated needs a table of sums, so it excludes --series");
  refuse_if(series && settings.series[0] == "-" && settings.series[1] == "-",
            "standard input can be read only once; name - once");
  refuse_if(!series && !settings.warped.empty(), "--warped needs --series");
  refuse_if(!settings.warped.empty() && settings.warped == settings.plot,
            "--warped and --plot name the same file");
  refuse_if(!series && settings.metric, "--metric needs --series");
  refuse_if(!series && !settings.second_columns.empty(), "--columns-b needs --series");
  refuse_if(settings.band && settings.route.window, "give either --band or --window");
  if (settings.band) settings.route.window = *settings.band;
  if (settings.minimize || settings.maximize) settings.route.minimize = settings.minimize;
  io::check_route_options(settings.route, series);
}

}  // namespace gridsolve::cli
