#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "circle/pictures.hpp"
#include "core/free_bits.hpp"
#include "gridsolve/circle.hpp"
#include "gridsolve/error.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve::test {
namespace {

Picture typed(const std::vector<std::string>& rows) {
  return drawn(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()),
               [&](int x, int y) { return rows[y][x] - '0'; });
}

Circle circle(double x, double y, double squared) {
  return {x, y, std::sqrt(squared), squared};
}

void expect_largest(const Picture& mask, const std::optional<Circle>& expected,
                    const CircleOptions& options = {}) {
  for_each_simd_target([&] { EXPECT_EQ(largest_circle(mask.view(), options), expected); });
}

template <class Call>
void expect_refusal(const std::string& words, const Call& call) {
  try {
    (void)call();
    ADD_FAILURE() << "no error about: " << words;
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
  }
}

constexpr CircleModel corner = CircleModel::corner;
constexpr CircleModel pixel = CircleModel::pixel;
constexpr CircleModel exact = CircleModel::exact;

TEST(CircleCases, TheContestsExamples) {
  expect_largest(typed({"011110", "111110", "011111", "111111", "011110"}), circle(3, 2, 4));
  expect_largest(typed({"010", "101", "010"}), std::nullopt);
}

TEST(CircleCases, NothingBlocked) {
  const Picture mask(4, 4);
  expect_largest(mask, circle(2, 2, 4));
  std::vector<double> radii(25);
  for (const CircleModel model : {corner, pixel, exact}) {
    const CircleOptions open{model, Border::open};
    EXPECT_THROW((void)largest_circle(mask.view(), open), NoAnswer);
    EXPECT_THROW((void)circles_by_label(mask.view(), open), NoAnswer);
    EXPECT_THROW((void)circles_by_component(mask.view(), open), NoAnswer);
    if (model != pixel) {
      EXPECT_THROW((void)pack_circles(mask.view(), {2}, open), NoAnswer);
    }
    if (model != exact) {
      EXPECT_THROW(distance_map(mask.view(), radii.data(), open), NoAnswer);
    }
  }
}

TEST(CircleCases, NothingFree) {
  const Picture mask(1, 4100, 0);
  for (const CircleModel model : {corner, pixel, exact}) {
    expect_largest(mask, std::nullopt, {model});
    EXPECT_TRUE(circles_by_label(mask.view(), {model}).empty());
    EXPECT_TRUE(circles_by_component(mask.view(), {model, Border::open}).empty());
  }
  EXPECT_TRUE(pack_circles(mask.view(), {3}, {exact}).empty());
}

TEST(CircleCases, TiesGoToTheTopAndThenTheLeft) {
  expect_largest(Picture(2, 6), circle(1, 1, 1));
  expect_largest(Picture(140'000, 2), circle(1, 1, 1));
  expect_largest(Picture(3, 140'000), circle(1.5, 1.5, 2.25), {exact});
  expect_largest(Picture(3, 140'000), circle(1, 1, 4), {pixel});
}

TEST(CircleCases, TheNearestObstacleIsACorner) {
  expect_largest(typed({"011110", "111111", "111111", "111111", "111111", "011110"}),
                 circle(3, 3, 8));
}

TEST(CircleCases, AnExactDiscTouchesTwoWallsAndACorner) {
  const Circle disc = *largest_circle(typed({"11", "10"}).view(), {exact});
  const double radius = 2 - std::sqrt(2.0);
  expect_same_discs({disc}, {circle(radius, radius, radius * radius)});
}

// The squares pass what floats and 32 bits hold, and neighbouring ones differ by 1 in ten billion.
TEST(CircleCases, HugeRadiiStayExact) {
  constexpr double far = 99'999;
  Picture wide(2, 100'000);
  wide.at(0, 0) = 0;
  expect_largest(wide, circle(far, 1, far * far + 1), {pixel, Border::open});
  expect_largest(wide, circle(far + 1, 2, far * far + 1), {corner, Border::open});
  expect_same_discs(as_list(largest_circle(wide.view(), {exact, Border::open})),
                    {circle(far + 1, 2, far * far + 1)});
  Picture tall(100'000, 2);
  tall.at(0, 0) = 0;
  expect_largest(tall, circle(1, far, far * far + 1), {pixel, Border::open});
  std::vector<double> radii(tall.cells.size());
  for (const Picture* mask : {&wide, &tall}) {
    distance_map(mask->view(), radii.data(), {pixel, Border::open});
    EXPECT_EQ(radii.back(), std::sqrt(far * far + 1));
  }
}

TEST(CircleCases, RadiiAreInThePixelSizesUnit) {
  expect_largest(Picture(4, 4), circle(2, 2, 1), {.pixel_size = {0.5, 0.5}});
  // Three widths tie with one height, although 3 * 0.1 is not 0.3 in binary.
  const auto disc = largest_circle(Picture(2, 9).view(), {.pixel_size = {0.1, 0.3}});
  expect_same_discs(as_list(disc), {circle(3, 1, 0.09)});
}

TEST(CircleCases, TouchingLabelsBlockEachOther) {
  const Picture labels = typed({"11223", "11223", "11223", "11223"});
  const std::vector<RegionCircles> expected{
      {1, {circle(1, 1, 1)}}, {2, {circle(3, 1, 1)}}, {3, {}}};
  EXPECT_EQ(circles_by_label(labels.view()), expected);
}

TEST(CircleCases, AnyLabelCanBeTheBackground) {
  const std::vector<float> labels{7, 0.0F, -0.0F, 0.0F, NAN};
  const CircleOptions options{CircleModel::pixel, Border::open, {}, {}, 7};
  const std::vector<RegionCircles> expected{{0, {{2, 0, 2, 4}}}};
  EXPECT_EQ(circles_by_label(grid_view(labels.data(), 1, 5), options), expected);
}

TEST(CircleCases, ComponentsOfAVeryLongRow) {
  Picture mask(1, 1'100'000);
  mask.at(9, 0) = 0;
  const std::vector<RegionCircles> expected{
      {1, {{0, 0, 9, 81}}}, {2, {{1'099'999, 0, 1'099'990, 1'099'990.0 * 1'099'990}}}};
  EXPECT_EQ(circles_by_component(mask.view(), {CircleModel::pixel, Border::open}), expected);
}

TEST(CircleCases, LabelsOfAnyTypeAndOrder) {
  Random random(1);
  const Picture labels =
      drawn(37, 131, [&](int x, int y) { return random.below(50) == 0 ? 0 : x / 9 + y / 7; });
  const std::vector<RegionCircles> expected = circles_by_label(labels.view());
  const auto check = [&](auto background) {
    using T = decltype(background);
    std::vector<T> rows;
    rows.reserve(labels.cells.size());
    std::vector<T> columns(labels.cells.size());
    for (const int label : labels.cells)
      rows.push_back(label == 0 ? background : static_cast<T>(label));
    for (std::size_t cell = 0; cell < rows.size(); ++cell)
      columns[cell % 131 * 37 + cell / 131] = rows[cell];
    const GridView turned{columns.data(), element_type_of<T>(), 37, 131, sizeof(T), 37 * sizeof(T)};
    for_each_simd_target([&] {
      EXPECT_TRUE(circles_by_label(grid_view(rows.data(), 37, 131)) == expected);
      EXPECT_TRUE(circles_by_label(turned) == expected);
      EXPECT_EQ(largest_circle(turned), largest_circle(labels.view()));
    });
  };
  check(std::uint8_t{});
  check(std::int16_t{});
  check(std::uint64_t{});
  check(std::nanf(""));
  check(-0.0);
}

TEST(CircleCases, SpareBitsOfAMaskDoNotCount) {
  Random random(2);
  const Picture picture = random_mask(random, 40, 70);
  BitMask bits = free_bits(picture.view());
  for (std::size_t row = 0; row < bits.rows(); ++row) bits.row(row)[1] |= random.next() << 6;
  for (const Border border : {Border::blocked, Border::open}) {
    for (const CircleModel model : {corner, pixel, exact}) {
      EXPECT_EQ(largest_circle(bits, {model, border}),
                largest_circle(picture.view(), {model, border}));
      EXPECT_TRUE(circles_by_component(bits, {model, border}) ==
                  circles_by_component(picture.view(), {model, border}));
    }
  }
}

TEST(CircleCases, APackingStopsWhereItIsTold) {
  const Picture mask(2, 6);
  const std::vector<Circle> three{circle(1, 1, 1), circle(3, 1, 1), circle(5, 1, 1)};
  EXPECT_EQ(pack_circles(mask.view(), {}), three);
  EXPECT_EQ(pack_circles(mask.view(), {.min_radius = 1}, {exact}), three);
  EXPECT_TRUE(pack_circles(mask.view(), {0}).empty());
  EXPECT_TRUE(pack_circles(mask.view(), {1, 1.001}).empty());
}

TEST(CircleCases, WhatHasNoMeaningIsRefusedByName) {
  const Picture picture(4, 4);
  const GridView mask = picture.view();
  expect_refusal("pixel model", [&] { return pack_circles(mask, {2}, {pixel}); });
  expect_refusal("pixel model", [&] { return circles_by_label(mask, {pixel}, Packing{2}); });
  expect_refusal("exact model", [&] { return distance_map_shape(mask, exact); });
  expect_refusal("never ends", [&] { return pack_circles(mask, {}, {exact}); });
  expect_refusal("minimum radius", [&] { return pack_circles(mask, {.min_radius = -1}); });
  expect_refusal("minimum radius", [&] { return pack_circles(mask, {.min_radius = NAN}); });
  for (const PixelSize size : {PixelSize{0, 1}, {1, -1}, {NAN, 1}, {1, INFINITY}, {1, 1e7}}) {
    expect_refusal("pixel size", [&] { return largest_circle(mask, {.pixel_size = size}); });
  }
  expect_refusal("at least one cell", [] { return largest_circle(BitMask(0, 5)); });
  const std::vector<double> fraction{1, 1.5};
  expect_refusal("x = 1, y = 0 holds 1.5",
                 [&] { return circles_by_label(grid_view(fraction.data(), 1, 2)); });
  const std::uint64_t huge = UINT64_MAX;
  expect_refusal("whole number", [&] { return circles_by_label(grid_view(&huge, 1, 1)); });
}

TEST(CircleCases, LimitsAreCheckedBeforeAnyWork) {
  const std::uint8_t one = 1;
  const auto repeated = [&](std::size_t rows, std::size_t columns) {
    return GridView{&one, ElementType::uint8, rows, columns, 0, 0};
  };
  expect_refusal("limit for a side", [&] { return largest_circle(repeated(1, 2'000'000'000)); });
  expect_refusal("limit is", [&] { return circles_by_label(repeated(1'000'000, 1'000'000)); });
  expect_refusal("open border",
                 [&] { return largest_circle(repeated(1, 100'000'000), {corner, Border::open}); });
  expect_refusal("limit of",
                 [&] { return pack_circles(repeated(9, 9), {.min_radius = 1e-5}, {exact}); });
}

TEST(CircleCases, ProgressRisesOnTheCallersThreadAndCanCancel) {
  struct Cancelled {};
  const Picture mask = drawn(1500, 1500, [](int x, int y) { return x % 300 != 0 && y % 500 != 0; });
  std::vector<float> radii(std::size_t{1501} * 1501);
  const std::vector<std::function<void(const CircleOptions&)>> calls{
      [&](const auto& options) { (void)largest_circle(mask.view(), options); },
      [&](const auto& options) { (void)pack_circles(mask.view(), {300}, options); },
      [&](const auto& options) { (void)circles_by_label(mask.view(), options); },
      [&](const auto& options) { (void)circles_by_component(mask.view(), options, Packing{2}); },
      [&](const auto& options) { distance_map(mask.view(), radii.data(), options); }};
  const std::thread::id caller = std::this_thread::get_id();
  for (const auto& call : calls) {
    for (const unsigned threads : {1U, 3U}) {
      std::vector<double> shares;
      const auto note = [&](double share) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        shares.push_back(share);
      };
      call({.execution = {threads, note}});
      EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
      if (threads > 1) continue;
      ASSERT_GT(shares.size(), 2U);
      EXPECT_NEAR(shares.back(), 1, 1e-12);
      EXPECT_THROW(call({.execution = {1,
                                       [](double share) {
                                         if (share > 0.5) throw Cancelled();
                                       }}}),
                   Cancelled);
    }
  }
}

}  // namespace
}  // namespace gridsolve::test
