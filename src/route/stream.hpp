#pragma once

#include <vector>

#include "route/costs/costs.hpp"
#include "route/costs/gathered_rows.hpp"
#include "route/trace/choices.hpp"
#include "route/trace/ends.hpp"

namespace gridsolve::route {

/// `best_route` for a matrix of integers that arrives piece by piece and is never held. Each strip
/// is swept as soon as it is complete.
///
/// Nothing can be read twice, so it ignores `memory_budget` and keeps 1 or 2 bits a cell. Memory
/// follows what has arrived, not what `rows` and `columns` promise.
class RouteStream {
 public:
  /// Whether a stream can take these options. Other steps and windows need the whole matrix.
  [[nodiscard]] static bool takes(const RouteOptions& options) {
    return !options.steps && (!options.window || std::holds_alternative<Band>(*options.window));
  }

  /// Throws `Error` for options that exclude each other, or a side of 0 or past `max_route_side`.
  RouteStream(std::size_t rows, std::size_t columns, const RouteOptions& options = {})
      : problem_(rows, columns, options, Source::matrix) {}
  RouteStream(const RouteStream&) = delete;
  RouteStream& operator=(const RouteStream&) = delete;

  /// Room for up to `count` values. Writing them there and pushing them from there saves a copy.
  /// It is valid until the next `push`.
  [[nodiscard]] std::int32_t* room(std::size_t count) { return gathered_.room(count); }

  /// Takes the next `count` values in reading order, as int32 or int64: part of a row, or many
  /// rows. More than `rows` x `columns` values in all is an `Error`.
  template <class T>
  void push(const T* values, std::size_t count);

  /// The route, once all values have arrived. Throws as `best_route` does. Call it once.
  [[nodiscard]] Route finish();

 private:
  void sweep_gathered_rows();
  template <class Sum>
  void sweep(const Sweeper<Sum>& sweeper, const Costs& costs, std::vector<Sum>& slots);
  template <class Sum>
  [[nodiscard]] Route follow(std::vector<Sum>& slots) const;

  Problem problem_;
  Choices choices_{problem_, whole_region(problem_)};
  Findings findings_;

  /// The rows that are being gathered, and how many of their values are still to come.
  Range rows_{0, 1};
  std::int64_t missing_ = problem_.columns;
  GatheredRows gathered_;

  /// The sums of the last row swept: as doubles, until a value is too large for them.
  bool in_doubles_ = true;
  std::int64_t first_slot_ = 0;
  std::vector<double> slots_;
  std::vector<Wide> wide_slots_;
};

}  // namespace gridsolve::route
