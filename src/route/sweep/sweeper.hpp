#pragma once

#include "route/sweep/strips.hpp"

namespace gridsolve::route {

/// A request to carry a strip through some ticks.
template <class Sum>
struct Sweep {
  Range rows;
  Range ticks;
  /// A slot for each tick. It holds the row above the strip, and gets the strip's last row.
  Sum* slots = nullptr;
  /// Null, or zeroed room for the choices.
  std::uint8_t* choices = nullptr;
  /// Steps from further up need more *layers* of slots, one a row. They lie this far apart.
  std::int64_t layer_stride = 0;

  /// The same for only `some` of the ticks.
  [[nodiscard]] Sweep part(const Problem& problem, Range some) const {
    const std::int64_t skipped = some.begin - ticks.begin;
    return {rows, some, slots + skipped,
            choices == nullptr ? nullptr : choices + choice_bytes(problem, skipped), layer_stride};
  }
};

/// What a sweeper carries across the edges of a tile.
struct EdgeSizes {
  std::int64_t layers;
  /// How many sums a strip remembers from one tick to the next. They start as walls.
  std::int64_t state;
};

/// One way to compute the recurrence. Threads share it.
template <class Sum>
class Sweeper {
 public:
  Sweeper(const Problem& swept, EdgeSizes sizes, std::int64_t time)
      : problem(swept), edges(sizes), time_per_cell(time) {}
  virtual ~Sweeper() = default;

  /// Returns false if a sum may have been NaN or the winning infinity.
  virtual bool run(const Sweep<Sum>& sweep, Sum* state) const = 0;

  const Problem& problem;
  const EdgeSizes edges;
  /// Roughly how many times longer a cell takes than in a plain matrix.
  const std::int64_t time_per_cell;
};

}  // namespace gridsolve::route
