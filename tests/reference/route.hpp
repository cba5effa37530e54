#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/elements.hpp"
#include "reference/route_steps.hpp"

// The recurrence as it is written down: a full table, filled in reading order.

namespace gridsolve::reference {

__extension__ using Int128 = __int128;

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
        steps_(steps_of(options)),
        starts_above_(options.open_begin && is_asymmetric(options)),
        table_((values.rows + 1) * values.columns) {
    for (std::int64_t column = 0; column < columns_ && starts_above_; ++column)
      at({-1, column}).reached = true;
    for (std::int64_t row = 0; row < rows_; ++row) {
      for (std::int64_t column = 0; column < columns_; ++column) fill({row, column});
    }
  }

  Route route() {
    Cell end{rows_ - 1, columns_ - 1};
    if (options_.open_end || mode_ == RouteMode::seam) {
      for (Cell cell = end; cell.column >= 0; --cell.column) {
        if (at(cell).reached && !(at(end).reached && better_end(end, cell))) end = cell;
      }
    }
    if (!at(end).reached) throw NoRoute("no route");
    Route route{total(at(end).sum), {end}, {}};
    if (options_.normalize) route.total = normalized(end);
    while (const Step* step = at(route.cells.back()).step) {
      const Cell landing = route.cells.back();
      for (auto term = step->terms.rbegin() + 1; term != step->terms.rend(); ++term) {
        route.cells.push_back(behind(landing, term->back));
      }
      route.cells.push_back(behind(landing, step->back));
    }
    if (starts_above_) route.cells.pop_back();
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
    const Step* step = nullptr;
  };

  static decltype(Route::total) total(double sum) { return sum; }
  static decltype(Route::total) total(Int128 sum) {
    if (sum != static_cast<std::int64_t>(sum)) throw Error("overflow");
    return static_cast<std::int64_t>(sum);
  }

  Entry& at(Cell cell) { return table_[(cell.row + 1) * columns_ + cell.column]; }
  [[nodiscard]] bool better(Sum a, Sum b) const { return minimize_ ? a < b : a > b; }

  static Cell behind(Cell cell, Cell back) {
    return {cell.row - back.row, cell.column - back.column};
  }

  double normalized(Cell end) {
    return static_cast<double>(at(end).sum) /
           static_cast<double>(rows_ + (is_asymmetric(options_) ? 0 : end.column + 1));
  }

  bool better_end(Cell a, Cell b) {
    if (!options_.normalize) return better(at(a).sum, at(b).sum);
    return minimize_ ? normalized(a) < normalized(b) : normalized(a) > normalized(b);
  }

  /// Nothing for a wall.
  [[nodiscard]] std::optional<Sum> value_at(Cell cell) const {
    const Sum value = visit_element_type(values_.type, [&](auto zero) {
      return static_cast<Sum>(element_at<decltype(zero)>(values_, cell.row, cell.column));
    });
    if constexpr (std::is_floating_point_v<Sum>) {
      if (std::isinf(value) && better(0, value)) return std::nullopt;
      if (!std::isfinite(value)) throw Error("bad value");
    }
    return value;
  }

  std::optional<Sum> sum_by(const Step& step, Cell cell) {
    const Cell from = behind(cell, step.back);
    if (from.row < -1 || from.column < 0 || from.column >= columns_ || !at(from).reached)
      return std::nullopt;
    Sum sum = at(from).sum;
    if (options_.accumulated) return sum;
    for (const Term& term : step.terms) {
      const std::optional<Sum> value = value_at(behind(cell, term.back));
      if (!value) return std::nullopt;
      const Sum charge = static_cast<Sum>(term.weight) * *value;
      sum += step.penalty == 0 ? charge : charge + static_cast<Sum>(step.penalty);
    }
    return sum;
  }

  void fill(Cell cell) {
    if (!in_window(options_, {rows_, columns_}, cell)) return;
    const std::optional<Sum> value = value_at(cell);
    if (!value) return;
    Entry& entry = at(cell);
    if (cell.row == 0 && !starts_above_ &&
        (cell.column == 0 || options_.open_begin || mode_ == RouteMode::seam)) {
      entry = {*value, true};
      return;
    }
    for (const Step& step : steps_) {
      const std::optional<Sum> sum = sum_by(step, cell);
      if (sum && (!entry.reached || better(*sum, entry.sum))) entry = {*sum, true, &step};
    }
    if (options_.accumulated) entry.sum = *value;
  }

  GridView values_;
  RouteOptions options_;
  std::int64_t rows_;
  std::int64_t columns_;
  RouteMode mode_;
  bool minimize_;
  std::vector<Step> steps_;
  bool starts_above_;
  std::vector<Entry> table_;
};

inline Route best_route(const GridView& values, const RouteOptions& options) {
  bool whole = !is_floating(values.type);
  for (const Step& step : steps_of(options)) {
    whole = whole && step.penalty == std::floor(step.penalty);
    for (const Term& term : step.terms) whole = whole && term.weight == std::floor(term.weight);
  }
  if (!whole) {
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
  if (metric != Metric::root_sqeuclidean) return route;
  if (std::get<double>(route.total) < 0) throw Error("no root");
  route.total = std::sqrt(std::get<double>(route.total));
  return route;
}

}  // namespace gridsolve::reference
