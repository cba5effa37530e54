#include "gridsolve/route.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <variant>

#include "call.hpp"
#include "io/columns.hpp"
#include "io/contest/route.hpp"
#include "io/read_route.hpp"
#include "io/reports/route.hpp"
#include "io/route/options.hpp"
#include "io/route/solve.hpp"
#include "io/series_doubts.hpp"
#include "matrix.hpp"
#include "read_options.hpp"

namespace gridsolve::web {
namespace {

/// Appends a matrix to the reply of `route_read`.
void add_matrix(Reply& reply, const GridView& matrix, const io::Doubts& doubts) {
  Reply part = matrix_reply(matrix);
  reply.result["matrices"].push_back(
      {{"shape", part.result}, {"bytes", part.bytes.size()}, {"doubts", doubts_json(doubts)}});
  reply.bytes = reply.bytes.empty() ? std::move(part.bytes) : reply.bytes + part.bytes;
}

void read_one_matrix(const Request& request, io::ReadOptions options, Reply& reply) {
  io::Input input = request.open(0);
  io::Doubts doubts;
  if (io::Doubts unused; options.from == io::Format::table && io::is_route_contest(input, unused)) {
    doubts.note("sizes", "the first two numbers were read as cells",
                {"if they give the size", "from", "contest"});
  }
  // Afterwards, so that a contest file can be transposed too.
  const bool transposes = std::exchange(options.table.transpose, false);
  const Grid grid = io::read_route_matrix(input, options, doubts).grid;
  add_matrix(reply, (transposes ? io::transposed(grid) : grid).view, doubts);
}

void read_two_series(const Request& request, const io::ReadOptions& options, Reply& reply) {
  std::array<io::Table, 2> series;
  std::array<io::Doubts, 2> doubts;
  for (std::size_t file = 0; file < series.size(); ++file) {
    io::Input input = request.open(file);
    series[file] = io::read_series(input, options, doubts[file]);
  }
  request.file_in_use.reset();
  io::Doubts of_both;
  io::doubt_series(series[0], series[1], {!options.table.columns.empty(), options.table.transpose},
                   of_both);
  reply.result["doubts"] = doubts_json(of_both);
  for (std::size_t file = 0; file < series.size(); ++file) {
    if (of_both.has("clock")) doubts[file].drop("clock");
    add_matrix(reply, series[file].grid.view, doubts[file]);
  }
}

/// The least and the most of column - row that a band allows.
Json band_json(const Request& request, const Band& band) {
  const GridView first = attached_matrix(request, 0);
  const std::size_t columns =
      request.attachments.size() == 2 ? attached_matrix(request, 1).rows : first.columns;
  const auto width = static_cast<std::int64_t>(band.cells(std::max(first.rows, columns)));
  const auto lean = static_cast<std::int64_t>(columns) - static_cast<std::int64_t>(first.rows);
  return {std::min<std::int64_t>(lean, 0) - width, std::max<std::int64_t>(lean, 0) + width};
}

Metric metric_of(const Request& request) {
  return io::parse_metric(request.get<std::string>("metric"));
}

Route find_route(const Request& request) {
  const bool minimize = request.get<bool>("minimize");
  RouteOptions options{.mode = io::parse_route_mode(request.get<std::string>("mode")),
                       .minimize = minimize,
                       .diagonal_weight = request.find<double>("diagonal_weight").value_or(1),
                       .open_begin = request.get<bool>("open_begin"),
                       .open_end = request.get<bool>("open_end")};
  if (const auto band = request.find<std::string>("band")) options.window = Band(*band);
  const GridView first = attached_matrix(request, 0);
  if (request.attachments.size() == 2) {
    return dtw(first, attached_matrix(request, 1), metric_of(request), options, request.execution);
  }
  const Json& edits = request.parameters.at("edits");
  if (edits.empty()) return best_route(first, options, request.execution);
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const Grid edited = edited_matrix(first, edits, minimize ? infinity : -infinity);
  return best_route(edited.view, options, request.execution);
}

}  // namespace

Reply route_read(const Request& request) {
  const bool are_series = request.attachments.size() == 2;
  const io::ReadOptions options = read_options(request);
  io::Input first = request.open(0);
  Reply reply{{{"is_text", io::is_text(io::detect_format(first, options.from))},
               {"doubts", Json::array()}}};
  if (are_series) {
    read_two_series(request, options, reply);
  } else {
    read_one_matrix(request, options, reply);
  }
  for (const std::string_view name : io::route_mode_names()) {
    reply.result["minimizes"][std::string(name)] =
        io::check_route_options({.mode = io::parse_route_mode(name)}, are_series).minimize;
  }
  return reply;
}

Reply route_costs(const Request& request) {
  const GridView a = attached_matrix(request, 0);
  const GridView b = attached_matrix(request, 1);
  const Json& size = request.parameters.at("size");
  return matrix_reply(
      io::sampled_costs(a, b, metric_of(request), size.at("rows"), size.at("columns")).view);
}

Reply route_solve(const Request& request) {
  const Route route = find_route(request);
  std::string csv = "row,column\n";
  for (const Cell cell : route.cells) csv += io::cell_text(cell) + '\n';
  // As text, since the page's numbers cannot hold every 64-bit total.
  const auto total = std::visit([](auto value) { return fmt::format("{}", value); }, route.total);
  Json result = {{"json", io::route_json(route) + '\n'}, {"csv", std::move(csv)}, {"total", total}};
  if (const auto band = request.find<std::string>("band")) {
    result["band"] = band_json(request, Band(*band));
  }
  return {std::move(result)};
}

}  // namespace gridsolve::web
