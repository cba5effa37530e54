#pragma once

#include <cstddef>
#include <cstdint>

#include "core/grid.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// Receives a matrix: its size, then its values in reading order, in runs of any length.
class IntegerSink {
 public:
  virtual ~IntegerSink() = default;
  /// The size is only a promise, and may be far more than follows.
  virtual void begin(std::size_t rows, std::size_t columns) = 0;
  /// Where to write up to `count` values, which are then pushed from there.
  [[nodiscard]] virtual std::int32_t* room(std::size_t count) = 0;
  virtual void push(const std::int32_t* values, std::size_t count) = 0;
  virtual void push(const std::int64_t* values, std::size_t count) = 0;
};

/// Whether text is route's contest input, whole or damaged, and so no table. Consumes nothing.
[[nodiscard]] bool is_route_contest(Input& input, Doubts& doubts);

/// Streams the number of rows, the number of columns, and then rows of 64-bit integers. Throws
/// `LineError` or `Error`.
void read_route_contest(Input& input, IntegerSink& sink);

/// The same, as a grid of int64.
[[nodiscard]] Grid read_route_contest(Input& input);

}  // namespace gridsolve::io
