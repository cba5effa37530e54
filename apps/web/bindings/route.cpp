#include "gridsolve/route.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>
#include <variant>

#include "call.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/read_route.hpp"
#include "io/reports/route.hpp"
#include "matrix.hpp"
#include "plot/sample_distance.hpp"
#include "read_options.hpp"
#include "route/model/names.hpp"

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
  return io::read_route_matrix(input, read_options(request), warnings);
}

Metric metric_of(const Request& request) {
  return parse_metric(request.get<std::string>("metric"));
}

Route find_route(const Request& request) {
  const bool minimize = request.get<bool>("minimize");
  const RouteOptions options{.mode = parse_route_mode(request.get<std::string>("mode")),
                             .minimize = minimize,
                             .diagonal_weight = request.find<double>("diagonal_weight").value_or(1),
                             .band = request.find<std::size_t>("band"),
                             .open_begin = request.get<bool>("open_begin"),
                             .open_end = request.get<bool>("open_end")};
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
  return reply;
}

Reply route_costs(const Request& request) {
  const GridView a = attached_matrix(request, 0);
  const GridView b = attached_matrix(request, 1);
  if (a.columns != b.columns) throw Error("the series have different numbers of features");
  const Metric metric = metric_of(request);
  const std::uint64_t rows = request.parameters.at("size").at("rows");
  const std::uint64_t columns = request.parameters.at("size").at("columns");
  std::vector<double> costs;
  costs.reserve(rows * columns);
  for (std::uint64_t row = 0; row < rows; ++row) {
    for (std::uint64_t column = 0; column < columns; ++column) {
      costs.push_back(
          plot::sample_distance(a, row * a.rows / rows, b, column * b.rows / columns, metric));
    }
  }
  return matrix_reply(grid_view(costs.data(), rows, columns));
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
