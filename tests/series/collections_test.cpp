#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "series/random_series.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

constexpr double hole = std::numeric_limits<double>::quiet_NaN();

std::vector<double> matrix_by_dtw(Collection xs, Collection ys, const DistanceOptions& options) {
  std::vector<double> distances;
  for (const GridView& x : xs) {
    for (const GridView& y : ys) distances.push_back(total_of_dtw(x, y, options));
  }
  return distances;
}

std::vector<double> matrix_of(Collection xs, Collection ys, const DistanceOptions& options = {},
                              const Execution& execution = {}) {
  std::vector<double> distances(xs.size() * ys.size(), -1);
  dtw_matrix(xs, ys, distances, options, execution);
  return distances;
}

struct Neighbours {
  std::vector<double> distances;
  std::vector<std::int64_t> indices;
};

Neighbours nearest_of(Collection xs, Collection ys, std::size_t k,
                      const DistanceOptions& options = {}, const Execution& execution = {}) {
  Neighbours found{std::vector<double>(xs.size() * k), std::vector<std::int64_t>(xs.size() * k)};
  dtw_nearest(xs, ys, k, found.distances, found.indices, options, execution);
  return found;
}

Neighbours sorted_rows(const std::vector<double>& matrix, std::size_t columns, std::size_t k) {
  Neighbours found;
  for (const double* row = matrix.data(); row != matrix.data() + matrix.size(); row += columns) {
    std::vector<std::int64_t> order(columns);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return row[a] < row[b]; });
    for (std::size_t rank = 0; rank < k; ++rank) {
      found.indices.push_back(order[rank]);
      found.distances.push_back(row[order[rank]]);
    }
  }
  return found;
}

void expect_nearest(Collection xs, Collection ys, std::size_t k, const DistanceOptions& options) {
  const Neighbours expected = sorted_rows(matrix_of(xs, ys, options), ys.size(), k);
  for_each_simd_target([&] {
    for (const unsigned threads : {1U, 5U}) {
      const Neighbours found = nearest_of(xs, ys, k, options, {threads});
      ASSERT_EQ(found.indices, expected.indices);
      ASSERT_EQ(found.distances, expected.distances);
    }
  });
}

OwnedCollection long_walks(std::uint64_t seed, std::size_t count, std::uint32_t variety) {
  Random random(seed);
  OwnedCollection walks;
  while (walks.views.size() < count) {
    walks.add(random_values(random, Texture::walk, 200 + random.below(variety), 1));
  }
  return walks;
}

TEST(SeriesMatrix, HasTheBitsOfDtw) {
  for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const RandomCollections given(seed, 11);
    const Collection xs = given.xs.views;
    const std::vector<double> across = matrix_by_dtw(xs, given.ys.views, given.options);
    const std::vector<double> within = matrix_by_dtw(xs, xs, given.options);
    for_each_simd_target([&] {
      EXPECT_EQ(matrix_of(xs, given.ys.views, given.options), across);
      std::vector<double> distances(within.size(), -1);
      dtw_matrix(xs, distances, given.options);
      EXPECT_EQ(distances, within);
      EXPECT_EQ(dtw_distance(xs[0], given.ys.views[0], given.options), across[0]);
    });
  }
}

TEST(SeriesMatrix, IsTheSameOnAnyThreadsAndInPieces) {
  Random random(1);
  OwnedCollection xs = long_walks(1, 37, 100);
  xs.add(random_values(random, Texture::noise, 2500, 1));
  const std::vector<double> expected = matrix_by_dtw(xs.views, xs.views, {});
  for (const unsigned threads : {1U, 2U, 7U}) {
    std::vector<double> distances(expected.size(), -1);
    dtw_matrix(xs.views, distances, {}, {threads});
    EXPECT_EQ(distances, expected);
    EXPECT_EQ(matrix_of(xs.views, xs.views, {}, {threads}), expected);
  }
  EXPECT_EQ(dtw_distance(xs.views.back(), xs.views[0]), expected[37]);
}

TEST(SeriesMatrix, TakesTrailingNanForPadding) {
  OwnedCollection xs;
  xs.add({0, 0, 3, 4, hole, hole}, 2);
  xs.add({0, 0}, 2);
  EXPECT_EQ(matrix_of(xs.views, xs.views), (std::vector<double>{0, 5, 5, 0}));
  EXPECT_ERROR(dtw_distance(xs.views[0], xs.views[1]), "sample 2, feature 0 of the first series");
  xs.add({0, 0, 1, hole}, 2);
  EXPECT_ERROR(matrix_of(xs.views, xs.views), "sample 1, feature 1 of series 2 of the first");
}

TEST(SeriesMatrix, NamesWhatIsWrong) {
  OwnedCollection good;
  good.add({1, 2});
  const auto with = [&](std::vector<double> values, std::size_t features = 1,
                        Metric metric = Metric::sqeuclidean) {
    OwnedCollection ys = good;
    ys.add(std::move(values), features);
    return matrix_of(good.views, ys.views, {metric});
  };
  EXPECT_ERROR(with({1, hole, 3}),
               "sample 1, feature 0 of series 1 of the second collection is NaN");
  EXPECT_ERROR(with({hole}), "series 1 of the second collection is empty");
  EXPECT_ERROR(with({1, 2}, 2), "series 1 of the second collection has 2 features");
  EXPECT_ERROR(with({0}, 1, Metric::cosine),
               "sample 0 of series 1 of the second collection is zero");
  EXPECT_ERROR(with({1e200}), "series 1 of the second collection to series 0");
  EXPECT_ERROR(matrix_of(good.views, {}), "there is no series in the second collection");
  EXPECT_ERROR(dtw_matrix(good.views, {}), "room for 0 distances");
  EXPECT_ERROR(dtw_matrix_size(4'000'000'000, 4'000'000'000), "but this machine has");
  EXPECT_ERROR(nearest_of(good.views, good.views, 2), "only 1 series");
  EXPECT_ERROR(nearest_of(good.views, good.views, 0), "at least 1");
}

TEST(SeriesMatrix, CanBeCancelledWithinALongPair) {
  Random random(2);
  OwnedCollection xs;
  for (int i = 0; i < 3; ++i) xs.add(random_values(random, Texture::noise, 300'000, 1));
  const Execution cancelling{2, [](double) { throw Error("cancelled"); }};
  EXPECT_ERROR(matrix_of(xs.views, xs.views, {}, cancelling), "cancelled");
  EXPECT_ERROR(nearest_of(xs.views, xs.views, 1, {}, cancelling), "cancelled");
  EXPECT_ERROR(dtw_distance(xs.views[0], xs.views[1], {}, cancelling), "cancelled");
}

TEST(SeriesNearest, SortsTheMatrix) {
  for (std::uint64_t seed = 0; seed < 500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const RandomCollections given(seed, 60);
    const std::size_t k = std::min<std::size_t>(1 + seed % 7 * (seed % 4), given.ys.views.size());
    expect_nearest(given.xs.views, given.ys.views, k, given.options);
  }
}

TEST(SeriesNearest, SortsTheMatrixWithSketches) {
  for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    // Under `root_sqeuclidean`, with enough queries, which may lie outside the references' range.
    RandomCollections given(5 * seed + 4, 50);
    const GridView first = given.ys.views[0];
    const std::size_t features = first.columns;
    Random random(seed);
    while (given.xs.views.size() < 12) {
      given.xs.add(random_values(random, Texture::noise, first.rows, features), features);
    }
    if (seed % 10 < 3)
      given.ys.add(std::vector<double>(features, std::pow(1e3, seed % 50)), features);
    expect_nearest(given.xs.views, given.ys.views,
                   std::min<std::size_t>(1 + seed % 4, given.ys.views.size()), given.options);
  }
}

TEST(SeriesNearest, SharesOneQueryAmongThreads) {
  for (const std::uint32_t variety : {1U, 80U}) {
    const OwnedCollection references = long_walks(3, 150, variety);
    for (const std::size_t k : {1U, 40U, 150U}) {
      expect_nearest(long_walks(4, 2, variety).views, references.views, k, {.band = Band("10%")});
    }
  }
}

TEST(SeriesNearest, BreaksTiesOfRootsByIndex) {
  // The totals are neighbouring doubles, and their roots are equal.
  OwnedCollection references;
  references.add({1, 0x1p-26});
  for (int i = 0; i < 20; ++i) references.add({1, 0});
  OwnedCollection query;
  query.add({0, 0});
  const std::vector<double> totals =
      matrix_of(query.views, references.views, {Metric::sqeuclidean});
  ASSERT_GT(totals[0], totals[1]);
  ASSERT_EQ(std::sqrt(totals[0]), std::sqrt(totals[1]));
  EXPECT_EQ(nearest_of(query.views, references.views, 1).indices[0], 0);
}

TEST(SeriesWarp, AveragesWhatEachRowMeets) {
  const std::vector<std::int16_t> b{1, 10, 3, 20, 5, 40};
  const std::vector<Cell> cells{{0, 0}, {0, 1}, {1, 1}, {2, 2}};
  std::vector<double> warped(6);
  warp(cells, grid_view(b.data(), 3, 2), warped);
  EXPECT_EQ(warped, (std::vector<double>{2, 15, 3, 20, 5, 40}));
  EXPECT_ERROR(warp(cells, grid_view(b.data(), 2, 2), warped), "meets sample 2");
  EXPECT_ERROR(warp(cells, grid_view(b.data(), 6, 1), warped), "room for 6 values");
}

}  // namespace
}  // namespace gridsolve::test
