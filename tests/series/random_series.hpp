#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/random.hpp"
#include "gridsolve/series.hpp"

namespace gridsolve::test {

/// Walks suit the bounds, noise defeats them, and few levels make ties.
enum class Texture { walk, noise, levels };

inline Texture random_texture(Random& random) {
  return static_cast<Texture>(random.below(3));
}

inline std::vector<double> random_values(Random& random, Texture texture, std::size_t samples,
                                         std::size_t features) {
  std::vector<double> values(samples * features);
  for (std::size_t at = 0; at < values.size(); ++at) {
    const double before = texture == Texture::walk && at >= features ? values[at - features] : 0;
    values[at] = texture == Texture::levels ? 1 + random.below(2) : before + random.unit() - 0.5;
  }
  return values;
}

inline std::optional<Band> random_band(Random& random) {
  const auto kind = random.below(4);
  if (kind == 0) return std::nullopt;
  if (kind == 1) return Band(std::to_string(random.below(40)) + "%");
  return Band(random.below(kind == 2 ? 3 : 20));
}

/// Series and the views of them.
struct OwnedCollection {
  std::vector<Grid> grids;
  std::vector<GridView> views;

  void add(std::vector<double> values, std::size_t features = 1) {
    const std::size_t samples = values.size() / features;
    views.push_back(grids.emplace_back(make_grid(std::move(values), samples, features)).view);
  }
};

/// Two collections, and how to measure them.
struct RandomCollections {
  explicit RandomCollections(std::uint64_t seed, std::uint32_t most_series) {
    Random random(seed);
    options = {static_cast<Metric>(seed % 5), random_band(random)};
    const Texture texture = random_texture(random);
    const std::size_t features = random.below(2) == 0 ? 1 : 2 + random.below(4);
    const std::uint32_t shortest = 1 + random.below(random.below(2) == 0 ? 6 : 70);
    const std::uint32_t variety = random.below(2) == 0 ? 1 : 30;
    for (OwnedCollection* collection : {&xs, &ys}) {
      const std::uint32_t offset = variety == 1 && seed % 3 == 0 ? random.below(9) : 0;
      for (auto left = 1 + random.below(collection == &xs ? 9 : most_series); left > 0; --left) {
        const std::size_t samples = shortest + offset + random.below(variety);
        collection->add(random_values(random, texture, samples, features), features);
      }
    }
  }

  OwnedCollection xs;
  OwnedCollection ys;
  DistanceOptions options;
};

inline double total_of_dtw(const GridView& a, const GridView& b, const DistanceOptions& options) {
  RouteOptions route;
  if (options.band) route.window = *options.band;
  return std::get<double>(dtw(a, b, options.metric, route, {1}).total);
}

/// The message of the `Error` that `call` throws.
template <class Call>
std::string error_of(const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace gridsolve::test

#define EXPECT_ERROR(call, part)                    \
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, \
                      ::gridsolve::test::error_of([&] { static_cast<void>(call); }))
