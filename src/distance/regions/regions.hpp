#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "distance/stack.hpp"
#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"

namespace gridsolve::distance {

/// The cells of one region from column `begin` of a row up to, but without, column `end`.
struct Run {
  int begin = 0;
  int end = 0;
  std::uint32_t region = 0;

  friend bool operator==(const Run&, const Run&) = default;
};

struct RunRange {
  const Run* first = nullptr;
  const Run* last = nullptr;

  [[nodiscard]] const Run* begin() const { return first; }
  [[nodiscard]] const Run* end() const { return last; }
};

/// Labels or components, as the runs of each row in reading order. Background has no runs.
/// A row that repeats its neighbour before it shares that one's runs, so it costs only two bits.
class Regions {
 public:
  Stack stack;
  std::vector<Run> runs;
  /// By region, rising.
  std::vector<std::int64_t> labels;

  /// Adds a row. Unless it `repeats`, its runs are those that were appended since the last row.
  void end_row(bool repeats);

  [[nodiscard]] RunRange row(int index) const {
    const RowGroup group = groups_[index / group_size];
    const std::size_t distinct =
        group.distinct_before + std::popcount(group.is_distinct << (~index & (group_size - 1)));
    return {runs.data() + run_ends_[distinct - 1], runs.data() + run_ends_[distinct]};
  }
  [[nodiscard]] bool repeats(int index) const {
    return ((groups_[index / group_size].is_distinct >> (index % group_size)) & 1) == 0;
  }

  /// Whether every cell belongs to the same region.
  [[nodiscard]] bool is_one_solid_region() const;

 private:
  static constexpr int group_size = 32;
  struct RowGroup {
    std::uint32_t distinct_before = 0;
    /// A bit for each row that does not repeat.
    std::uint32_t is_distinct = 0;
  };

  int rows_ = 0;
  std::vector<RowGroup> groups_;
  /// 0, and then where the runs of each distinct row end.
  std::vector<std::uint32_t> run_ends_{0};
};

/// `values` holds a plane for each layer. Throws `Error` for a value that is no label.
[[nodiscard]] Regions find_labels(const VolumeView& values, Stack stack, std::int64_t background,
                                  const Execution& execution);

/// The free regions whose cells share sides. `rows` holds the lines of all layers.
[[nodiscard]] Regions find_components(const BitMask& rows, Stack stack, const Execution& execution);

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

}  // namespace gridsolve::distance
