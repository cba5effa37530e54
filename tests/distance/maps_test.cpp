#include "gridsolve/maps.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <utility>

#include "gridsolve/error.hpp"
#include "support/random_blocks.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

/// Calls `solve(view, options)` with the types for a mask or for a volume, whichever `block` is.
template <class Solve>
void solve_block(const Block& block, const SphereOptions& options, const Solve& solve) {
  if (!block.flat) return solve(block.view(), options);
  const PixelSize size{options.voxel_size.width, options.voxel_size.height};
  solve(block.view().plane(0),
        CircleOptions{options.model, options.border, size, options.execution});
}

template <class Real>
void expect_values(const std::vector<Real>& actual, const std::vector<double>& expected) {
  for (std::size_t site = 0; site < actual.size(); ++site) {
    if (actual[site] == expected[site]) continue;
    const double error = 4 * std::numeric_limits<Real>::epsilon() * std::abs(expected[site]);
    ASSERT_TRUE(std::isfinite(error));
    ASSERT_NEAR(actual[site], expected[site], error) << site;
  }
}

/// Checks `write(view, map, options)` in both precisions, on every instruction set.
template <class Write>
void expect_written(const Block& block, const SphereOptions& options,
                    const std::vector<double>& expected, const Write& write) {
  for_each_simd_target([&] {
    std::vector<double> doubles(expected.size(), -1);
    std::vector<float> floats(expected.size(), -1);
    for (const MapSpan map : {MapSpan(doubles), MapSpan(floats)}) {
      solve_block(block, options,
                  [&](const auto& view, const auto& own) { write(view, map, own); });
    }
    expect_values(doubles, expected);
    expect_values(floats, expected);
  });
}

/// The sum of what `map_of` gives for each label as a mask of its own.
template <class MapOf>
std::vector<double> sum_over_labels(const Block& labels, const MapOf& map_of) {
  std::vector<double> sum = map_of(labels.grown(0));
  for (const int label : labels_in(labels)) {
    const std::vector<double> own = map_of(labels.only(label));
    std::transform(own.begin(), own.end(), sum.begin(), sum.begin(), std::plus());
  }
  return sum;
}

SphereOptions random_pixel_options(Random& random) {
  SphereOptions options = random_sphere_options(random);
  options.model = CircleModel::pixel;
  return options;
}

TEST(Maps, PlainAndSignedMapsMatchGeometry) {
  for_seeds(150, [](Random& random) {
    const Block mask = random_block(random, random.below(3) == 0);
    const SphereOptions options = random_sphere_options(random);
    std::vector<double> expected = Radii(mask, options).values;
    expect_written(mask, options, expected, [](auto&&... all) { distance_map(all...); });
    const Radii outside(mask.only(0), {options.model, Border::open, options.voxel_size});
    std::transform(expected.begin(), expected.end(), outside.values.begin(), expected.begin(),
                   std::minus());
    expect_written(mask, options, expected, [](auto&&... all) { signed_distance_map(all...); });
  });
}

TEST(Maps, TheMapOfLabelsJoinsTheirOwnMaps) {
  for_seeds(120, [](Random& random) {
    const Block labels = random_label_block(random, random.below(4) == 0);
    const SphereOptions options = random_sphere_options(random);
    expect_written(
        labels, options,
        sum_over_labels(labels, [&](const Block& mask) { return Radii(mask, options).values; }),
        [](auto&&... all) { distance_map_by_label(all...); });
  });
}

TEST(Maps, ThicknessMatchesItsDefinition) {
  for_seeds(70, [](Random& random) {
    const bool flat = random.below(3) == 0;
    const SphereOptions options = random_pixel_options(random);
    const auto thickness_of = [&](const Block& mask) { return Radii(mask, options).thickness(); };
    const Block mask = random_block(random, flat);
    expect_written(mask, options, thickness_of(mask),
                   [](auto&&... all) { local_thickness(all...); });
    const Block labels = random_label_block(random, flat);
    expect_written(labels, options, sum_over_labels(labels, thickness_of),
                   [](auto&&... all) { local_thickness_by_label(all...); });
  });
}

TEST(Maps, TheSummaryCountsFreeCells) {
  std::vector<double> diameters{0, 2, 6, 2, 2, 0};
  const ThicknessSummary summary = summarize_thickness(diameters);
  EXPECT_EQ(summary.histogram, (std::vector<ThicknessCount>{{2, 3}, {6, 1}}));
  EXPECT_EQ(std::tuple(summary.mean, summary.deviation, summary.max),
            std::tuple(3, std::sqrt(3), 6));
  EXPECT_EQ(summarize_thickness(std::span(diameters.data(), 1)).mean, 0);
}

Sphere as_peak(const Sphere& sphere) {
  return sphere;
}

Sphere as_peak(const Circle& circle) {
  return {std::llround(circle.x), std::llround(circle.y), 0, circle.radius, circle.radius_squared};
}

TEST(Maps, PeaksMatchTheirDefinition) {
  for_seeds(150, [](Random& random) {
    const Block mask = random_block(random, random.below(3) == 0);
    const SphereOptions options = random_sphere_options(random);
    std::vector<Sphere> expected = Radii(mask, options).peaks();
    PeakLimits limits;
    if (!expected.empty() && random.below(2) == 0) {
      limits = {between(random, 1, 6), expected[random.below(expected.size())].radius};
      while (expected.size() > limits.count ||
             reference::is_shorter(expected.back().radius, *limits.min_radius)) {
        expected.pop_back();
      }
    }
    for_each_simd_target([&] {
      std::vector<Sphere> peaks;
      solve_block(mask, options, [&](const auto& view, const auto& own) {
        for (const auto& peak : clearance_peaks(view, limits, own)) peaks.push_back(as_peak(peak));
      });
      expect_same_spheres(peaks, expected);
    });
  });
}

TEST(Maps, IndicesNameTheSameNearestBlockedCellOnEveryInstructionSet) {
  for_seeds(120, [](Random& random) {
    const Block mask = random_block(random, random.below(3) == 0);
    const VoxelSize size = random_sphere_options(random).voxel_size;
    const std::vector<double> expected =
        Radii(mask, {CircleModel::pixel, Border::open, size}).values;
    const std::size_t cells = expected.size();
    std::vector<std::int32_t> first;
    for_each_simd_target([&] {
      std::vector<double> distances(cells);
      std::vector<std::int32_t> indices(3 * cells);
      if (mask.flat) {
        distance_transform(mask.view().plane(0), distances, {&indices[cells], 2 * cells},
                           {size.width, size.height});
      } else {
        distance_transform(mask.view(), distances, indices, size);
      }
      expect_values(distances, expected);
      for (const Place cell : places_in(mask.size)) {
        const int index = mask.index(cell);
        const Place nearest{indices[2 * cells + index], indices[cells + index], indices[index]};
        ASSERT_TRUE(mask.has(nearest) && mask[nearest] == 0);
        distances[index] = reference::way_between(cell, nearest, size);
      }
      expect_values(distances, expected);
      if (first.empty()) first = indices;
      EXPECT_EQ(indices, first);
    });
  });
}

TEST(Maps, ThreePassesOverABlockMakeTheMap) {
  for_seeds(100, [](Random& random) {
    const Block cells = random_label_block(random, false);
    const SphereOptions options = random_pixel_options(random);
    const auto labels = random.below(2) == 0 ? std::optional(cells.view()) : std::nullopt;
    std::vector<double> expected(cells.cells.size());
    labels ? distance_map_by_label(*labels, expected, options)
           : distance_map(cells.view(), expected, options);
    std::vector<double> block;
    block.reserve(cells.cells.size());
    for (const int cell : cells.cells) block.push_back(cell == 0 ? 0 : INFINITY);
    for (const Axis axis : {Axis::z, Axis::y, Axis::x})
      distance_pass(block, cells.view().shape, axis, options, labels);
    expect_values(block, expected);
  });
}

TEST(Maps, DetailsCountEachRegionsCells) {
  for_seeds(100, [](Random& random) {
    const Block labels = random_label_block(random, random.below(2) == 0);
    const auto details_of = [](const Block& regions) {
      std::vector<RegionDetails> all;
      for (const int label : labels_in(regions)) {
        RegionDetails& details = all.emplace_back(RegionDetails{label});
        for (const Place cell : places_in(regions.size)) {
          if (regions[cell] != label) continue;
          ++details.cells;
          for (int axis = 0; axis < (regions.flat ? 2 : 3); ++axis) {
            details.touches_border |= cell[axis] == 0 || cell[axis] == regions.size[axis] - 1;
          }
        }
      }
      return all;
    };
    solve_block(labels, {}, [&](const auto& view, const auto& options) {
      EXPECT_EQ(details_by_label(view, options), details_of(labels));
      EXPECT_EQ(details_by_component(view), details_of(reference::components(labels)));
    });
  });
}

TEST(Maps, WithNothingBlockedAnOpenBorderIsInfinitelyFar) {
  const Block free = Block{{3, 2, 2}}.only(0);
  const SphereOptions open{CircleModel::pixel, Border::open};
  const std::vector<double> infinite(12, INFINITY);
  std::vector<double> radii(12);
  std::vector<std::int32_t> indices(36);
  EXPECT_THROW(distance_map(free.view(), radii, open), NoAnswer);
  EXPECT_THROW(distance_map_by_label(free.view(), radii, open), NoAnswer);
  EXPECT_THROW(local_thickness(free.view(), radii, open), NoAnswer);
  distance_transform(free.view(), radii, indices);
  EXPECT_EQ(radii, infinite);
  EXPECT_EQ(indices, std::vector<std::int32_t>(36, -1));
  expect_written(free, open, infinite, [](auto&&... all) { signed_distance_map(all...); });
}

TEST(Maps, AnOutputOfTheWrongSizeIsRefused) {
  const Block mask{{3, 2, 2}};
  std::vector<double> radii(12);
  std::vector<std::int32_t> indices(24);
  EXPECT_THROW(distance_map(mask.view(), radii), Error);
  EXPECT_THROW(distance_transform(mask.view(), radii, indices), Error);
  EXPECT_THROW(distance_pass(radii, {2, 2, 2}, Axis::z), Error);
  EXPECT_THROW((void)clearance_peaks(mask.view(), {.min_radius = -1}), Error);
}

// Large enough for every stage to have several tasks.
TEST(Maps, ThreadsChangeNothingAndProgressRisesAndCanCancel) {
  struct Cancelled {};
  for_seeds(3, [](Random& random) {
    const Block mask = random_cells(random, {{90, 80, 70}});
    SphereOptions options = random_pixel_options(random);
    std::vector<double> map(mask.cells.size());
    const std::vector<std::function<void()>> calls{
        [&] { distance_map(mask.view(), map, options); },
        [&] { signed_distance_map(mask.view(), map, options); },
        [&] { distance_map_by_label(mask.view(), map, options); },
        [&] { local_thickness(mask.view(), map, options); },
        [&] {
          for (const Sphere& peak : clearance_peaks(mask.view(), {}, options))
            map[peak.z] += peak.radius;
        }};
    for (const auto& call : calls) {
      std::vector<double> shares;
      const std::vector<double> before = map;
      options.execution = {1, [&](double share) { shares.push_back(share); }};
      call();
      EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end(),
                                 [](double a, double b) { return a < b - 1e-12; }));
      EXPECT_NEAR(shares.back(), 1, 1e-12);
      const std::vector<double> expected = std::exchange(map, before);
      options.execution = {3};
      call();
      EXPECT_TRUE(map == expected);
      options.execution = {1, [](double share) {
                             if (share > 0.5) throw Cancelled();
                           }};
      EXPECT_THROW(call(), Cancelled);
    }
  });
}

}  // namespace
}  // namespace gridsolve::test
