#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "gridsolve/route.hpp"

namespace gridsolve {
namespace route {
class StreamSolver;
}

/// `best_route` for a matrix of integers that arrives piece by piece and is never held.
///
/// It takes every option but `memory_budget`, since nothing can be read twice: it keeps 1 or 2 bits
/// a cell and a few rows. Memory follows what has arrived, not what `rows` and `columns` promise.
class RouteStream {
 public:
  /// Throws `Error` for options that exclude each other, or a side of 0 or past `max_route_side`.
  RouteStream(std::size_t rows, std::size_t columns, const RouteOptions& options = {});
  RouteStream(const RouteStream&) = delete;
  RouteStream& operator=(const RouteStream&) = delete;
  ~RouteStream();

  /// Room for up to `count` values. Writing them there and pushing them from there saves a copy.
  /// It is valid until the next `push`.
  [[nodiscard]] std::int32_t* room(std::size_t count);

  /// Takes the next `count` values in reading order: part of a row, or many rows. The two
  /// types may alternate freely. More than `rows` x `columns` values in all is an `Error`.
  void push(const std::int32_t* values, std::size_t count);
  void push(const std::int64_t* values, std::size_t count);

  /// The route, once all values have arrived. Throws as `best_route` does. Call it once.
  [[nodiscard]] Route finish();

 private:
  std::unique_ptr<route::StreamSolver> solver_;
};

}  // namespace gridsolve
