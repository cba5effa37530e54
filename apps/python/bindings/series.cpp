#include "gridsolve/series.hpp"

#include <algorithm>
#include <deque>

#include "io/route/options.hpp"
#include "route.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

using Threads = std::optional<std::int64_t>;

/// Views of a list of 2-D arrays, or of the planes of a 3-D array.
class HeldCollection {
 public:
  explicit HeldCollection(nb::handle source) {
    if (nb::isinstance<nb::list>(source)) {
      for (const nb::handle series : source) views.push_back(held_.emplace_back(series).view);
    } else if (nb::len(source) > 0) {
      // Holding each plane by itself would take longer than measuring short series.
      views.assign(nb::len(source), held_.emplace_back(source[nb::int_(0)]).view);
      const auto stride = nb::cast<std::ptrdiff_t>(source.attr("strides")[0]);
      for (std::size_t index = 1; index < views.size(); ++index) {
        views[index].data = static_cast<const char*>(views[index - 1].data) + stride;
      }
    }
  }

  std::vector<GridView> views;

 private:
  std::deque<HeldGrid> held_;
};

/// A new NumPy matrix for a solver to fill.
template <class Value>
struct NewMatrix {
  NewMatrix(std::size_t rows, std::size_t columns)
      : array(empty_array(nb::make_tuple(rows, columns),
                          nb::str(std::is_integral_v<Value> ? "int64" : "float64"))),
        values(static_cast<Value*>(const_cast<void*>(HeldGrid(array).view.data)), rows * columns) {}

  nb::object array;
  std::span<Value> values;
};

DistanceOptions distance_options(std::string_view metric, nb::handle band) {
  return {io::parse_metric(metric), band_from(band)};
}

double find_distance(nb::handle first, nb::handle second, std::string_view metric,
                     nb::handle band) {
  const HeldGrid a(first);
  const HeldGrid b(second);
  const DistanceOptions options = distance_options(metric, band);
  const Execution execution = interruptible({});
  return without_gil([&] { return dtw_distance(a.view, b.view, options, execution); });
}

nb::object find_matrix(nb::handle first, nb::handle second, std::string_view metric,
                       nb::handle band, Threads threads) {
  const DistanceOptions options = distance_options(metric, band);
  const Execution execution = interruptible(threads);
  const std::size_t rows = nb::len(first);
  const std::size_t columns = second.is_none() ? rows : nb::len(second);
  static_cast<void>(dtw_matrix_size(rows, columns));
  const NewMatrix<double> distances(rows, columns);
  const HeldCollection xs(first);
  if (second.is_none()) {
    without_gil([&] { dtw_matrix(xs.views, distances.values, options, execution); });
  } else {
    const HeldCollection ys(second);
    without_gil([&] { dtw_matrix(xs.views, ys.views, distances.values, options, execution); });
  }
  return distances.array;
}

nb::tuple find_nearest(nb::handle first, nb::handle second, std::int64_t wanted,
                       std::string_view metric, nb::handle band, Threads threads) {
  const DistanceOptions options = distance_options(metric, band);
  const Execution execution = interruptible(threads);
  const HeldCollection queries(first);
  const HeldCollection references(second);
  const std::size_t k = at_least(1, wanted, "k");
  // The solver refuses a larger k, so no room is made for it.
  const std::size_t columns = k <= references.views.size() ? k : 0;
  static_cast<void>(dtw_matrix_size(queries.views.size(), columns));
  const NewMatrix<double> distances(queries.views.size(), columns);
  const NewMatrix<std::int64_t> indices(queries.views.size(), columns);
  without_gil([&] {
    dtw_nearest(queries.views, references.views, k, distances.values, indices.values, options,
                execution);
  });
  return nb::make_tuple(distances.array, indices.array);
}

nb::tuple find_matches(nb::handle first, nb::handle second, std::int64_t k, nb::handle band,
                       bool standardize, Threads threads) {
  const HeldGrid query(first);
  const HeldGrid recording(second);
  const SearchOptions options{at_least(1, k, "k"), band_from(band), standardize};
  const Execution execution = interruptible(threads);
  std::vector<double> distances;
  std::vector<std::int64_t> starts;
  for (const Match match :
       without_gil([&] { return dtw_search(query.view, recording.view, options, execution); })) {
    distances.push_back(match.distance);
    starts.push_back(match.start);
  }
  const nb::tuple shape = nb::make_tuple(starts.size());
  return nb::make_tuple(to_numpy(distances.data(), shape, "float64"),
                        to_numpy(starts.data(), shape, "int64"));
}

/// `route_cells` is a contiguous int64 array (cells, 2), which is not empty.
nb::object warp_series(nb::handle route_cells, nb::handle series) {
  const HeldGrid held(route_cells);
  const HeldGrid b(series);
  const std::span cells(static_cast<const Cell*>(held.view.data), held.view.rows);
  const NewMatrix<double> warped(at_least(0, cells.back().row, "the route's last row") + 1,
                                 b.view.columns);
  warp(cells, b.view, warped.values);
  return warped.array;
}

}  // namespace

void bind_series(nb::module_& module) {
  const auto given = nb::arg();
  const auto optional = nb::arg().none();
  module.def("dtw_distance", find_distance, given, given, given, optional);
  module.def("dtw_matrix", find_matrix, given, optional, given, optional, optional);
  module.def("dtw_nearest", find_nearest, given, given, given, given, optional, optional);
  module.def("dtw_search", find_matches, given, given, given, optional, given, optional);
  module.def("warp", warp_series);
}

}  // namespace gridsolve::python
