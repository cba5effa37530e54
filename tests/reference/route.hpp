#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/elements.hpp"
#include "gridsolve/route.hpp"

// The recurrence as it is written down: a full table, filled in reading order.

namespace gridsolve::reference {

__extension__ using Int128 = __int128;

inline std::vector<Origin> origins_in_order(RouteMode mode, std::vector<Origin> ties) {
  std::vector<Origin> defaults{Origin::up, Origin::left};
  if (mode == RouteMode::dtw) defaults = {Origin::diagonal, Origin::left, Origin::up};
  if (mode == RouteMode::monotonic) defaults = {Origin::up, Origin::diagonal};
  if (mode == RouteMode::seam) defaults = {Origin::up, Origin::diagonal, Origin::up_right};
  for (const Origin origin : defaults) {
    if (std::find(ties.begin(), ties.end(), origin) == ties.end()) ties.push_back(origin);
  }
  return ties;
}

inline Cell neighbour(Cell cell, Origin origin) {
  if (origin == Origin::left) return {cell.row, cell.column - 1};
  if (origin == Origin::up) return {cell.row - 1, cell.column};
  return {cell.row - 1, cell.column + (origin == Origin::diagonal ? -1 : 1)};
}

template <class Sum>
class RouteTable {
 public:
  RouteTable(const GridView& values, const RouteOptions& options)
      : values_(values),
        options_(options),
        rows_(static_cast<std::int64_t>(values.rows)),
        columns_(static_cast<std::int64_t>(values.columns)),
        mode_(options.mode.value_or(RouteMode::manhattan)),
        minimize_(options.minimize.value_or(mode_ == RouteMode::dtw || mode_ == RouteMode::seam)),
        origins_(origins_in_order(mode_, options.ties)),
        table_(values.rows * values.columns) {
    for (std::int64_t row = 0; row < rows_; ++row) {
      for (std::int64_t column = 0; column < columns_; ++column) fill({row, column});
    }
  }

  Route route() {
    Cell end{rows_ - 1, columns_ - 1};
    if (options_.open_end || mode_ == RouteMode::seam) {
      for (Cell cell = end; cell.column >= 0; --cell.column) {
        if (at(cell).reached && !(at(end).reached && better(at(end).sum, at(cell).sum))) end = cell;
      }
    }
    if (!at(end).reached) throw NoRoute("no route");
    Route route{total(at(end).sum), {end}, {}};
    while (const auto origin = at(route.cells.back()).origin) {
      route.cells.push_back(neighbour(route.cells.back(), *origin));
    }
    std::reverse(route.cells.begin(), route.cells.end());
    if (mode_ == RouteMode::monotonic) {
      route.durations.resize(values_.columns);
      for (const Cell cell : route.cells) ++route.durations[cell.column];
    }
    return route;
  }

 private:
  struct Entry {
    Sum sum = 0;
    bool reached = false;
    std::optional<Origin> origin;
  };

  static decltype(Route::total) total(double sum) { return sum; }
  static decltype(Route::total) total(Int128 sum) {
    if (sum != static_cast<std::int64_t>(sum)) throw Error("overflow");
    return static_cast<std::int64_t>(sum);
  }

  Entry& at(Cell cell) { return table_[cell.row * columns_ + cell.column]; }
  [[nodiscard]] bool better(Sum a, Sum b) const { return minimize_ ? a < b : a > b; }

  [[nodiscard]] bool in_band(Cell cell) const {
    if (!options_.band) return true;
    const auto band = static_cast<std::int64_t>(*options_.band);
    return std::min<std::int64_t>(0, columns_ - rows_) - band <= cell.column - cell.row &&
           cell.column - cell.row <= std::max<std::int64_t>(0, columns_ - rows_) + band;
  }

  void fill(Cell cell) {
    if (!in_band(cell)) return;
    const Sum value = visit_element_type(values_.type, [&](auto zero) {
      return static_cast<Sum>(element_at<decltype(zero)>(values_, cell.row, cell.column));
    });
    if constexpr (std::is_floating_point_v<Sum>) {
      if (std::isinf(value) && better(0, value)) return;
      if (!std::isfinite(value)) throw Error("bad value");
    }
    Entry& entry = at(cell);
    if (cell.row == 0 && (cell.column == 0 || options_.open_begin || mode_ == RouteMode::seam)) {
      entry = {value, true, std::nullopt};
      return;
    }
    for (const Origin origin : origins_) {
      const Cell from = neighbour(cell, origin);
      if (from.row < 0 || from.column < 0 || from.column >= columns_ || !at(from).reached) continue;
      const bool diagonal = from.row != cell.row && from.column != cell.column;
      const Sum term = diagonal ? static_cast<Sum>(options_.diagonal_weight) * value : value;
      const Sum sum = options_.accumulated ? at(from).sum : at(from).sum + term;
      if (!entry.reached || better(sum, entry.sum)) entry = {sum, true, origin};
    }
    if (options_.accumulated) entry.sum = value;
  }

  GridView values_;
  RouteOptions options_;
  std::int64_t rows_;
  std::int64_t columns_;
  RouteMode mode_;
  bool minimize_;
  std::vector<Origin> origins_;
  std::vector<Entry> table_;
};

inline Route best_route(const GridView& values, const RouteOptions& options) {
  if (is_floating(values.type) || options.diagonal_weight != std::floor(options.diagonal_weight)) {
    return RouteTable<double>(values, options).route();
  }
  return RouteTable<Int128>(values, options).route();
}

inline double distance(const GridView& a, std::size_t row, const GridView& b, std::size_t column,
                       Metric metric) {
  double squares = 0, magnitudes = 0, products = 0, a_squares = 0, b_squares = 0;
  for (std::size_t feature = 0; feature < a.columns; ++feature) {
    const double x = element_as_double(a, row, feature);
    const double y = element_as_double(b, column, feature);
    squares += (x - y) * (x - y);
    magnitudes += std::abs(x - y);
    products += x * y;
    a_squares += x * x;
    b_squares += y * y;
  }
  if (metric == Metric::euclidean) return std::sqrt(squares);
  if (metric == Metric::sqeuclidean || metric == Metric::root_sqeuclidean) return squares;
  if (metric == Metric::cityblock) return magnitudes;
  return 1 - std::clamp(products / (std::sqrt(a_squares) * std::sqrt(b_squares)), -1.0, 1.0);
}

inline Route dtw(const GridView& a, const GridView& b, Metric metric, RouteOptions options) {
  std::vector<double> costs;
  for (std::size_t row = 0; row < a.rows; ++row) {
    for (std::size_t column = 0; column < b.rows; ++column) {
      costs.push_back(distance(a, row, b, column, metric));
    }
  }
  options.mode = options.mode.value_or(RouteMode::dtw);
  options.minimize = options.minimize.value_or(true);
  Route route = reference::best_route(grid_view(costs.data(), a.rows, b.rows), options);
  if (metric == Metric::root_sqeuclidean) route.total = std::sqrt(std::get<double>(route.total));
  return route;
}

}  // namespace gridsolve::reference
