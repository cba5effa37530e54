#include "plot/plot.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "plot/frame.hpp"

namespace gridsolve::plot {
namespace {

int count_pixels(const Picture& picture, Colour colour) {
  int count = 0;
  for (std::size_t at = 0; at < picture.rgb.size(); at += 3) {
    count += picture.rgb[at] == colour.red && picture.rgb[at + 1] == colour.green &&
             picture.rgb[at + 2] == colour.blue;
  }
  return count;
}

BitMask free_mask(std::size_t rows, std::size_t columns) {
  BitMask mask(rows, columns);
  std::fill_n(mask.row(0), rows * mask.words_per_row(), ~std::uint64_t{0});
  return mask;
}

TEST(Plot, PixelsCoverEveryCell) {
  for (const std::size_t cells : {1, 7, 999, 1000, 1001, 123457}) {
    const Axis axis{cells, 0, 1000};
    std::size_t next = 0;
    for (int pixel = 0; pixel < axis.pixels; ++pixel) {
      const CellRange range = axis.cells_of(pixel);
      ASSERT_LE(range.begin, next);
      ASSERT_LT(range.begin, range.end);
      next = range.end;
    }
    EXPECT_EQ(next, cells);
  }
}

TEST(Plot, ASpeckOfACircleIsPointedOutAtAnyShape) {
  for (const auto& [rows, columns] : {std::pair{140000, 2}, {2, 140000}, {4000, 4000}}) {
    const Picture picture = circles_on_mask(free_mask(rows, columns), {{1, 1, 1, 1}}, {});
    EXPECT_GT(count_pixels(picture, blue), 100);
    EXPECT_LT(std::max(picture.width, picture.height), 1200U);
  }
}

TEST(Plot, OneBlockedCellInALargeMaskShows) {
  BitMask mask = free_mask(8000, 8000);
  const Picture before = circles_on_mask(mask, {}, {});
  mask.set_free(4321, 1234, false);
  const Picture after = circles_on_mask(mask, {}, {});
  int darkening = 0;
  for (std::size_t at = 0; at < before.rgb.size(); ++at)
    darkening += before.rgb[at] - after.rgb[at];
  EXPECT_GT(darkening, 150);
}

TEST(Plot, ExtremeValuesLeaveTheRouteVisible) {
  constexpr double largest = std::numeric_limits<double>::max();
  const std::vector<double> values{largest, -largest, std::numeric_limits<double>::infinity(), 0};
  const Route route{0.0, {{0, 0}, {0, 1}, {1, 1}}, {}};
  EXPECT_GT(
      count_pixels(route_on_matrix(grid_view(values.data(), 2, 2), route, {.band = 1}), orange),
      2000);
  const GridView series = grid_view(values.data(), 2, 1);
  EXPECT_GT(count_pixels(route_on_series(series, series, Metric::cosine, route, {}), orange), 2000);
}

TEST(Plot, OnlyAProvedCellLooksSafe) {
  const mines::Position position{1, 2, 1, {mines::Tile::hidden, mines::Tile::hidden}};
  EXPECT_EQ(count_pixels(odds_on_position(position, {{0, 1}, {}, {}, {}}), blue), 0);
  EXPECT_GT(count_pixels(odds_on_position(position, {{0, 1}, {{0, 0}}, {}, {}}), blue), 1000);
}

}  // namespace
}  // namespace gridsolve::plot
