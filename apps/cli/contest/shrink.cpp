#include "cli/contest/shrink.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdlib>
#include <utility>

namespace gridsolve::cli {
namespace {

constexpr std::chrono::seconds time_to_shrink(20);
// Each try runs the program, so a long side gets only this many for each width of cut.
constexpr std::int64_t most_places = 16;
constexpr std::int64_t most_samples = 60;
constexpr std::int64_t few_cells = 100;

/// Rows or columns to drop.
struct Band {
  std::int64_t first = 0;
  std::int64_t count = 0;

  [[nodiscard]] std::int64_t source_of(std::int64_t index) const {
    return index < first ? index : index + count;
  }
};

class Shrinker {
 public:
  Shrinker(TestGrid grid, std::int64_t plainest,
           const std::function<bool(const TestGrid&)>& still_fails)
      : grid_(std::move(grid)), plainest_(plainest), still_fails_(still_fails) {}

  void run() {
    while (drop_bands()) {
    }
    try_samples();
    while (drop_bands() || clear_runs() || drop_crosses() || lower_values()) {
    }
  }

 private:
  bool drop_bands() {
    bool shrunk = false;
    for (std::int64_t count = std::bit_floor<std::uint64_t>(std::max(grid_.rows, grid_.columns));
         count > 0; count /= 2) {
      shrunk |= slide(count, grid_.rows, [&](Band band) { return drop(band, {}); });
      shrunk |= slide(count, grid_.columns, [&](Band band) { return drop({}, band); });
    }
    return shrunk;
  }

  // Tries a band at places from the end to the start of a side, which may shrink meanwhile.
  template <class Try>
  static bool slide(std::int64_t count, const std::int64_t& side, Try attempt) {
    bool shrunk = false;
    for (std::int64_t end = side; end > 0 && count < side;
         end -= std::max(count, side / most_places)) {
      shrunk |= attempt(Band{std::max<std::int64_t>(end - count, 0), count});
    }
    return shrunk;
  }

  // Some failures need every row of their grid, though the same values fail in a smaller one too.
  void try_samples() {
    Random random(0);
    for (std::int64_t sample = 0; sample < most_samples && has_time(); ++sample) {
      const std::int64_t rows = 2 + sample % 2;
      const std::int64_t columns = 2 + sample / 2 % 2;
      if (rows * columns >= std::ssize(grid_.values)) continue;
      keep_if_it_fails(grid_of(rows, columns, [&](auto, auto) {
        return grid_.values[random.below(grid_.values.size())];
      }));
    }
  }

  // A disc, or a square that hides swapped sizes, may need a row and a column to go together.
  bool drop_crosses() {
    if (std::ssize(grid_.values) > few_cells || grid_.rows == 1 || grid_.columns == 1) return false;
    for (std::int64_t cell = 0; cell < std::ssize(grid_.values); ++cell) {
      if (drop({cell / grid_.columns, 1}, {cell % grid_.columns, 1})) return true;
    }
    return false;
  }

  bool drop(Band rows, Band columns) {
    return has_time() &&
           keep_if_it_fails(grid_of(
               grid_.rows - rows.count, grid_.columns - columns.count, [&](auto row, auto column) {
                 return grid_.at(rows.source_of(row), columns.source_of(column));
               }));
  }

  bool clear_runs() {
    const std::int64_t cells = std::ssize(grid_.values);
    bool cleared = false;
    for (std::int64_t count = cells; count > 0 && cells / count <= few_cells; count /= 2) {
      for (std::int64_t first = 0; first < cells; first += count) {
        cleared |= set(first, std::min(count, cells - first), plainest_);
      }
    }
    return cleared;
  }

  bool lower_values() {
    if (std::ssize(grid_.values) > few_cells) return false;
    bool lowered = false;
    for (std::int64_t cell = 0; cell < std::ssize(grid_.values); ++cell) {
      while (lower(cell)) lowered = true;
    }
    return lowered;
  }

  // Tries values that are shorter, or rounder, than the cell's.
  bool lower(std::int64_t cell) {
    const std::int64_t value = grid_.values[cell];
    std::int64_t unit = 1;
    while (std::abs(value) / unit >= 10) unit *= 10;
    const std::int64_t sign = value < 0 ? -1 : 1;
    const std::int64_t round = value / unit * unit;
    for (const std::int64_t lower : {sign, value / 1000, value / 10, round, round - sign * unit}) {
      if (lower != 0 && std::abs(lower) < std::abs(value) && set(cell, 1, lower)) return true;
    }
    return false;
  }

  bool set(std::int64_t first, std::int64_t count, std::int64_t value) {
    const auto begin = grid_.values.begin() + first;
    if (!has_time() || std::count(begin, begin + count, value) == count) return false;
    TestGrid changed = grid_;
    std::fill_n(changed.values.begin() + first, count, value);
    return keep_if_it_fails(std::move(changed));
  }

  bool keep_if_it_fails(TestGrid candidate) {
    if (!still_fails_(candidate)) return false;
    grid_ = std::move(candidate);
    return true;
  }

  [[nodiscard]] bool has_time() const { return std::chrono::steady_clock::now() < deadline_; }

  TestGrid grid_;
  std::int64_t plainest_;
  const std::function<bool(const TestGrid&)>& still_fails_;
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + time_to_shrink;
};

}  // namespace

void shrink(TestGrid grid, std::int64_t plainest,
            const std::function<bool(const TestGrid&)>& still_fails) {
  Shrinker(std::move(grid), plainest, still_fails).run();
}

}  // namespace gridsolve::cli
