#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/elements.hpp"
#include "core/grid.hpp"
#include "core/random.hpp"
#include "gridsolve/route.hpp"
#include "reference/route.hpp"

namespace gridsolve::test {

/// Runs `check` for each seed until one fails.
inline void for_seeds(std::uint64_t count, const std::function<void(Random&)>& check) {
  for (std::uint64_t seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed, count);
    check(random);
  }
}

inline bool one_in(Random& random, std::uint32_t count) {
  return random.below(count) == 0;
}

/// Mostly close to a multiple of the strip's 16 rows, or tiny.
inline std::size_t random_side(Random& random, std::uint32_t most) {
  if (one_in(random, 4)) return 1 + random.below(5);
  if (one_in(random, 2)) return 1 + random.below(most);
  return 16 * (1 + random.below(most / 16)) - 1 + random.below(4);
}

inline RouteOptions random_options(Random& random) {
  RouteOptions options;
  const auto mode = static_cast<RouteMode>(random.below(4));
  options.mode = mode;
  options.minimize = one_in(random, 2);
  options.ties = reference::origins_in_order(mode, {});
  for (std::uint32_t i = 1; i < options.ties.size(); ++i) {
    std::swap(options.ties[i], options.ties[random.below(i + 1)]);
  }
  options.ties.resize(random.below(options.ties.size() + 1));
  options.accumulated = one_in(random, 6);
  if (!options.accumulated && mode != RouteMode::manhattan && one_in(random, 3)) {
    options.diagonal_weight = std::array{0.0, 0.3, 2.0, 3.0}[random.below(4)];
  }
  if (one_in(random, 3)) {
    options.band = random.below(one_in(random, 2) ? 4 : 60);
  } else {
    options.open_begin = one_in(random, 3);
    options.open_end = one_in(random, 3);
  }
  if (one_in(random, 2)) options.memory_budget = random.below(one_in(random, 2) ? 100 : 20'000);
  return options;
}

/// What a matrix is filled with.
enum class Filling { ties, spread, walls, huge, few_huge };

template <class T>
T random_value(Random& random, Filling filling, bool minimize) {
  const int small = static_cast<int>(random.below(3)) - (std::is_signed_v<T> ? 1 : 0);
  if (filling == Filling::ties) return static_cast<T>(small);
  if constexpr (std::is_floating_point_v<T>) {
    if (filling == Filling::walls && one_in(random, 12)) {
      return std::numeric_limits<T>::infinity() * (minimize ? 1 : -1);
    }
    // Tenths tie on paper and differ by rounding, and a huge value rounds differences away.
    if (filling == Filling::huge) return static_cast<T>(0.1 * random.below(4));
    if (filling == Filling::few_huge) return static_cast<T>(one_in(random, 20) ? 1e16 : small);
    return static_cast<T>(random.unit() - 0.3);
  } else {
    const auto bits = static_cast<T>(random.next());
    if (filling == Filling::huge) return static_cast<T>((bits >> 7) + small);
    if (filling == Filling::few_huge) return one_in(random, 500) ? bits : static_cast<T>(small);
    return sizeof(T) == 8 ? static_cast<T>(bits % 1'000'000) : bits;
  }
}

/// A matrix in one of the layouts that array libraries produce. It ends where its allocation does,
/// so a sanitizer sees any read outside.
template <class T>
Grid random_grid_of(Random& random, std::size_t rows, std::size_t columns, Filling filling,
                    bool minimize) {
  std::size_t row_step = columns;
  std::size_t column_step = 1;
  const std::uint32_t layout = random.below(10);
  if (layout == 0) row_step += random.below(40);
  if (layout == 1) row_step = 0;
  if (layout == 2) row_step = 1, column_step = rows;
  if (layout == 3) row_step *= 2, column_step = 2;
  std::vector<T> values((rows - 1) * row_step + (columns - 1) * column_step + 1);
  for (T& value : values) value = random_value<T>(random, filling, minimize);

  Grid grid = make_grid(std::move(values), rows, columns);
  GridView& view = grid.view;
  view.row_stride = static_cast<std::ptrdiff_t>(row_step * sizeof(T));
  view.column_stride = static_cast<std::ptrdiff_t>(column_step * sizeof(T));
  if (one_in(random, 6)) {
    view.data = &element_at<T>(view, rows - 1, 0);
    view.row_stride = -view.row_stride;
  }
  if (one_in(random, 10)) {
    view.data = &element_at<T>(view, 0, columns - 1);
    view.column_stride = -view.column_stride;
  }
  return grid;
}

inline ElementType random_type(Random& random) {
  constexpr std::array common{ElementType::float32, ElementType::float64, ElementType::int32,
                              ElementType::int64};
  return one_in(random, 2) ? common[random.below(4)] : static_cast<ElementType>(random.below(10));
}

inline Grid random_grid(Random& random, ElementType type, std::size_t rows, std::size_t columns,
                        Filling filling, bool minimize = true) {
  return visit_element_type(type, [&](auto zero) {
    return random_grid_of<decltype(zero)>(random, rows, columns, filling, minimize);
  });
}

inline Filling random_filling(Random& random) {
  return static_cast<Filling>(random.below(5));
}

}  // namespace gridsolve::test
