#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "series/group.hpp"
#include "series/random_series.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

using Values = std::vector<double>;
using Found = std::vector<std::pair<double, std::int64_t>>;

/// By the search's own kernel, so that ties agree. Another test checks that kernel.
Values standardized(const double* values, std::size_t samples, std::size_t features) {
  const auto length = static_cast<std::int64_t>(samples);
  const auto size = static_cast<std::int64_t>(features);
  series::Group group({Metric::sqeuclidean, size, size}, {}, length);
  group.add({values, length}, 0);
  group.standardize();
  Values result(samples * features);
  group.copy_member(0, result.data());
  return result;
}

Found search_every_window(const Values& query, const Values& recording, std::size_t features,
                          const SearchOptions& options) {
  const std::size_t length = query.size() / features;
  const auto prepared = [&](const double* values) {
    return options.standardize ? standardized(values, length, features)
                               : Values(values, values + query.size());
  };
  OwnedCollection pattern;
  pattern.add(prepared(query.data()), features);
  OwnedCollection windows;
  for (std::size_t at = 0; at + query.size() <= recording.size(); at += features) {
    windows.add(prepared(&recording[at]), features);
  }
  Values distances(windows.views.size());
  dtw_matrix(pattern.views, windows.views, distances, {.band = options.band});
  Found all;
  for (const double distance : distances) all.emplace_back(distance, all.size());
  std::sort(all.begin(), all.end());
  Found taken;
  for (const auto& window : all) {
    const auto overlaps = [&](const auto& other) {
      return std::abs(other.second - window.second) < static_cast<std::int64_t>(length);
    };
    if (taken.size() < options.k && std::none_of(taken.begin(), taken.end(), overlaps)) {
      taken.push_back(window);
    }
  }
  return taken;
}

Found search_in(const Values& query, const Values& recording, const SearchOptions& options = {},
                std::size_t features = 1, unsigned threads = 1) {
  Found found;
  for (const Match match :
       dtw_search(grid_view(query.data(), query.size() / features, features),
                  grid_view(recording.data(), recording.size() / features, features), options,
                  {threads})) {
    found.emplace_back(match.distance, match.start);
  }
  return found;
}

/// Adds what real recordings have: flat stretches, spikes, a large offset, or odd units.
void roughen(Random& random, Values& recording, bool standardize) {
  const auto place = [&] { return random.below(static_cast<std::uint32_t>(recording.size())); };
  if (random.below(2) == 0) {
    const std::size_t first = place();
    std::fill_n(&recording[first], std::min<std::size_t>(recording.size() - first, 300), 0.1);
  }
  if (random.below(3) == 0) recording[place()] = 1e15;
  const std::uint32_t kind = standardize ? random.below(8) : 3;
  for (double& value : recording) {
    value = kind == 0   ? value + 1e12
            : kind == 1 ? value * 1e-200
            : kind == 2 ? value * 1e200
                        : value;
  }
}

TEST(SeriesSearch, AgreesWithMeasuringEveryWindow) {
  for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Texture texture = random_texture(random);
    const std::size_t features = seed % 4 == 0 ? 2 + random.below(2) : 1;
    const std::size_t length = 1 + random.below(seed % 3 == 0 ? 9 : 80);
    const std::size_t samples = length + random.below(seed % 25 == 0 ? 30'000 : 900);
    const std::size_t k =
        std::min<std::size_t>(seed % 2 == 0 ? 1 : 1 + random.below(30), samples / length);
    const SearchOptions options{k, random_band(random), random.below(4) > 0};
    Values recording = random_values(random, texture, samples, features);
    roughen(random, recording, options.standardize);
    const Values query = seed % 7 == 0 ? Values(length * features, 0.1)
                                       : random_values(random, texture, length, features);
    const Found expected = search_every_window(query, recording, features, options);
    for_each_simd_target([&] {
      for (const unsigned threads : {1U, 3U}) {
        ASSERT_EQ(search_in(query, recording, options, features, threads), expected);
      }
    });
  }
}

TEST(SeriesSearch, StandardizesAsDefined) {
  for_each_simd_target([] {
    for (const auto& [unit, offset] :
         {std::pair(1.0, 0.0), {1.0, 1e15}, {1e-300, 0.0}, {1e307, 0.0}}) {
      // The first feature has mean 5 and population deviation 2.
      const Values steps{2, 4, 4, 4, 5, 5, 7, 9};
      Values values;
      for (const double step : steps) values.insert(values.end(), {step * unit + offset, 0.1});
      const Values result = standardized(values.data(), steps.size(), 2);
      for (std::size_t at = 0; at < steps.size(); ++at) {
        EXPECT_NEAR(result[2 * at], (steps[at] - 5) / 2, 1e-14);
        EXPECT_EQ(result[2 * at + 1], 0);
      }
    }
  });
}

TEST(SeriesSearch, KeepsItsDigitsAtTheEndOfALongRecordingWithAnOffset) {
  Random random(5);
  Values recording(10'000'000);
  double level = 0;
  for (double& value : recording) value = level += random.below(201) - 100.0;
  const Values query(recording.end() - 64, recording.end());
  for (double& value : recording) value += 1e14;
  EXPECT_EQ(search_in(query, recording, {.band = 3}, 1, 2), (Found{{0, 9'999'936}}));
}

TEST(SeriesSearch, KeepsWhatALaterMatchMayUncover) {
  // The windows at 0 and 2 are the best two until that at 1 overlaps both.
  const SearchOptions two{.k = 2, .band = 0, .standardize = false};
  EXPECT_EQ(search_in({0, 0}, {1, 0, 0, 1, 9, 3, 4}, two), (Found{{0, 1}, {5, 5}}));
  EXPECT_EQ(search_in({0, 0}, {1, 0, 0, 1}, two), (Found{{0, 1}}));
}

TEST(SeriesSearch, NamesWhatIsWrong) {
  const double hole = std::numeric_limits<double>::quiet_NaN();
  EXPECT_ERROR(search_in({1, 2, 3}, {1, 2}), "the query has 3 samples, but the recording only 2");
  EXPECT_ERROR(search_in({1, 2}, {1, 2, 3}, {.k = 2}), "room for only 1");
  EXPECT_ERROR(search_in({1, 2}, {1, 2, hole}), "sample 2, feature 0 of the recording is NaN");
  EXPECT_ERROR(search_in({1, hole}, {1, 2, 3}), "of the query is NaN");
  EXPECT_ERROR(search_in({}, {1}), "the query is empty");
  EXPECT_ERROR(search_in({1}, {1e200}, {.standardize = false}), "too large");
}

}  // namespace
}  // namespace gridsolve::test
