#include <gtest/gtest.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <limits>
#include <string>
#include <thread>
#include <vector>

#include "gridsolve/route.hpp"
#include "route/stream.hpp"
#include "support/expect_failure.hpp"
#include "support/sample_data.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
constexpr auto all_modes = {RouteMode::manhattan, RouteMode::dtw, RouteMode::monotonic,
                            RouteMode::seam};

using route::RouteStream;
using Integers = std::vector<std::int64_t>;
using Doubles = std::vector<double>;

template <class T>
GridView view(const std::vector<T>& values, std::size_t columns) {
  return grid_view(values.data(), values.size() / columns, columns);
}

template <class T>
Route solve(const std::vector<T>& values, std::size_t columns,
            const RouteOptions& options = {.mode = RouteMode::dtw}) {
  return best_route(view(values, columns), options);
}

std::string cells_of(const Route& route) {
  std::string text;
  for (const Cell cell : route.cells) {
    text +=
        (text.empty() ? "" : " ") + std::to_string(cell.row) + "," + std::to_string(cell.column);
  }
  return text;
}

std::int64_t exact_total(const Route& route) {
  return std::get<std::int64_t>(route.total);
}

TEST(RouteCases, TiesFollowTheirOrderAndNeverPickAWorseCell) {
  EXPECT_EQ(exact_total(solve(Integers{1, 0, 5, 1}, 2)), 2);
  const Integers ring{0, 0, 9, 0, 9, 0, 9, 0, 0};
  EXPECT_EQ(cells_of(solve(ring, 3)), "0,0 1,0 2,1 2,2");
  EXPECT_EQ(
      cells_of(solve(
          ring, 3, {.mode = RouteMode::dtw, .ties = {Origin::diagonal, Origin::up, Origin::left}})),
      "0,0 0,1 1,2 2,2");
  EXPECT_EQ(cells_of(solve(Integers(4), 2, {})), "0,0 0,1 1,1");
  EXPECT_EQ(solve(Integers(8), 2, {.mode = RouteMode::monotonic}).durations, (Integers{1, 3}));
  EXPECT_EQ(cells_of(solve(Integers(6), 3, {.mode = RouteMode::seam})), "0,0 1,0");
}

TEST(RouteCases, ARouteGoesOnAlongTheFirstRowUnlessItsBeginIsOpen) {
  const Integers values{0, 0, 0, 9, 9, 9, 9, 0};
  EXPECT_EQ(cells_of(solve(values, 4)), "0,0 0,1 0,2 1,3");
  EXPECT_EQ(cells_of(solve(values, 4, {.mode = RouteMode::dtw, .open_begin = true})), "0,2 1,3");
}

TEST(RouteCases, WeightsBandsAndAccumulatedTables) {
  EXPECT_EQ(
      exact_total(solve(Integers{0, 1, 9, 2}, 2, {.mode = RouteMode::dtw, .diagonal_weight = 2})),
      3);
  EXPECT_EQ(
      std::get<double>(
          solve(Integers{0, 1, 9, 3}, 2, {.mode = RouteMode::dtw, .diagonal_weight = 0.5}).total),
      1.5);
  EXPECT_EQ(exact_total(solve(Integers(64, 1), 8, {.mode = RouteMode::dtw, .band = 1})), 8);
  EXPECT_EQ(cells_of(solve(Doubles{1, nan, nan, 1}, 2, {.mode = RouteMode::dtw, .band = 0})),
            "0,0 1,1");
  const Route route = solve(Integers{1, 3, 4, 8}, 2, {.accumulated = true});
  EXPECT_EQ(cells_of(route), "0,0 1,0 1,1");
  EXPECT_EQ(exact_total(route), 8);
}

TEST(RouteCases, APercentageIsRoundedUpExactly) {
  for (std::size_t percent = 0; percent <= 100; ++percent) {
    const Band band(std::to_string(percent) + "%");
    for (std::size_t side = 1; side < 300; ++side)
      ASSERT_EQ(band.cells(side), (percent * side + 99) / 100);
  }
  EXPECT_EQ(Band("7.000000000000000000001%").cells(100), 8U);
  EXPECT_EQ(Band("2,5 %").cells(max_route_side), max_route_side / 40);
  EXPECT_EQ(Band(".5%").cells(1000), 5U);
  EXPECT_EQ(Band("250%").cells(10), 10U);
  EXPECT_EQ(Band("12").cells(100), 12U);
  for (const char* text : {"", "%", ".%", "-1", "-1%", "1.5", "7%%", "1.2.3%", "wide"}) {
    expect_failure("Error", "such as 7%", [&] { static_cast<void>(Band(text)); });
  }
}

TEST(RouteCases, TwoSeriesSeekTheSmallestSumInEveryMode) {
  const Doubles frames{0, 0, 5, 5}, tokens{0, 5};
  const auto total = [&](const RouteOptions& options) {
    return std::get<double>(
        dtw(view(frames, 1), view(tokens, 1), Metric::euclidean, options).total);
  };
  EXPECT_EQ(total({.mode = RouteMode::monotonic}), 0);
  EXPECT_EQ(total({.mode = RouteMode::manhattan}), 5);
  EXPECT_EQ(total({.mode = RouteMode::monotonic, .minimize = false}), 5);
}

TEST(RouteCases, AZeroKeepsThePlainSumsSign) {
  EXPECT_TRUE(std::signbit(std::get<double>(solve(Doubles(4, -0.0), 2, {}).total)));
  EXPECT_FALSE(std::signbit(std::get<double>(solve(Doubles{1, -1}, 1, {}).total)));
}

// The kernels look for these only in a strip's last row, and rely on their being carried there.
TEST(RouteErrors, ABadValueIsNamedWhereverItLies) {
  constexpr int rows = 38;
  constexpr int columns = 21;
  for_each_simd_target([] {
    for (const RouteMode mode : all_modes) {
      const std::vector<RouteOptions> variants{
          {.mode = mode, .minimize = true},
          {.mode = mode, .minimize = true, .accumulated = true},
          {.mode = mode,
           .minimize = true,
           .diagonal_weight = mode == RouteMode::manhattan ? 1.0 : 0.0},
          {.mode = mode, .minimize = true, .band = 2},
          {.mode = mode, .minimize = true, .open_end = true}};
      for (const RouteOptions& options : variants) {
        for (int cell = 0; cell < rows * columns && !HasFailure(); ++cell) {
          const int offset = cell % columns - cell / columns;
          if (options.band && (offset > 2 || offset < columns - rows - 2)) continue;
          std::vector<float> values(rows * columns, 1);
          values[cell] = static_cast<float>(cell % 2 == 0 ? nan : -inf);
          expect_failure("Error",
                         "row " + std::to_string(cell / columns) + ", column " +
                             std::to_string(cell % columns) + " is",
                         [&] { solve(values, columns, options); });
        }
      }
    }
  });
}

TEST(RouteErrors, NoRouteComesWithItsReason) {
  expect_failure("NoRoute", "the start", [] { solve(Doubles{inf, 0, 0, 0}, 2); });
  expect_failure("NoRoute", "into row 1", [] { solve(Doubles{0, 0, inf, inf, 0, 0}, 2); });
  expect_failure("NoRoute", "to the end", [] { solve(Doubles{0, 0, 0, -inf}, 2, {}); });
  expect_failure("NoRoute", "2 x 3", [] { solve(Integers(6), 3, {.mode = RouteMode::monotonic}); });
  expect_failure("NoRoute", "widen the band", [] { solve(Integers(4), 2, {.band = 0}); });
  expect_failure("Error", "NaN", [] { solve(Doubles{0, nan}, 2, {.mode = RouteMode::monotonic}); });
}

TEST(RouteErrors, IntegersAreExactOrRefused) {
  EXPECT_EQ(cells_of(solve(Integers{0, most - 1, most, 0}, 2, {})), "0,0 1,0 1,1");
  EXPECT_EQ(exact_total(solve(Integers{least, 0}, 1, {})), least);
  EXPECT_EQ(exact_total(solve(Integers{-1, least, 5, 1}, 2, {})), 5);
  EXPECT_EQ(exact_total(solve(Integers{most, most, least}, 1, {})), most - 1);
  expect_failure("Error", "integer at row 1, column 0",
                 [] { solve(Integers{most, 0, 1, 0}, 2, {}); });
  expect_failure("Error", "integer at row 0, column 1", [] { solve(Integers{least, -1}, 2, {}); });
  expect_failure("Error", "row 0, column 0",
                 [] { solve(std::vector<std::uint64_t>{UINT64_MAX}, 1); });
  expect_failure("Error", "integer at row 1, column 0", [] {
    RouteStream stream(2, 2);
    stream.push(Integers{most, 0, 1, 0}.data(), 4);
    static_cast<void>(stream.finish());
  });
}

TEST(RouteErrors, AnOverflowingDoubleIsNeitherAWallNorATotal) {
  expect_failure("Error", "double at row 1, column 0", [] { solve(Doubles(2, 1e308), 1); });
  expect_failure("Error", "double at row 1, column 0", [] { solve(Doubles(2, -1e308), 1); });
  expect_failure("Error", "double at row 0, column 0", [] {
    static_cast<void>(dtw(view(Doubles{1e200}, 1), view(Doubles{0}, 1), Metric::sqeuclidean));
  });
  EXPECT_EQ(cells_of(solve(Doubles{1e308, 1e308, 0, 0}, 2)), "0,0 1,1");
  Doubles near_the_end(1600);
  near_the_end[0] = -1e308;
  EXPECT_EQ(std::get<double>(solve(near_the_end, 40).total), -1e308);
}

TEST(RouteErrors, BadOptionsAndSizesAreRefused) {
  const auto refused = [](const std::string& part, const RouteOptions& options) {
    expect_failure("Error", part, [&] { solve(Integers(4), 2, options); });
  };
  refused("'diagonal'", {.ties = {Origin::diagonal}});
  refused("twice", {.ties = {Origin::up, Origin::up}});
  refused("no diagonal step", {.diagonal_weight = 2});
  refused("from 0 to", {.mode = RouteMode::dtw, .diagonal_weight = nan});
  refused("accumulated", {.mode = RouteMode::dtw, .accumulated = true, .diagonal_weight = 2});
  refused("excludes", {.band = 1, .open_end = true});
  expect_failure("Error", "empty", [] { solve(Integers{}, 3); });
  expect_failure("Error", "at most", [] { const RouteStream stream(max_route_side + 1, 1); });
  expect_failure("Error", "more values", [] { RouteStream(1, 1).push(Integers(2).data(), 2); });
  expect_failure("Error", "fewer values", [] {
    RouteStream stream(max_route_side, max_route_side);
    stream.push(Integers(2).data(), 2);
    static_cast<void>(stream.finish());
  });
}

TEST(RouteErrors, BadSeriesAreNamed) {
  const auto refused = [](const std::string& part, const Doubles& b, std::size_t features,
                          Metric metric) {
    expect_failure("Error", part, [&] {
      static_cast<void>(dtw(view(Doubles(4, 1), 2), view(b, features), metric));
    });
  };
  refused("first has 2 and the second 3", Doubles(3), 3, Metric::euclidean);
  refused("second series is empty", {}, 2, Metric::euclidean);
  refused("sample 1, feature 0 of the second series is NaN", {0, 0, nan, 0}, 2, Metric::euclidean);
  refused("infinite", {0, inf}, 2, Metric::cityblock);
  refused("sample 1 of the second series is zero", {1, 0, 0, 0}, 2, Metric::cosine);
}

TEST(RouteBatches, KeepTheirOrderAndNameTheFirstItemThatFails) {
  const Doubles ones(90'000, 1);
  const RouteOptions options{.mode = RouteMode::monotonic};
  for (const unsigned threads : {1U, 4U}) {
    std::vector<GridView> batch{view(ones, 10), view(ones, 100), view(ones, 300), view(ones, 1)};
    const std::vector<Route> routes = best_routes(batch, options, {threads});
    ASSERT_EQ(routes.size(), batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      EXPECT_EQ(routes[i].durations, best_route(batch[i], options).durations);
    }
    batch[2] = batch[3] = view(ones, 1000);
    expect_failure("NoRoute",
                   "item 2: ", [&] { static_cast<void>(best_routes(batch, options, {threads})); });
  }
  EXPECT_TRUE(best_routes({}).empty());
}

TEST(RouteProgress, RisesOnTheCallingThreadAndCanCancel) {
  const Doubles series(10'000, 1);
  const GridView samples = view(series, 1);
  for (const unsigned threads : {1U, 3U}) {
    Doubles shares;
    const auto note = [&, caller = std::this_thread::get_id()](double share) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      shares.push_back(share);
    };
    EXPECT_EQ(dtw(samples, samples, Metric::euclidean, {}, {threads, note}).cells.size(),
              series.size());
    // On a busy machine the other threads may do all the work, and they never report.
    EXPECT_TRUE(threads > 1 || shares.size() > 1);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_TRUE(shares.empty() || shares.back() <= 1);

    int calls = 0;
    const auto cancel = [&](double) { throw std::logic_error(std::to_string(++calls)); };
    try {
      static_cast<void>(dtw(samples, samples, Metric::euclidean, {}, {threads, cancel}));
      EXPECT_TRUE(threads > 1 && calls == 0);
    } catch (const std::logic_error&) {
      EXPECT_EQ(calls, 1);
    }
  }
}

TEST(RouteProgress, CancelsTheItemsOfOtherThreads) {
  // Either item would take a good part of an hour.
  constexpr std::size_t side = 2'000'000;
  const double one = 1;
  const GridView item{&one, ElementType::float64, side, side, 0, 0};
  int calls = 0;
  const auto cancel = [&](double) {
    if (++calls == 20) throw std::logic_error("cancelled");
  };
  EXPECT_THROW(static_cast<void>(best_routes({item, item}, {}, {2, cancel})), std::logic_error);
}

#ifndef _WIN32
/// Gives each row a page between two that cannot be read, and puts it at the page's start or end.
template <class T>
void check_rows_between_guards(std::size_t columns, bool at_end) {
  constexpr std::size_t rows = 150;
  const auto page = static_cast<std::ptrdiff_t>(sysconf(_SC_PAGESIZE));
  const std::size_t bytes = (2 * rows + 1) * page;
  void* const memory = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  std::vector<T> values(rows * columns);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<T>(i * i % 101);
  const std::size_t indent = at_end ? page - columns * sizeof(T) : 0;
  char* const first_page = static_cast<char*>(memory) + page;
  for (std::size_t row = 0; row < rows; ++row) {
    char* const own_page = first_page + 2 * row * page;
    ASSERT_EQ(mprotect(own_page, page, PROT_READ | PROT_WRITE), 0);
    std::copy_n(&values[row * columns], columns, reinterpret_cast<T*>(own_page + indent));
  }
  GridView guarded = view(values, columns);
  guarded.data = first_page + indent;
  guarded.row_stride = 2 * page;
  for_each_simd_target([&] {
    for (const RouteMode mode : all_modes) {
      EXPECT_EQ(best_route(guarded, {.mode = mode}).cells,
                solve(values, columns, {.mode = mode}).cells);
    }
  });
  munmap(memory, bytes);
}

TEST(RoutePadding, IsNeverRead) {
  for (const std::size_t columns : {1, 7, 16, 29, 64, 131}) {
    for (const bool at_end : {false, true}) {
      check_rows_between_guards<float>(columns, at_end);
      check_rows_between_guards<double>(columns, at_end);
      check_rows_between_guards<std::int32_t>(columns, at_end);
      check_rows_between_guards<std::int16_t>(columns, at_end);
    }
  }
}
#endif

/// Numbers with one character between them.
template <class T>
std::vector<T> read_sample(const std::string& name) {
  std::ifstream file(sample_data() + "/matrices/" + name);
  std::vector<T> values;
  for (T value; file >> value; file.ignore()) values.push_back(value);
  return values;
}

TEST(RouteSamples, GiveTheirKnownTotals) {
  SKIP_WITHOUT_SAMPLE_DATA();
  const Integers euler = read_sample<std::int64_t>("euler081_matrix.txt");
  EXPECT_EQ(exact_total(solve(euler, 80, {.minimize = true})), 427337);
  EXPECT_EQ(exact_total(solve(euler, 80, {})), 1185980);
  EXPECT_EQ(exact_total(solve(euler, 80)), 256013);

  const Doubles ecg = read_sample<double>("ecg_aami3a.csv");
  ASSERT_GE(ecg.size(), 3601U);
  const Route route = dtw(grid_view(&ecg[1944], 3601 - 1944, 1), grid_view(ecg.data(), 1441, 1),
                          Metric::euclidean, {.diagonal_weight = 2});
  EXPECT_NEAR(std::get<double>(route.total), 15.824, 1e-9);
}

}  // namespace
}  // namespace gridsolve::test
