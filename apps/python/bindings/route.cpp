#include "gridsolve/route.hpp"

#include <deque>
#include <utility>

#include "route/model/names.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

template <class Value>
std::optional<Value> optional_from(nb::handle value) {
  return nb::cast<std::optional<Value>>(value);
}

/// The order is that of `RouteSettings` in _core.pyi.
RouteOptions options_from(const nb::tuple& settings) {
  RouteOptions options;
  options.mode = parse_route_mode(nb::cast<std::string_view>(settings[0]));
  options.minimize = optional_from<bool>(settings[1]);
  if (const auto band = optional_from<std::int64_t>(settings[2]))
    options.band = at_least(0, *band, "band");
  if (const auto ties = optional_from<std::string_view>(settings[3]))
    options.ties = parse_ties(*ties);
  options.diagonal_weight = nb::cast<double>(settings[4]);
  options.open_begin = nb::cast<bool>(settings[5]);
  options.open_end = nb::cast<bool>(settings[6]);
  options.accumulated = nb::cast<bool>(settings[7]);
  if (const auto memory = optional_from<std::int64_t>(settings[8])) {
    options.memory_budget = at_least(1, *memory, "memory");
  }
  return options;
}

Execution execution_from(const nb::tuple& settings) {
  return interruptible(optional_from<std::int64_t>(settings[9]));
}

nb::tuple route_fields(const Route& route) {
  static_assert(sizeof(Cell) == 2 * sizeof(std::int64_t));
  const std::size_t tokens = route.durations.size();
  return nb::make_tuple(
      std::visit([](auto total) { return nb::cast(total); }, route.total),
      to_numpy(route.cells.data(), nb::make_tuple(route.cells.size(), 2), "int64"),
      tokens == 0 ? nb::none() : to_numpy(route.durations.data(), nb::make_tuple(tokens), "int64"));
}

nb::tuple find_route(nb::handle array, const nb::tuple& settings) {
  const HeldGrid values(array);
  const RouteOptions options = options_from(settings);
  const Execution execution = execution_from(settings);
  return route_fields(without_gil([&] { return best_route(values.view, options, execution); }));
}

nb::list find_routes(const nb::list& arrays, const nb::tuple& settings) {
  std::deque<HeldGrid> held;
  std::vector<GridView> batch;
  for (const nb::handle array : arrays) batch.push_back(held.emplace_back(array).view);
  const RouteOptions options = options_from(settings);
  const Execution execution = execution_from(settings);
  nb::list found;
  for (Route& route : without_gil([&] { return best_routes(batch, options, execution); })) {
    // Each route is freed at once, so that the next one's arrays need no fresh pages.
    found.append(route_fields(std::exchange(route, {})));
  }
  return found;
}

nb::tuple align(nb::handle first, nb::handle second, std::string_view metric_name,
                const nb::tuple& settings) {
  const HeldGrid a(first);
  const HeldGrid b(second);
  const Metric metric = parse_metric(metric_name);
  const RouteOptions options = options_from(settings);
  const Execution execution = execution_from(settings);
  return route_fields(without_gil([&] { return dtw(a.view, b.view, metric, options, execution); }));
}

}  // namespace

void bind_route(nb::module_& module) {
  module.def("best_route", find_route);
  module.def("best_routes", find_routes);
  module.def("dtw", align);
}

}  // namespace gridsolve::python
