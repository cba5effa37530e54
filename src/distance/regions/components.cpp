#include <algorithm>
#include <numeric>

#include "distance/regions/scan.hpp"
#include "distance/tasks.hpp"

namespace gridsolve::distance {
namespace {

void scan_free_runs(const BitMask& bits, Stack stack, Scan& scan) {
  scan.regions.labels = {1};
  std::vector<std::uint64_t> changes(bits.words_per_row());
  for (int row = scan.first_layer * stack.lines; row < scan.end_layer * stack.lines; ++row) {
    std::uint64_t carry = 0;
    for (std::size_t word = 0; word < changes.size(); ++word) {
      changes[word] = bits.row(row)[word] ^ (bits.row(row)[word] << 1 | carry);
      carry = bits.row(row)[word] >> (word_bits - 1);
    }
    for_each_stretch(changes, stack.columns, [&](int left, int right) {
      if (bits.is_free(row, left)) scan.row.push_back({left, right, 0});
    });
    scan.end_row(row % stack.lines);
  }
}

/// Joins the runs that touch, by union and find, and numbers the sets in reading order.
void number_components(Regions& regions, const Execution& execution) {
  // Each run's parent comes before it, so a root is its component's first run.
  std::vector<std::uint32_t> parents(regions.runs.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto root = [&](const Run& run) {
    auto index = static_cast<std::uint32_t>(&run - regions.runs.data());
    while (parents[index] != index) index = parents[index] = parents[parents[index]];
    return index;
  };
  const auto join = [&](const Run& one, const Run& other) {
    const std::uint32_t first = root(one);
    const std::uint32_t second = root(other);
    parents[std::max(first, second)] = std::min(first, second);
  };
  const int lines = regions.stack.lines;
  const Execution in_order{1, execution.progress};
  Tasks(regions.stack.rows(), std::max(regions.stack.columns, word_bits), in_order)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        for (auto row = static_cast<int>(begin); row < end; ++row) {
          if (row % lines > 0) for_each_overlap(regions.row(row - 1), regions.row(row), join);
          if (row >= lines) for_each_overlap(regions.row(row - lines), regions.row(row), join);
        }
      });
  std::uint32_t count = 0;
  for (std::size_t run = 0; run < parents.size(); ++run) {
    regions.runs[run].region = parents[run] == run ? count++ : regions.runs[parents[run]].region;
  }
  regions.labels.resize(count);
  std::iota(regions.labels.begin(), regions.labels.end(), 1);
}

}  // namespace

Regions find_components(const BitMask& rows, Stack stack, const Execution& execution) {
  constexpr double scanning_share = 0.8;
  Regions regions = scan_layers(stack, 1, execution_step(execution, 0, scanning_share),
                                [&](Scan& scan) { scan_free_runs(rows, stack, scan); });
  number_components(regions, execution_step(execution, scanning_share, 1));
  return regions;
}

}  // namespace gridsolve::distance
