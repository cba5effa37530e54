#include "circle/regions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <mutex>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "circle/row_kernels.hpp"
#include "circle/tasks.hpp"
#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"
#include "core/free_bits.hpp"
#include "gridsolve/circle.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::circle {
namespace {

/// What a cell costs here, in cells of a pass over bits.
constexpr std::int64_t cell_cost = 4;
constexpr double scanning_share = 0.8;

/// The runs of some rows, with regions numbered in the order met.
struct Slice {
  int first_row = 0;
  std::vector<Run> runs;
  std::vector<std::uint32_t> row_ends;
  std::vector<std::int64_t> labels;
};

/// Calls `visit(begin, end)` for the stretches between the set bits of `changes`.
template <class Visit>
void for_each_stretch(const std::vector<std::uint64_t>& changes, int columns, const Visit& visit) {
  int begin = 0;
  for (std::size_t word = 0; word < changes.size(); ++word) {
    for (std::uint64_t bits = changes[word]; bits != 0; bits &= bits - 1) {
      const int end = static_cast<int>(word) * word_bits + std::countr_zero(bits);
      if (end == 0 || end >= columns) continue;
      visit(begin, end);
      begin = end;
    }
  }
  visit(begin, columns);
}

/// Runs `scan(first_row, end_row, slice)` over all rows, and joins the slices.
template <class Scan>
Regions join_slices(std::size_t rows, std::size_t columns, const Execution& execution,
                    const Scan& scan) {
  Regions regions{static_cast<int>(rows), static_cast<int>(columns), {}, {0}, {}};
  std::vector<Slice> slices;
  std::mutex mutex;
  std::uint64_t run_count = 0;
  Tasks(regions.rows, cell_cost * std::max(regions.columns, word_bits), execution)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        Slice slice{static_cast<int>(begin), {}, {}, {}};
        scan(static_cast<int>(begin), static_cast<int>(end), slice);
        const std::lock_guard lock(mutex);
        run_count += slice.runs.size();
        if (run_count > max_region_runs) {
          throw Error(
              fmt::format("the regions break into more than {} runs along the rows, which "
                          "is the limit; crop or split the mask",
                          max_region_runs));
        }
        regions.labels.insert(regions.labels.end(), slice.labels.begin(), slice.labels.end());
        slices.push_back(std::move(slice));
      });
  std::sort(slices.begin(), slices.end(),
            [](const Slice& a, const Slice& b) { return a.first_row < b.first_row; });
  std::vector<std::int64_t>& labels = regions.labels;
  std::sort(labels.begin(), labels.end());
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  regions.runs.reserve(static_cast<std::size_t>(run_count));
  for (Slice& slice : slices) {
    for (std::int64_t& label : slice.labels) {
      label = std::lower_bound(labels.begin(), labels.end(), label) - labels.begin();
    }
    for (const std::uint32_t end : slice.row_ends) {
      regions.row_starts.push_back(static_cast<std::uint32_t>(regions.runs.size()) + end);
    }
    for (const Run& run : slice.runs) {
      regions.runs.push_back(
          {run.begin, run.end, static_cast<std::uint32_t>(slice.labels[run.region])});
    }
    slice = {};
  }
  return regions;
}

/// The label of a cell, or 0 for background.
std::int64_t label_at(const GridView& grid, int row, int column) {
  return visit_element_type(grid.type, [&](auto zero) -> std::int64_t {
    using T = decltype(zero);
    const T value = element_at<T>(grid, row, column);
    bool valid = true;
    if constexpr (std::is_floating_point_v<T>) {
      if (std::isnan(value)) return 0;
      valid = value == std::floor(value) && value >= -0x1p63 && value < 0x1p63;
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
      valid = value <= INT64_MAX;
    }
    if (!valid) {
      throw Error(
          fmt::format("the cell at x = {}, y = {} holds {}, but a label must be a whole "
                      "number below 2^63; number the regions anew",
                      column, row, value));
    }
    return static_cast<std::int64_t>(value);
  });
}

/// Rows whose values are adjacent: the grid's own, or copies made a few rows at a time.
class AdjacentRows {
 public:
  explicit AdjacentRows(const GridView& grid) : grid_(grid), size_(element_size(grid.type)) {}

  /// Rows must be asked for in rising order.
  const void* row(std::size_t index) {
    if (grid_.column_stride == static_cast<std::ptrdiff_t>(size_)) {
      return grid_rows(grid_, index, 1).data;
    }
    if (index >= end_) copy_from(index);
    return copies_.data() + (index - first_) * grid_.columns * size_;
  }

 private:
  void copy_from(std::size_t first) {
    constexpr std::size_t rows_at_once = 16;
    first_ = first;
    end_ = std::min(first + rows_at_once, grid_.rows);
    copies_.resize((end_ - first_) * grid_.columns * size_);
    visit_element_type(grid_.type, [&](auto zero) {
      for (std::size_t column = 0; column < grid_.columns; ++column) {
        for (std::size_t row = first_; row < end_; ++row) {
          std::memcpy(&copies_[((row - first_) * grid_.columns + column) * sizeof(zero)],
                      &element_at<decltype(zero)>(grid_, row, column), sizeof(zero));
        }
      }
    });
  }

  GridView grid_;
  std::size_t size_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  std::vector<char> copies_;
};

std::uint32_t find_root(std::vector<std::uint32_t>& parents, std::uint32_t run) {
  while (parents[run] != run) run = parents[run] = parents[parents[run]];
  return run;
}

}  // namespace

Regions find_labels(const GridView& grid, const Execution& execution) {
  const auto columns = static_cast<int>(grid.columns);
  return join_slices(grid.rows, grid.columns, execution, [&](int begin, int end, Slice& slice) {
    AdjacentRows rows(grid);
    std::vector<std::uint64_t> changes(words_for(grid.columns));
    std::unordered_map<std::int64_t, std::uint32_t> numbers;
    for (int row = begin; row < end; ++row) {
      GRIDSOLVE_KERNEL(find_changes)(rows.row(row), element_size(grid.type), columns,
                                     changes.data());
      for_each_stretch(changes, columns, [&](int left, int right) {
        const std::int64_t label = label_at(grid, row, left);
        if (label == 0) return;
        const auto [entry, added] = numbers.try_emplace(label, slice.labels.size());
        if (added) slice.labels.push_back(label);
        slice.runs.push_back({left, right, entry->second});
      });
      slice.row_ends.push_back(static_cast<std::uint32_t>(slice.runs.size()));
    }
  });
}

Regions find_components(MaskView mask, const Execution& execution) {
  if (mask.bits() == nullptr) {
    constexpr double reading_share = 0.1;
    return find_components(free_bits(mask.grid(), {}, execution_step(execution, 0, reading_share)),
                           execution_step(execution, reading_share, 1));
  }
  const BitMask& bits = *mask.bits();
  const auto scan = [&](int begin, int end, Slice& slice) {
    slice.labels = {1};
    std::vector<std::uint64_t> changes(bits.words_per_row());
    for (int row = begin; row < end; ++row) {
      std::uint64_t carry = 0;
      for (std::size_t word = 0; word < changes.size(); ++word) {
        changes[word] = bits.row(row)[word] ^ (bits.row(row)[word] << 1 | carry);
        carry = bits.row(row)[word] >> (word_bits - 1);
      }
      for_each_stretch(changes, static_cast<int>(bits.columns()), [&](int left, int right) {
        if (bits.is_free(row, left)) slice.runs.push_back({left, right, 0});
      });
      slice.row_ends.push_back(static_cast<std::uint32_t>(slice.runs.size()));
    }
  };
  Regions regions =
      join_slices(bits.rows(), bits.columns(), execution_step(execution, 0, scanning_share), scan);
  const Pieces pieces = find_pieces(regions, execution_step(execution, scanning_share, 1));
  for (std::size_t run = 0; run < regions.runs.size(); ++run)
    regions.runs[run].region = pieces.of_run[run];
  regions.labels.resize(pieces.count);
  std::iota(regions.labels.begin(), regions.labels.end(), 1);
  return regions;
}

Pieces find_pieces(const Regions& regions, const Execution& execution) {
  // Each run's parent comes before it, so a root is its piece's first run in reading order.
  std::vector<std::uint32_t> parents(regions.runs.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto join = [&](const Run& upper, const Run& lower) {
    const auto root = [&](const Run& run) {
      return find_root(parents, static_cast<std::uint32_t>(&run - regions.runs.data()));
    };
    const std::uint32_t first = root(upper);
    const std::uint32_t second = root(lower);
    parents[std::max(first, second)] = std::min(first, second);
  };
  const Execution in_order{1, execution.progress};
  Tasks(regions.rows, cell_cost * regions.columns, in_order)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        for (int row = std::max(static_cast<int>(begin), 1); row < end; ++row) {
          for_each_overlap(regions.row(row - 1), regions.row(row), join);
        }
      });
  std::uint32_t count = 0;
  for (std::size_t run = 0; run < parents.size(); ++run) {
    parents[run] = parents[run] == run ? count++ : parents[parents[run]];
  }
  return {count, std::move(parents)};
}

}  // namespace gridsolve::circle
