#include "route.hpp"

#include <nanobind/stl/tuple.h>

#include <deque>
#include <utility>

#include "io/route/options.hpp"

namespace gridsolve::python {
namespace {

// _steps.py has brought steps and windows into one of two forms each.

RouteSteps steps_from(nb::handle steps) {
  if (nb::isinstance<nb::str>(steps)) return io::parse_steps(nb::cast<std::string_view>(steps));
  std::vector<Jump> jumps;
  for (const nb::handle jump : steps) {
    const auto [rows, columns, weight, penalty] =
        nb::cast<std::tuple<std::int64_t, std::int64_t, double, double>>(jump);
    jumps.push_back({rows, columns, weight, penalty});
  }
  return jumps;
}

RouteWindow window_from(nb::handle window) {
  if (nb::isinstance<nb::str>(window)) return io::parse_window(nb::cast<std::string_view>(window));
  const HeldGrid array(window);
  const auto* const spans = static_cast<const Span*>(array.view.data);
  return std::vector<Span>(spans, spans + array.view.rows);
}

/// The keywords of a call, checked.
struct RouteSettings {
  RouteSettings(std::string_view mode, std::optional<bool> minimize, nb::handle band,
                std::optional<std::string_view> ties, double diagonal_weight, bool open_begin,
                bool open_end, bool accumulated, nb::handle steps, nb::handle window,
                bool normalize, std::optional<std::int64_t> memory,
                std::optional<std::int64_t> thread_count)
      : options{.mode = io::parse_route_mode(mode),
                .minimize = minimize,
                .ties = io::parse_ties(ties.value_or("")),
                .accumulated = accumulated,
                .diagonal_weight = diagonal_weight,
                .open_begin = open_begin,
                .open_end = open_end,
                .window = band_from(band),
                .normalize = normalize},
        threads(thread_count) {
    if (options.window && !window.is_none()) throw Error("window excludes band; give one of them");
    if (!window.is_none()) options.window = window_from(window);
    if (!steps.is_none()) options.steps = steps_from(steps);
    if (memory) options.memory_budget = at_least(1, *memory, "memory");
  }

  RouteOptions options;
  std::optional<std::int64_t> threads;
};

nb::tuple route_fields(const Route& route) {
  static_assert(sizeof(Cell) == 2 * sizeof(std::int64_t));
  const std::size_t tokens = route.durations.size();
  return nb::make_tuple(
      std::visit([](auto total) { return nb::cast(total); }, route.total),
      to_numpy(route.cells.data(), nb::make_tuple(route.cells.size(), 2), "int64"),
      tokens == 0 ? nb::none() : to_numpy(route.durations.data(), nb::make_tuple(tokens), "int64"));
}

nb::tuple find_route(nb::handle array, const RouteSettings& settings) {
  const HeldGrid values(array);
  const RouteOptions& options = settings.options;
  const Execution execution = interruptible(settings.threads);
  return route_fields(without_gil([&] { return best_route(values.view, options, execution); }));
}

nb::list find_routes(const nb::list& arrays, const RouteSettings& settings) {
  std::deque<HeldGrid> held;
  std::vector<GridView> batch;
  for (const nb::handle array : arrays) batch.push_back(held.emplace_back(array).view);
  const RouteOptions& options = settings.options;
  const Execution execution = interruptible(settings.threads);
  nb::list found;
  for (Route& route : without_gil([&] { return best_routes(batch, options, execution); })) {
    // Each route is freed at once, so that the next one's arrays need no fresh pages.
    found.append(route_fields(std::exchange(route, {})));
  }
  return found;
}

nb::tuple align(nb::handle first, nb::handle second, std::string_view metric_name,
                const RouteSettings& settings) {
  const HeldGrid a(first);
  const HeldGrid b(second);
  const Metric metric = io::parse_metric(metric_name);
  const RouteOptions& options = settings.options;
  const Execution execution = interruptible(settings.threads);
  return route_fields(without_gil([&] { return dtw(a.view, b.view, metric, options, execution); }));
}

}  // namespace

std::optional<Band> band_from(nb::handle band) {
  if (band.is_none()) return std::nullopt;
  if (nb::isinstance<nb::str>(band)) return Band(nb::cast<std::string_view>(band));
  std::int64_t cells = 0;
  if (!PyIndex_Check(band.ptr()) || !nb::try_cast(band, cells)) {
    throw nb::type_error("band must be a whole number of cells, or a percentage such as '7%'");
  }
  return Band(at_least(0, cells, "band"));
}

void bind_route(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<io::RouteGoal>(module, "RouteGoal")
      .def_ro("minimize", &io::RouteGoal::minimize)
      .def_ro("keeps_integers", &io::RouteGoal::keeps_integers)
      .def_ro("heaviest_weight", &io::RouteGoal::heaviest_weight)
      .def_ro("largest_penalty", &io::RouteGoal::largest_penalty);
  nb::class_<RouteSettings>(module, "RouteSettings")
      .def(nb::init<std::string_view, std::optional<bool>, nb::handle,
                    std::optional<std::string_view>, double, bool, bool, bool, nb::handle,
                    nb::handle, bool, std::optional<std::int64_t>, std::optional<std::int64_t>>(),
           "mode"_a, "minimize"_a.none(), "band"_a.none(), "ties"_a.none(), "diagonal_weight"_a,
           "open_begin"_a, "open_end"_a, "accumulated"_a, "steps"_a.none(), "window"_a.none(),
           "normalize"_a, "memory"_a.none(), "threads"_a.none())
      .def("goal", [](const RouteSettings& settings) {
        return io::check_route_options(settings.options, false);
      });
  module.def("best_route", find_route);
  module.def("best_routes", find_routes);
  module.def("dtw", align);
  bind_ctc(module);
}

}  // namespace gridsolve::python
