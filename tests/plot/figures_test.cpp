#include <cmath>

#include "plot/checks.hpp"
#include "plot/figures/circle.hpp"
#include "plot/figures/mines.hpp"
#include "plot/figures/route.hpp"
#include "plot/figures/sphere.hpp"
#include "plot/parts/masks.hpp"

// tests/cli/test_figures.py checks what the command draws. These are the sizes that are slow to
// reach through files, and the slices of a volume.

namespace gridsolve::plot {
namespace {

constexpr std::pair<std::size_t, std::size_t> extreme_shapes[] = {
    {1, 1}, {2, 2}, {3, 40}, {40, 3}, {25, 25}, {1, 300'000}, {300'000, 1}, {700, 900}};

std::string long_name() {
  return std::string(300, 'W') + ".csv";
}

TEST(CircleFigure, TextKeepsApartAtEverySizeAndScale) {
  const io::MapFrame turned{{-1234567.5, 7654321.5}, {0.03, 0.04}, {0.04, -0.03}, {}, "EPSG:32633"};
  for (const auto& [rows, columns] : extreme_shapes) {
    for (const PixelSize size : {PixelSize{}, {1e-90, 1e-87}, {1e90, 1e90}, {0.05, 0.05}}) {
      SCOPED_TRACE(testing::Message() << rows << " x " << columns << " of " << size.width);
      io::CircleReport report{{{0, {{0, 0, size.width}, {1, 1, size.width}}}}};
      if (size.width == 0.05) {
        report.frame = turned;
        report.unit = "m";
      }
      expect_tidy(circle_figure(long_name(), BitMask(rows, columns), {.pixel_size = size}, report,
                                {.distances = rows < 100}));
    }
  }
}

TEST(CircleFigure, TenThousandLabelsOnOneAndAHalfBillionCells) {
  const std::int32_t label = 1;
  const GridView labels{&label, ElementType::int32, 30'000, 50'000, 0, 0};
  io::CircleReport report{.regions = {}, .has_labels = true};
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 100; ++column) {
      const Circle circle{250.0 + 500 * column, 150.0 + 300 * row,
                          50.0 + (row * 37 + column * 11) % 100};
      report.regions.push_back({100 * row + column + 1, {circle}});
    }
  }
  const Figure figure = circle_figure("labels", labels, {}, report);
  expect_tidy(figure);
  EXPECT_EQ(shapes_of<Ellipse>(figure).size(), 10'001U) << "one is in the key";
  const std::vector<std::string> words = words_of(figure);
  EXPECT_EQ(std::count(words.begin(), words.end(), "50000"), 1);
}

TEST(RouteFigure, TextKeepsApartAtEverySizeAndScale) {
  for (const auto& [rows, columns] : extreme_shapes) {
    for (const double value : {0.0, -1.23456e-7, 1e300}) {
      SCOPED_TRACE(testing::Message() << rows << " x " << columns << " of " << value);
      const GridView matrix{&value, ElementType::float64, rows, columns, 0, 0};
      const Route route = best_route(matrix);
      expect_tidy(route_figure(long_name(), matrix, {}, route));
      const GridView a{&value, ElementType::float64, rows, 1, 0, 0};
      const GridView b{&value, ElementType::float64, columns, 1, 0, 0};
      expect_tidy(alignment_figure({a, long_name(), {long_name()}}, {b, long_name(), {long_name()}},
                                   Metric::cityblock, {}, route));
    }
  }
}

TEST(MinesFigure, TextKeepsApartAtEverySize) {
  for (const auto& [rows, columns] :
       {std::pair{1, 1}, {2, 2}, {16, 30}, {5, 70}, {71, 5}, {1, 1000}, {1000, 1000}}) {
    SCOPED_TRACE(testing::Message() << rows << " x " << columns);
    mines::Position position{rows, columns, {}, {}};
    position.tiles.assign(rows * columns, mines::Tile::hidden);
    position.tiles[0] = mines::Tile::flagged;
    mines::Analysis analysis;
    analysis.mine_probability.assign(rows * columns, 0.999);
    analysis.density = 0.999;
    expect_tidy(mines_figure(long_name(), position, analysis));
  }
}

TEST(SphereFigure, EachSliceGoesThroughTheLargestSphere) {
  BitVolume volume({.planes = 10, .rows = 20, .columns = 30});
  volume.set_free(4, 7, 21);
  SphereScene scene{
      .cells = volume, .model = CircleModel::pixel, .cell_size = {1, 1, 2}, .unit = "mm"};
  scene.spheres = {{{5, 17, 6}, 5, "1"}, {{21, 7, 4}, 6, "2"}};
  const Figure figure = sphere_figure("volume", scene);
  expect_tidy(figure);

  const std::vector<Image> slices = shapes_of<Image>(figure);
  ASSERT_EQ(slices.size(), 3U);
  const std::vector<Ellipse> sections = shapes_of<Ellipse>(figure);
  const double millimetre = slices[0].box.width / 30;
  // The smaller sphere lies 4 mm from the first slice, and the others miss it.
  EXPECT_NEAR(sections.at(1).box.width, 2 * 3 * millimetre, 0.5);
  const std::size_t section_of_largest[] = {0, 2, 3};
  const Cell centres[] = {{7, 21}, {4, 21}, {7, 4}};
  for (std::size_t index = 0; index < 3; ++index) {
    const Picture& picture = slices[index].picture;
    const Cell centre = centres[index];
    EXPECT_EQ(picture.pixels[centre.row * picture.width + centre.column], free_colour);
    const Box cell =
        GridPanel{slices[index].box, {0, picture.height}, {0, picture.width}}.box_of(centre);
    const Box section = sections.at(section_of_largest[index]).box;
    EXPECT_NEAR(section.centre().x, cell.centre().x, 1e-6);
    EXPECT_NEAR(section.centre().y, cell.centre().y, 1e-6);
    EXPECT_NEAR(section.width, 12 * millimetre, 0.5);
    EXPECT_NEAR(section.height, 12 * millimetre, 0.5);
  }
}

TEST(SphereFigure, TextKeepsApartOnThinVolumesWithoutASphere) {
  const std::uint8_t label = 3;
  for (const VolumeShape shape :
       {VolumeShape{1, 1, 1}, {1, 900, 900}, {90'000, 2, 2}, {2, 2, 90'000}}) {
    const VolumeView labels{&label, ElementType::uint8, shape, 0, 0, 0};
    const Figure figure = sphere_figure(long_name(), {.cells = labels, .labels = {3}});
    expect_tidy(figure);
    const std::vector<std::string> words = words_of(figure);
    EXPECT_EQ(std::count(words.begin(), words.end(), "No sphere fits"), 1);
  }
}

}  // namespace
}  // namespace gridsolve::plot
