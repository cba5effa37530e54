#include "gridsolve/series.hpp"

#include <gtest/gtest.h>

#include "series/random_series.hpp"

namespace gridsolve::test {
namespace {

TEST(Threads, ManySeries) {
  Random random(1);
  OwnedCollection xs;
  for (int i = 0; i < 40; ++i) xs.add(random_values(random, Texture::walk, 150 + i, 1));
  const std::vector<double> recording = random_values(random, Texture::walk, 50'000, 1);
  const auto answers = [&](unsigned threads) {
    const Execution execution{threads, [](double) {}};
    std::vector<double> all(std::size_t{40} * 40);
    dtw_matrix(xs.views, all, {}, execution);
    for (const std::size_t count : {1U, 40U}) {
      std::vector<double> distances(3 * count);
      std::vector<std::int64_t> indices(3 * count);
      dtw_nearest(Collection(xs.views).first(count), xs.views, 3, distances, indices, {},
                  execution);
      all.insert(all.end(), distances.begin(), distances.end());
    }
    for (const Match match : dtw_search(
             xs.views[0], grid_view(recording.data(), recording.size(), 1), {5, 8}, execution)) {
      all.push_back(match.distance);
    }
    return all;
  };
  EXPECT_EQ(answers(4), answers(1));
}

}  // namespace
}  // namespace gridsolve::test
