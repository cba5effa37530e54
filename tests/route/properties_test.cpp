#include <gtest/gtest.h>

#include <cstring>
#include <functional>
#include <string>

#include "random_steps.hpp"
#include "route/stream.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

/// A route or the kind of failure, in a form that compares totals bit for bit.
struct Outcome {
  std::string kind;
  std::uint64_t total_bits = 0;
  std::vector<Cell> cells = {};
  std::vector<std::int64_t> durations = {};
};

Outcome outcome_of(const std::function<Route()>& solve) {
  try {
    const Route route = solve();
    Outcome outcome{route.total.index() == 0 ? "integer" : "double", 0, route.cells,
                    route.durations};
    std::visit([&](auto total) { std::memcpy(&outcome.total_bits, &total, sizeof total); },
               route.total);
    return outcome;
  } catch (const NoRoute&) {
    return {"no route"};
  } catch (const Error&) {
    return {"error"};
  }
}

void expect_on_every_target(const Outcome& expected, const std::function<Route()>& solve) {
  for_each_simd_target([&] {
    const Outcome actual = outcome_of(solve);
    ASSERT_EQ(actual.kind, expected.kind);
    ASSERT_EQ(actual.total_bits, expected.total_bits);
    ASSERT_TRUE(actual.cells == expected.cells);
    ASSERT_EQ(actual.durations, expected.durations);
  });
}

void check_matrix(Random& random, std::size_t rows, std::size_t columns,
                  const RouteOptions& options,
                  std::initializer_list<unsigned> thread_counts = {1}) {
  if (options.mode == RouteMode::monotonic && !options.window && columns > rows &&
      !one_in(random, 8))
    std::swap(rows, columns);
  const ElementType type = random_type(random);
  const Grid grid =
      random_grid(random, type, rows, columns, random_filling(random), *options.minimize);
  const Outcome expected = outcome_of([&] { return reference::best_route(grid.view, options); });
  for (const unsigned threads : thread_counts) {
    expect_on_every_target(expected, [&] { return best_route(grid.view, options, {threads}); });
  }
}

TEST(RouteProperties, SmallMatricesMatchTheRecurrence) {
  for_seeds(8000, [](Random& random) {
    const std::size_t rows = random_side(random, 70);
    const std::size_t columns = random_side(random, 70);
    check_matrix(random, rows, columns, random_options(random));
  });
}

TEST(RouteProperties, RecomputingFromCheckpointsGivesTheSameRoute) {
  for_seeds(250, [](Random& random) {
    RouteOptions options = random_options(random);
    options.memory_budget = random.below(one_in(random, 2) ? 100 : 20'000);
    const std::size_t rows = 100 + random.below(300);
    const std::size_t columns = 100 + random.below(300);
    check_matrix(random, rows, columns, options);
  });
}

TEST(RouteProperties, ThinMatricesMatchTheRecurrence) {
  for_seeds(120, [](Random& random) {
    const std::size_t thin = random_side(random, 32);
    const std::size_t long_side = 4000 + random.below(1000);
    const bool tall = one_in(random, 2);
    check_matrix(random, tall ? long_side : thin, tall ? thin : long_side, random_options(random));
  });
}

TEST(RouteProperties, ThreadsNeverChangeARoute) {
  for_seeds(10, [](Random& random) {
    RouteOptions options = random_options(random);
    if (options.band) *options.band += 600;
    const bool wide = one_in(random, 3);
    const std::size_t rows = (wide ? 200 : 1300) + random.below(50);
    const std::size_t columns = (wide ? 12'000 : 1700) + random.below(50);
    check_matrix(random, rows, columns, options, {2, 5});
  });
}

/// Mostly a length that the slopes of steps and windows allow.
std::size_t similar_side(Random& random, std::size_t side) {
  return one_in(random, 5) ? random_side(random, 2 * side + 16)
                           : side - side / 4 + random.below(side / 2 + 1);
}

TEST(RouteProperties, StepsAndWindowsMatchTheRecurrence) {
  const auto check = [](Random& random, std::size_t rows, std::initializer_list<unsigned> threads) {
    const std::size_t columns = similar_side(random, rows);
    check_matrix(random, rows, columns, random_steps_and_window(random, rows, columns), threads);
  };
  for_seeds(2500, [&](Random& random) { check(random, random_side(random, 60), {1}); });
  for_seeds(120, [&](Random& random) { check(random, 130 + random.below(200), {1}); });
  for_seeds(4, [&](Random& random) { check(random, 1200, {3}); });
}

void check_series(Random& random, std::size_t rows, std::size_t columns, std::size_t features,
                  unsigned threads) {
  RouteOptions options =
      one_in(random, 2) ? random_options(random) : random_steps_and_window(random, rows, columns);
  options.accumulated = false;
  const auto metric = static_cast<Metric>(random.below(5));
  if (one_in(random, 2)) options.minimize.reset();
  const auto series = [&](std::size_t samples) {
    // A sample of zeros has no cosine.
    if (metric == Metric::cosine)
      return random_grid(random, ElementType::float32, samples, features, Filling::spread);
    const Filling filling = one_in(random, 2) ? Filling::ties : Filling::spread;
    return random_grid(random, random_type(random), samples, features, filling);
  };
  const Grid a = series(rows);
  const Grid b = series(columns);
  expect_on_every_target(
      outcome_of([&] { return reference::dtw(a.view, b.view, metric, options); }),
      [&] { return dtw(a.view, b.view, metric, options, {threads}); });
}

TEST(RouteProperties, SeriesMatchTheirMatrixOfCosts) {
  for_seeds(700, [](Random& random) {
    const std::size_t rows = random_side(random, 200);
    const std::size_t columns = random_side(random, 200);
    check_series(random, rows, columns, one_in(random, 2) ? 1 : 1 + random.below(13), 1);
  });
  for_seeds(3, [](Random& random) { check_series(random, 1100, 1100, 4, 3); });
}

/// Pushes pieces of any length, as int32 where they fit.
Route stream_route(Random random, const std::vector<std::int64_t>& values, std::size_t columns,
                   const RouteOptions& options) {
  route::RouteStream stream(values.size() / columns, columns, options);
  for (std::size_t done = 0; done < values.size();) {
    const std::size_t count =
        std::min<std::size_t>(random.below(one_in(random, 4) ? 2000 : 50), values.size() - done);
    const std::int64_t* piece = values.data() + done;
    const std::vector<std::int32_t> narrow(piece, piece + count);
    if (!std::equal(narrow.begin(), narrow.end(), piece) || one_in(random, 200)) {
      stream.push(piece, count);
    } else if (one_in(random, 2)) {
      stream.push(narrow.data(), count);
    } else {
      std::int32_t* const room = stream.room(count + random.below(100));
      std::copy(narrow.begin(), narrow.end(), room);
      stream.push(room, count);
    }
    done += count;
  }
  return stream.finish();
}

TEST(RouteProperties, AStreamMatchesTheRecurrence) {
  for_seeds(1000, [](Random& random) {
    const RouteOptions options = random_options(random);
    const std::size_t rows = random_side(random, 300);
    const std::size_t columns = random_side(random, 300);
    const Filling filling = random_filling(random);
    std::vector<std::int64_t> values(rows * columns);
    for (std::int64_t& value : values) value = random_value<std::int64_t>(random, filling, true);
    // Large values may come only after some strips have been summed in doubles.
    const std::size_t small_count = one_in(random, 2) ? random.below(values.size()) : 0;
    for (std::size_t i = 0; i < small_count; ++i) values[i] %= 3;
    const GridView view = grid_view(values.data(), rows, columns);
    expect_on_every_target(outcome_of([&] { return reference::best_route(view, options); }),
                           [&] { return stream_route(random, values, columns, options); });
  });
}

}  // namespace
}  // namespace gridsolve::test
