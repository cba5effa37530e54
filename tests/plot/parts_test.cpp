#include <cmath>
#include <limits>
#include <set>

#include "core/random.hpp"
#include "plot/checks.hpp"
#include "plot/parts/axes.hpp"
#include "plot/parts/curves.hpp"
#include "plot/parts/heat_map.hpp"
#include "plot/parts/marks.hpp"
#include "plot/parts/masks.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

TEST(Painter, PutsEachShapeInItsPlace) {
  Figure figure;
  figure.add(Rectangle{{-30, -30, 20, 10}, {.fill = blue}});
  figure.add(Ellipse{{0, 0, 40, 20}, {orange, ink, 2}}, Box{0, 0, 30, 30});
  figure.add(Polygon{{{50, 0}, {70, 0}, {50, 20}}, blue});
  figure.add(Line{{{0, 80}, {70, 40}}, ink, 2});
  figure.add(Image{{80, 0, 20, 10}, {2, 1, {blue, orange}}});
  const Painted painted(figure);
  const std::pair<Point, Colour> expected[] = {
      {{-29.9, -29.9}, blue}, {{-9.9, -25}, paper}, {{20, 10}, orange}, {{20, 0.2}, ink},
      {{1, 1}, paper},        {{35, 10}, paper},    {{55, 5}, blue},    {{65, 15}, paper},
      {{35, 60}, ink},        {{35, 63}, paper},    {{89.9, 5}, blue},  {{90.1, 5}, orange}};
  for (const auto& [point, colour] : expected) {
    EXPECT_EQ(painted.at(point), colour) << point.x << ", " << point.y;
  }
}

TEST(Painter, KeepsTextInsideItsMeasuredBoxAndFillsIt) {
  for (const Align align : {Align::start, Align::middle, Align::end}) {
    for (const bool upright : {false, true}) {
      Figure figure;
      figure.add(Text{"Wg (Жµ) 10", {-3.3, 7.7}, align, 20, ink, upright});
      const Painted painted(figure);
      const Box page = figure.page();
      std::optional<Box> inked;
      for (int y = 0; y < page.height * 2; ++y) {
        for (int x = 0; x < page.width * 2; ++x) {
          const Box pixel{page.left + x / 2.0, page.top + y / 2.0, 0.5, 0.5};
          if (painted.at(pixel.centre()) != paper) inked = inked.value_or(pixel).joined(pixel);
        }
      }
      ASSERT_TRUE(inked);
      const Box room = figure.bounds().grown(1);
      EXPECT_NEAR(room.joined(*inked).width * room.joined(*inked).height, room.width * room.height,
                  1e-6);
      EXPECT_GT(inked->width * inked->height, 0.7 * room.width * room.height);
    }
  }
}

TEST(Text, UnsafeCharactersAreReplaced) {
  EXPECT_EQ(showable("a\x1b[0m\n\xe2\x80\xae"
                     "b\xe2\x80\xac\xef\xbf\xbf速"),
            "a�[0m��b��速");
  EXPECT_EQ(showable("caf\xe9"), "café");
}

TEST(Text, ALongNameKeepsItsEnds) {
  const std::string text = shortened("start" + std::string(5000, 'W') + ".csv", 12, 200);
  EXPECT_TRUE(text.starts_with("start") && text.ends_with(".csv")) << text;
  EXPECT_LE(text_width(text, 12), 200);
}

TEST(Axis, NumbersStandWhereTheirValuesAre) {
  Figure figure;
  draw_axis(figure, {0, 0, 250, 10}, Side::bottom, {{-0.25, 1}});
  EXPECT_EQ(words_of(figure), (std::vector<std::string>{"0.0", "0.5", "1.0"}));
  EXPECT_NEAR(shapes_of<Text>(figure)[1].anchor.x, 150, 1e-9);
}

TEST(Axis, AnySpanGetsDistinctNumbersThatKeepApart) {
  constexpr double most = std::numeric_limits<double>::max();
  std::vector<Span> spans{{-most, most}, {most, most}, {0, 0}, {0, 5e-324}, {1e15, 1e15 + 1}};
  Random random(7);
  for (int trial = 0; trial < 300; ++trial) {
    const double from = (random.unit() - 0.5) * std::pow(10, 40 * random.unit() - 20);
    spans.push_back({from, from + std::abs(from) * std::pow(10, 16 * random.unit() - 13)});
  }
  for (const Span span : spans) {
    for (const Side side : {Side::bottom, Side::left}) {
      SCOPED_TRACE(testing::Message() << span.from << " to " << span.to);
      Figure figure;
      const double length = 30 + 500 * random.unit();
      const auto ticks = draw_axis(figure, {0, 0, length, length}, side, {span.opened(), "title"});
      const std::vector<std::string> words = words_of(figure);
      EXPECT_GE(ticks.size(), 1U);
      EXPECT_EQ(std::set(words.begin(), words.end()).size(), ticks.size() + 1);
      expect_tidy(figure);
    }
  }
}

TEST(Cells, BlocksHoldEachCellOnce) {
  const GridPanel panel{{0, 0, 10, 10}, {5, 12}, {100, 147}};
  std::multiset<std::pair<std::size_t, std::size_t>> seen;
  for_each_block(panel, [&](const Block& block) {
    for (std::size_t row = block.rows.begin; row < block.rows.end; ++row) {
      for (std::size_t column = block.columns.begin; column < block.columns.end; ++column) {
        EXPECT_TRUE(panel.rows.contains(row) && panel.columns.contains(column));
        EXPECT_EQ(seen.count(*seen.emplace(row, column)), 1U);
      }
    }
  });
  EXPECT_EQ(seen.size(), 7U * 47);
}

TEST(HeatMap, OnlyFarOutliersAreCutOff) {
  std::vector<double> values(1000);
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = index;
  EXPECT_EQ(fit_colour_scale(values).span.to, 999);
  values.back() = 1e9;
  const ColourScale scale = fit_colour_scale(values);
  EXPECT_TRUE(scale.cut_above && !scale.cut_below);
  EXPECT_EQ(scale.span.to, 989);
}

TEST(Curve, OneSpikeInAMillionSamplesIsKept) {
  std::vector<float> samples(1'000'000);
  samples[654'321] = 1;
  Figure figure;
  draw_curve(figure, {{0, 0, 500, 100}, {0, 1e6}, {1, 0}},
             grid_view(samples.data(), samples.size(), 1), 0, {0, samples.size()}, blue);
  const std::vector<Point> points = shapes_of<Line>(figure).at(0).points;
  EXPECT_LE(points.size(), 2000U);
  const Point peak =
      *std::min_element(points.begin(), points.end(), [](Point a, Point b) { return a.y < b.y; });
  EXPECT_NEAR(peak.x, 327.16, 0.01);
  EXPECT_EQ(peak.y, 0);
}

TEST(Labels, TouchingOnesDifferClearly) {
  constexpr std::size_t side = 100;
  std::vector<std::int64_t> labels(side * side);
  for (std::size_t index = 0; index < labels.size(); ++index) labels[index] = (1LL << 60) + index;
  Figure figure;
  LabelColours(labels).draw(figure, fit_grid(side, side), grid_view(labels.data(), side, side));
  const std::vector<Colour> pixels = shapes_of<Image>(figure).at(0).picture.pixels;
  const auto gap = [](Colour a, Colour b) {
    return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
  };
  for (std::size_t index = side; index < pixels.size(); ++index) {
    ASSERT_GT(gap(pixels[index], pixels[index - side]), 25) << index;
    if (index % side == 0) continue;
    ASSERT_GT(gap(pixels[index], pixels[index - 1]), 25) << index;
  }
}

TEST(Marks, AnOutlineRunsAroundAGroupAndNotThroughIt) {
  const GridPanel panel{{0, 0, 100, 100}, {0, 2}, {0, 2}};
  Figure figure;
  draw_outline(figure, panel, {{1, 1}, {0, 0}, {1, 0}}, blue);
  const Painted painted(figure);
  for (const Point on : {Point{3, 3}, {47, 25}, {47, 53}, {75, 53}, {97, 97}, {3, 50}}) {
    EXPECT_EQ(painted.at(on), blue) << on.x << ", " << on.y;
  }
  for (const Point off : {Point{25, 47}, {25, 53}, {47, 75}, {53, 75}}) {
    EXPECT_EQ(painted.at(off), paper) << off.x << ", " << off.y;
  }
}

}  // namespace
}  // namespace gridsolve::plot
