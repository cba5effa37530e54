#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"

namespace gridsolve::circle {

/// The cells of one region from column `begin` of a row up to, but without, column `end`.
struct Run {
  int begin = 0;
  int end = 0;
  std::uint32_t region = 0;
};

struct RunRange {
  const Run* first = nullptr;
  const Run* last = nullptr;

  [[nodiscard]] const Run* begin() const { return first; }
  [[nodiscard]] const Run* end() const { return last; }
};

/// Labels or components, as the runs of each row in reading order. Background has no runs.
struct Regions {
  int rows = 0;
  int columns = 0;
  std::vector<Run> runs;
  /// Where each row's runs start, and where the last row's end.
  std::vector<std::uint32_t> row_starts;
  /// By region, rising.
  std::vector<std::int64_t> labels;

  [[nodiscard]] RunRange row(int index) const {
    return {runs.data() + row_starts[index], runs.data() + row_starts[index + 1]};
  }
};

/// Throws `Error` for a value that is no label.
[[nodiscard]] Regions find_labels(const GridView& grid, const Execution& execution);

[[nodiscard]] Regions find_components(MaskView mask, const Execution& execution);

struct Pieces {
  std::uint32_t count = 0;
  std::vector<std::uint32_t> of_run;
};

/// Numbers the 4-connected pieces of all regions in reading order.
[[nodiscard]] Pieces find_pieces(const Regions& regions, const Execution& execution);

/// Calls `visit(upper, lower)` for the runs of one region that share a column.
template <class Visit>
void for_each_overlap(RunRange upper_row, RunRange lower_row, const Visit& visit) {
  const Run* upper = upper_row.first;
  const Run* lower = lower_row.first;
  while (upper != upper_row.last && lower != lower_row.last) {
    if (upper->region == lower->region && upper->begin < lower->end && lower->begin < upper->end) {
      visit(*upper, *lower);
    }
    const int lead = upper->end - lower->end;
    upper += lead <= 0 ? 1 : 0;
    lower += lead >= 0 ? 1 : 0;
  }
}

/// Sets the bits from `begin` up to, but without, `end`.
inline void set_bits(std::uint64_t* words, int begin, int end) {
  if (begin >= end) return;
  const auto first = static_cast<unsigned>(begin);
  const auto last = static_cast<unsigned>(end - 1);
  std::uint64_t bits = ~std::uint64_t{0} << (first % 64);
  for (unsigned word = first / 64; word < last / 64; ++word) {
    words[word] |= bits;
    bits = ~std::uint64_t{0};
  }
  words[last / 64] |= bits & (~std::uint64_t{0} >> (63 - last % 64));
}

}  // namespace gridsolve::circle
