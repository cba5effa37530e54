#include "gridsolve/sphere.hpp"

#include <gtest/gtest.h>

#include "gridsolve/error.hpp"
#include "gridsolve/maps.hpp"
#include "support/random_blocks.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

std::vector<Sphere> listed(const std::optional<Sphere>& sphere) {
  return sphere ? std::vector{*sphere} : std::vector<Sphere>();
}

std::vector<Sphere> naive_largest(const Block& mask, const SphereOptions& options) {
  std::vector<Sphere> peaks = Radii(mask, options).peaks();
  peaks.resize(std::min<std::size_t>(peaks.size(), 1));
  return peaks;
}

void expect_regions(const Block& regions, const SphereOptions& options,
                    const std::function<std::vector<RegionSphere>()>& solve) {
  std::vector<std::pair<int, std::vector<Sphere>>> expected;
  for (const int label : labels_in(regions))
    expected.emplace_back(label, naive_largest(regions.only(label), options));
  for_each_simd_target([&] {
    const std::vector<RegionSphere> actual = solve();
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t region = 0; region < actual.size(); ++region) {
      ASSERT_EQ(actual[region].label, expected[region].first);
      expect_same_spheres(listed(actual[region].sphere), expected[region].second);
    }
  });
}

TEST(Sphere, SmallVolumesMatchGeometry) {
  for_seeds(250, [](Random& random) {
    const Block mask = random_block(random, false);
    const SphereOptions options = random_sphere_options(random);
    const std::vector<Sphere> expected = naive_largest(mask, options);
    for_each_simd_target(
        [&] { expect_same_spheres(listed(largest_sphere(mask.view(), options)), expected); });
  });
}

// The peaks share no pruning with the search, and the tests of the maps vouch for them.
TEST(Sphere, InLargeVolumesItIsTheFirstPeakOnAnyThreads) {
  for_seeds(60, [](Random& random) {
    const Block mask = random_cells(
        random, {{between(random, 20, 140), between(random, 20, 70), between(random, 20, 140)}});
    SphereOptions options = random_sphere_options(random);
    const std::vector<Sphere> expected = clearance_peaks(mask.view(), {1}, options);
    for_each_simd_target([&] {
      options.execution.threads = between(random, 1, 4);
      expect_same_spheres(listed(largest_sphere(mask.view(), options)), expected);
    });
  });
}

TEST(Sphere, EachLabelIsAVolumeOfItsOwn) {
  for_seeds(150, [](Random& random) {
    const Block labels = random_label_block(random, false);
    const SphereOptions options = random_sphere_options(random);
    expect_regions(labels, options, [&] { return spheres_by_label(labels.view(), options); });
  });
}

TEST(Sphere, EachComponentIsAVolumeOfItsOwn) {
  for_seeds(60, [](Random& random) {
    const Block mask = random_block(random, false);
    const SphereOptions options = random_sphere_options(random);
    expect_regions(reference::components(mask), options,
                   [&] { return spheres_by_component(mask.view(), options); });
  });
}

TEST(Sphere, BitsAndAnyOrderOfAxesInMemoryGiveTheSame) {
  for_seeds(40, [](Random& random) {
    const Block labels = random_label_block(random, false);
    const SphereOptions options = random_sphere_options(random);
    Block turned{{labels.size[2], labels.size[1], labels.size[0]}};
    BitVolume bits(labels.view().shape);
    for (const auto [x, y, z] : places_in(labels.size)) {
      turned.cells[turned.index({z, y, x})] = labels[{x, y, z}];
      bits.set_free(z, y, x, labels[{x, y, z}] != 0);
    }
    VolumeView view = turned.view();
    view.shape = bits.shape();
    std::swap(view.plane_stride, view.column_stride);
    EXPECT_EQ(largest_sphere(view, options), largest_sphere(labels.view(), options));
    EXPECT_EQ(largest_sphere(bits, options), largest_sphere(labels.view(), options));
    EXPECT_EQ(spheres_by_label(view, options), spheres_by_label(labels.view(), options));
  });
}

TEST(Sphere, WhatHasNoMeaningOrIsPastALimitIsRefused) {
  const Block free = Block{{2, 2, 2}}.only(0);
  EXPECT_THROW((void)largest_sphere(free.view(), {CircleModel::exact}), Error);
  EXPECT_THROW((void)largest_sphere(free.view(), {.border = Border::open}), NoAnswer);
  EXPECT_THROW((void)largest_sphere(free.view(), {.voxel_size = {1, 1, 0}}), Error);
  EXPECT_THROW((void)largest_sphere(VolumeView{.shape = {2, 0, 2}}), Error);
  EXPECT_THROW((void)largest_sphere(VolumeView{.shape = {4000, 4000, 4000}}), Error);
  EXPECT_THROW(BitVolume(BitMask(5, 2), 2), Error);
  const double half = 0.5;
  EXPECT_THROW((void)spheres_by_label(volume_view(&half, {1, 1, 1})), Error);
}

}  // namespace
}  // namespace gridsolve::test
