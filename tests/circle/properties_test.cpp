#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <vector>

#include "circle/pictures.hpp"
#include "gridsolve/circle.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

constexpr std::array lattice_models{CircleModel::corner, CircleModel::pixel};

Picture mask_up_to(Random& random, int rows, int columns) {
  const int row_count = between(random, 1, rows);
  return random_mask(random, row_count, between(random, 1, columns));
}

/// Patches of a few labels that touch, lie apart, and leave some background.
Picture random_labels(Random& random, int rows, int columns) {
  Picture labels = mask_up_to(random, rows, columns);
  for (const int step : {1, -5}) {
    const Picture layer = random_mask(random, labels.rows, labels.columns);
    for (std::size_t cell = 0; cell < labels.cells.size(); ++cell)
      labels.cells[cell] += step * layer.cells[cell];
  }
  labels.cells[random.below(labels.cells.size())] = 0;
  return labels;
}

std::set<int> labels_of(const Picture& labels) {
  std::set<int> values(labels.cells.begin(), labels.cells.end());
  values.erase(0);
  return values;
}

template <class Real, class Write>
void expect_map(const std::vector<double>& expected, const Write& write) {
  std::vector<Real> radii(expected.size(), -1);
  write(radii.data());
  for (std::size_t site = 0; site < radii.size(); ++site) {
    ASSERT_NEAR(radii[site], expected[site],
                4 * std::numeric_limits<Real>::epsilon() * expected[site])
        << site;
  }
}

void check_against_geometry(const Picture& mask, const CircleOptions& options) {
  const Geometry geometry(mask, options);
  const std::vector<double> radii = geometry.map();
  const std::vector<Circle> largest = geometry.pack(1);
  for_each_simd_target([&] {
    expect_same_discs(as_list(largest_circle(mask.view(), options)), largest);
    const auto write = [&](auto* out) { distance_map(mask.view(), out, options); };
    expect_map<double>(radii, write);
    expect_map<float>(radii, write);
  });
}

/// Each disc must fit exactly, and none that is larger may fit anywhere.
void expect_true_packing(const Picture& mask, const CircleOptions& options,
                         const std::vector<Circle>& discs) {
  Geometry geometry(mask, options);
  const double margin = 1e-7 * std::max(options.pixel_size.width, options.pixel_size.height);
  for (const Circle& disc : discs) {
    ASSERT_NEAR(geometry.room(disc.x, disc.y), disc.radius, 1e-9);
    ASSERT_FALSE(geometry.fits_anywhere(disc.radius + margin, 1e-8))
        << testing::PrintToString(disc);
    geometry.place(disc);
  }
}

TEST(CircleProperties, SmallMasksMatchGeometry) {
  for_seeds(600, [](Random& random) {
    const Picture mask = mask_up_to(random, 12, 12);
    for (const CircleModel model : lattice_models)
      check_against_geometry(mask, random_options(random, model));
  });
}

TEST(CircleProperties, MasksOfSeveralTilesMatchGeometry) {
  for_seeds(60, [](Random& random) {
    const std::array<int, 3> rows{70, 6, 600};
    const int most_rows = rows[random.below(rows.size())];
    const Picture mask = mask_up_to(random, most_rows, 10000 / most_rows);
    for (const CircleModel model : lattice_models)
      check_against_geometry(mask, random_options(random, model));
  });
}

TEST(CircleProperties, LongEmptyStretchesMatchGeometry) {
  for_seeds(40, [](Random& random) {
    const int rows = random.below(4) == 0 ? 34 : between(random, 1, 3);
    Picture mask(rows, between(random, 500, 2100));
    for (int left = between(random, 1, 5); left > 0; --left)
      mask.cells[random.below(mask.cells.size())] = 0;
    CircleOptions options = random_options(random, lattice_models[random.below(2)]);
    options.border = Border::open;
    check_against_geometry(mask, options);
    options.model = CircleModel::exact;
    const Circle disc = *largest_circle(mask.view(), options);
    EXPECT_NEAR(Geometry(mask, options).room(disc.x, disc.y), disc.radius, 1e-7);
    const Picture turned = drawn(mask.columns, rows, [&](int x, int y) { return mask.at(y, x); });
    std::swap(options.pixel_size.width, options.pixel_size.height);
    EXPECT_NEAR(largest_circle(turned.view(), options)->radius, disc.radius, 1e-7);
  });
}

// Near ties along a curve make the sweep erode with its largest discs, which a packing never does.
TEST(CircleProperties, ExactDiscsInRingsMatchAPackingsFirst) {
  for_seeds(24, [](Random& random) {
    const int period = between(random, 66, 130);
    const int centre = between(random, -300, 400);
    const Picture mask = drawn(400, 450, [&](int x, int y) {
      return static_cast<int>(std::hypot(x - centre, y - 200)) % period >= 2;
    });
    const CircleOptions options{CircleModel::exact};
    const std::vector<Circle> first = pack_circles(mask.view(), {2}, options);
    for_each_simd_target(
        [&] { expect_same_discs(as_list(largest_circle(mask.view(), options)), {first[0]}); });
  });
}

// The distance map shares no pruning with the search, and the tests above vouch for it.
TEST(CircleProperties, LargeMasksPeakWhereTheirMapDoes) {
  for_seeds(60, [](Random& random) {
    const Picture mask = mask_up_to(random, 700, 700);
    const CircleOptions options = random_options(random, lattice_models[random.below(2)]);
    const MapShape shape = distance_map_shape(mask.view(), options.model);
    std::vector<double> radii(shape.rows * shape.columns);
    distance_map(mask.view(), radii.data(), options);
    const auto peak = std::max_element(radii.begin(), radii.end());
    const std::size_t row = (peak - radii.begin()) / shape.columns;
    const std::size_t column = (peak - radii.begin()) % shape.columns;
    std::vector<Circle> expected;
    if (*peak > 0) expected.push_back({1.0 * column, 1.0 * row, *peak, *peak * *peak});
    for_each_simd_target(
        [&] { expect_same_discs(as_list(largest_circle(mask.view(), options)), expected); });
  });
}

TEST(CircleProperties, ExactDiscsCannotBeBeaten) {
  for_seeds(200, [](Random& random) {
    const Picture mask =
        random.below(8) == 0 ? mask_up_to(random, 50, 100) : mask_up_to(random, 10, 10);
    const CircleOptions options = random_options(random, CircleModel::exact);
    const std::vector<Circle> discs = as_list(largest_circle(mask.view(), options));
    ASSERT_EQ(discs.size(), labels_of(mask).size());
    expect_true_packing(mask, options, discs);
    for_each_simd_target([&] { EXPECT_EQ(as_list(largest_circle(mask.view(), options)), discs); });
  });
}

// On a grid twice as fine, `corner` tries every centre on a half cell. Where it finds the same
// radius, no tie may come before the exact one.
TEST(CircleProperties, ExactDiscsFollowTheTieRule) {
  int ties = 0;
  for_seeds(200, [&](Random& random) {
    const Picture mask = mask_up_to(random, 150, 150);
    CircleOptions options = random_options(random, CircleModel::exact);
    const auto exact = largest_circle(mask.view(), options);
    options.model = CircleModel::corner;
    const Picture fine =
        drawn(2 * mask.rows, 2 * mask.columns, [&](int x, int y) { return mask.at(x / 2, y / 2); });
    const auto halves = largest_circle(fine.view(), options);
    ASSERT_EQ(exact.has_value(), halves.has_value());
    if (!exact || exact->radius > halves->radius / 2 + 1e-9) return;
    ++ties;
    EXPECT_NEAR(exact->radius, halves->radius / 2, 1e-9);
    EXPECT_LE(std::pair(exact->y, exact->x), std::pair(halves->y / 2, halves->x / 2));
  });
  EXPECT_GT(ties, 40);
}

// A packing finds its first disc without the sweep, and turning the mask changes every strike.
TEST(CircleProperties, LargeExactDiscsDoNotDependOnTheWayToThem) {
  for_seeds(60, [](Random& random) {
    const Picture mask = mask_up_to(random, 600, 600);
    CircleOptions options = random_options(random, CircleModel::exact);
    const std::vector<Circle> discs = pack_circles(mask.view(), {2}, options);
    if (discs.empty()) return;
    EXPECT_NEAR(Geometry(mask, options).room(discs[0].x, discs[0].y), discs[0].radius, 1e-9);
    for_each_simd_target(
        [&] { expect_same_discs(as_list(largest_circle(mask.view(), options)), {discs[0]}); });
    const Picture turned =
        drawn(mask.columns, mask.rows, [&](int x, int y) { return mask.at(y, mask.rows - 1 - x); });
    std::swap(options.pixel_size.width, options.pixel_size.height);
    EXPECT_NEAR(largest_circle(turned.view(), options)->radius, discs[0].radius, 1e-7);
  });
}

TEST(CircleProperties, CornerPackingsMatchGeometry) {
  for_seeds(120, [](Random& random) {
    const bool large = random.below(6) == 0;
    const Picture mask = large ? mask_up_to(random, 80, 140) : mask_up_to(random, 20, 20);
    const CircleOptions options = random_options(random, CircleModel::corner);
    const Packing packing = large ? Packing{150} : Packing{};
    const std::vector<Circle> expected =
        Geometry(mask, options).pack(packing.count.value_or(SIZE_MAX));
    for_each_simd_target(
        [&] { expect_same_discs(pack_circles(mask.view(), packing, options), expected); });
    if (expected.empty()) return;
    const double least = expected[random.below(expected.size())].radius;
    std::vector<Circle> wide = expected;
    while (wide.back().radius < least - Geometry::tie) wide.pop_back();
    expect_same_discs(pack_circles(mask.view(), {packing.count, least}, options), wide);
  });
}

TEST(CircleProperties, ExactPackingsCannotBeBeaten) {
  for_seeds(50, [](Random& random) {
    const Picture mask =
        random.below(10) == 0 ? mask_up_to(random, 40, 70) : mask_up_to(random, 6, 6);
    const CircleOptions options = random_options(random, CircleModel::exact);
    const Packing packing{mask.cells.size() > 36 ? 6 : 50};
    const std::vector<Circle> discs = pack_circles(mask.view(), packing, options);
    ASSERT_EQ(discs.size(), labels_of(mask).size() * *packing.count);
    expect_true_packing(mask, options, discs);
    if (!discs.empty())
      expect_same_discs(as_list(largest_circle(mask.view(), options)), {discs[0]});
    for_each_simd_target([&] { EXPECT_EQ(pack_circles(mask.view(), packing, options), discs); });
  });
}

/// Each region must get what it would get as a mask of its own.
template <class Solve>
void check_regions(const Picture& labels, Random& random, const Solve& solve) {
  const CircleOptions options = random_options(random, static_cast<CircleModel>(random.below(3)));
  std::optional<Packing> packing;
  if (options.model != CircleModel::pixel && random.below(2) == 0)
    packing = Packing{between(random, 1, 5)};
  std::vector<RegionCircles> expected;
  for (const int label : labels_of(labels)) {
    const Picture mask = labels.only(label);
    expected.push_back({label, packing ? pack_circles(mask.view(), *packing, options)
                                       : as_list(largest_circle(mask.view(), options))});
  }
  for_each_simd_target([&] {
    const std::vector<RegionCircles> actual = solve(options, packing);
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t region = 0; region < actual.size(); ++region) {
      ASSERT_EQ(actual[region].label, expected[region].label);
      expect_same_discs(actual[region].circles, expected[region].circles);
    }
  });
}

TEST(CircleProperties, EachLabelIsAMaskOfItsOwn) {
  for_seeds(200, [](Random& random) {
    const Picture labels =
        random.below(4) == 0 ? random_labels(random, 150, 150) : random_labels(random, 12, 12);
    check_regions(labels, random, [&](const CircleOptions& options, const auto& packing) {
      return circles_by_label(labels.view(), options, packing);
    });
  });
}

TEST(CircleProperties, LabelsThatFillLittleOfTheirWindowsAreMasksOfTheirOwn) {
  for_seeds(18, [](Random& random) {
    const int width = between(random, 1, 7);
    const int kind = between(random, 0, 2);
    const Picture labels = drawn(between(random, 150, 260), 260, [&](int x, int y) {
      if (kind == 0) return random.below(40) == 0 ? 0 : (x + y) / width % 60 - 55;
      if (kind == 1) return static_cast<int>(std::hypot(x - 90, y - 100)) / width % 25 - 20;
      return static_cast<int>(Random(x / width, y / width).below(30)) - 26;
    });
    const Picture few = drawn(labels.rows, labels.columns,
                              [&](int x, int y) { return std::max(labels.at(x, y), 0); });
    check_regions(few, random, [&](const CircleOptions& options, const auto& packing) {
      return circles_by_label(few.view(), options, packing);
    });
  });
}

TEST(CircleProperties, PackingsOnVeryTallCellsMatchGeometry) {
  for_seeds(10, [](Random& random) {
    const int wall = between(random, 0, 5);
    const Picture mask = drawn(between(random, 3, 45), 700, [&](int x, int y) {
      return x > wall * (y / 7) && random.below(9000) != 0;
    });
    const CircleOptions options{.pixel_size = {1, 50.0 * between(random, 1, 20)}};
    expect_same_discs(pack_circles(mask.view(), {8}, options), Geometry(mask, options).pack(8));
  });
}

TEST(CircleProperties, EachComponentIsAMaskOfItsOwn) {
  for_seeds(200, [](Random& random) {
    const Picture mask =
        random.below(4) == 0 ? mask_up_to(random, 40, 140) : mask_up_to(random, 12, 12);
    check_regions(reference::components(mask), random,
                  [&](const CircleOptions& options, const auto& packing) {
                    return circles_by_component(mask.view(), options, packing);
                  });
  });
}

TEST(CircleProperties, TheMapOfLabelsJoinsTheirOwnMaps) {
  for_seeds(100, [](Random& random) {
    const Picture labels = random_labels(random, 20, random.below(4) == 0 ? 100 : 12);
    const CircleOptions options = random_options(random, lattice_models[random.below(2)]);
    const MapShape shape = distance_map_shape(labels.view(), options.model);
    std::vector<double> expected(shape.rows * shape.columns);
    for (const int label : labels_of(labels)) {
      const std::vector<double> own = Geometry(labels.only(label), options).map();
      for (std::size_t site = 0; site < own.size(); ++site) expected[site] += own[site];
    }
    for_each_simd_target([&] {
      const auto write = [&](auto* out) { distance_map_by_label(labels.view(), out, options); };
      expect_map<double>(expected, write);
      expect_map<float>(expected, write);
    });
  });
}

// Large enough for every stage to have several tasks.
TEST(CircleProperties, ThreadsChangeNothing) {
  for_seeds(4, [](Random& random) {
    const Picture patch = random_mask(random, 150, 190);
    const Picture mask =
        drawn(2100, 2100, [&](int x, int y) { return patch.at(x % 190, y % 150); });
    const Picture labels =
        drawn(800, 900, [&](int x, int y) { return mask.at(x, y) * (x / 70 + y / 50); });
    CircleOptions options = random_options(random, CircleModel::corner);
    const auto answers = [&](unsigned threads) {
      options.execution.threads = threads;
      std::vector<RegionCircles> all;
      for (const CircleModel model :
           {CircleModel::exact, CircleModel::pixel, CircleModel::corner}) {
        options.model = model;
        all.push_back({0, as_list(largest_circle(mask.view(), options))});
        for (const auto& region : circles_by_label(labels.view(), options)) all.push_back(region);
      }
      for (const auto& region : circles_by_component(labels.view(), options)) all.push_back(region);
      all.push_back({0, pack_circles(labels.view(), {5}, options)});
      std::vector<float> radii(labels.cells.size() + labels.rows + labels.columns + 1);
      distance_map(labels.view(), radii.data(), options);
      return std::pair(all, radii);
    };
    const auto expected = answers(1);
    unsigned threads = 2;
    for_each_simd_target([&] {
      EXPECT_TRUE(answers(threads) == expected) << threads << " threads";
      threads = 2 * threads - 1;
    });
  });
}

}  // namespace
}  // namespace gridsolve::test
