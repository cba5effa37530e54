#include "gridsolve/route.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>
#include <variant>

#include "call.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/read_route.hpp"
#include "io/reports/route.hpp"
#include "io/route/options.hpp"
#include "io/route/solve.hpp"
#include "matrix.hpp"
#include "read_options.hpp"

namespace gridsolve::web {
namespace {

Grid read_values(const Request& request, io::Warnings& warnings) {
  const Attachment& file = request.attachments.at(0);
  if (file.picture) {
    io::GridBuilder builder(io::GridBuilder::Purpose::matrix);
    put_picture(*file.picture, builder, warnings);
    return builder.grid();
  }
  io::Input input = io::Input::from_memory(file.bytes);
  if (request.get<bool>("as_series"))
    return io::read_series(input, read_options(request), warnings).grid;
  return io::read_route_matrix(input, read_options(request), warnings).grid;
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
  io::Warnings warnings;
  Reply reply = matrix_reply(read_values(request, warnings).view);
  reply.result["warnings"] = warnings;
  for (const std::string_view name : io::route_mode_names()) {
    reply.result["minimizes"][std::string(name)] =
        io::check_route_options({.mode = io::parse_route_mode(name)},
                                request.get<bool>("as_series"))
            .minimize;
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
  return {{{"json", io::route_json(route) + '\n'}, {"csv", std::move(csv)}, {"total", total}}};
}

}  // namespace gridsolve::web
