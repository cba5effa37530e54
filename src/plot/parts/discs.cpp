#include "plot/parts/discs.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "plot/parts/marks.hpp"

namespace gridsolve::plot {
namespace {

/// More would be specks that hide each other, and would make an SVG large.
constexpr std::size_t most_discs = 20'000;
/// Among more discs than this, tags beside them would bury the picture, so only a few get one.
constexpr std::size_t crowd = 150;
constexpr std::size_t most_tags_beside_a_crowd = 20;
/// Rings that point out specks would bury a picture that has many.
constexpr std::size_t most_discs_ringed = 12;

double shorter_side(const Box& box) {
  return std::min(box.width, box.height);
}

/// Returns whether the disc got a ring, to be found by. The ring's box then replaces its own.
bool draw_disc(Figure& figure, const Box& area, Disc& disc, Paint paint, std::size_t count) {
  const Point centre = disc.box.centre();
  const double least_radius = count > crowd ? 0.6 : 1.25;
  disc.box = disc.box.joined(Box::around(centre, least_radius, least_radius));
  const double size = shorter_side(disc.box);
  paint.thickness = std::clamp(size / 10, count > crowd ? 0.4 : 1, paint.thickness);
  if (!paint.fill && size > 6) {
    figure.add(Ellipse{disc.box, {.outline = paper, .thickness = paint.thickness + 1.5}}, area);
  }
  figure.add(Ellipse{disc.box, paint}, area);
  if (size >= 6 || count > most_discs_ringed) return false;
  disc.box = Box::around(centre, 9, 9);
  figure.add(Ellipse{disc.box, {.outline = paper, .thickness = 3.5}});
  figure.add(Ellipse{disc.box, {.outline = blue, .thickness = 1.5}});
  return true;
}

bool holds(const Box& area, const Box& box) {
  return area.left <= box.left && box.right() <= area.right() && area.top <= box.top &&
         box.bottom() <= area.bottom();
}

bool tag_inside(Figure& figure, const Box& area, const Disc& disc, bool on_plate) {
  for (const double size : {12.0, 10.0, 8.0}) {
    if (size > disc.box.height) continue;
    const Box box = tag_box(disc.tag, disc.box.centre(), size);
    const bool fits =
        std::hypot((box.width - 0.4 * size) / disc.box.width, 0.8 * size / disc.box.height) <= 0.92;
    if (!fits || !holds(area.grown(2), box) || figure.has_text_in(box)) continue;
    if (on_plate) {
      draw_tag(figure, disc.tag, box.centre(), size);
    } else {
      figure.add(Text{disc.tag, box.centre(), Align::middle, size});
    }
    return true;
  }
  return false;
}

/// Tries eight sides, and takes the free one that hides the fewest discs.
bool tag_beside(Figure& figure, const Box& area, const Disc& disc, std::span<const Disc> all) {
  constexpr double size = 9;
  constexpr double gap = 5;
  constexpr double slant = 0.7071;
  constexpr Point ways[] = {{1, 0},          {-1, 0},          {0, -1},        {0, 1},
                            {slant, -slant}, {-slant, -slant}, {slant, slant}, {-slant, slant}};
  const Point centre = disc.box.centre();
  const Box tag = tag_box(disc.tag, {}, size);
  std::optional<Line> best;
  std::ptrdiff_t fewest = 0;
  for (const Point way : ways) {
    const Point rim{centre.x + way.x * disc.box.width / 2, centre.y + way.y * disc.box.height / 2};
    const Point place{rim.x + way.x * (gap + tag.width / 2),
                      rim.y + way.y * (gap + tag.height / 2)};
    const Box box = tag_box(disc.tag, place, size).grown(1);
    if (!holds(area, box) || figure.has_text_in(box.joined(Box::around(rim, 0, 0)))) continue;
    const auto hidden = std::count_if(all.begin(), all.end(),
                                      [&](const Disc& other) { return other.box.overlaps(box); });
    if (best && hidden >= fewest) continue;
    best = Line{{rim, place}, ink, 0.75};
    fewest = hidden;
  }
  if (!best) return false;
  figure.add(Line{best->points, paper, 2.25});
  figure.add(*best);
  draw_tag(figure, disc.tag, best->points.back(), size);
  return true;
}

}  // namespace

std::string draw_discs(Figure& figure, const Box& area, std::vector<Disc> discs,
                       const Paint& paint) {
  const std::size_t count = discs.size();
  std::stable_sort(discs.begin(), discs.end(),
                   [](const Disc& a, const Disc& b) { return a.box.width > b.box.width; });
  discs.resize(std::min(count, most_discs));
  std::vector<bool> is_ringed(discs.size());
  for (std::size_t index = 0; index < discs.size(); ++index) {
    is_ringed[index] = draw_disc(figure, area, discs[index], paint, count);
  }
  std::vector<Disc> untagged;
  for (std::size_t index = 0; index < discs.size(); ++index) {
    const Disc& disc = discs[index];
    if (disc.tag.empty()) {
      if (is_ringed[index] || shorter_side(disc.box) < 12) continue;
      figure.add(Ellipse{Box::around(disc.box.centre(), 2, 2), {ink, paper, 0.75}});
    } else if (is_ringed[index] || !tag_inside(figure, area, disc, !paint.fill)) {
      untagged.push_back(disc);
    }
  }
  std::size_t left_out = untagged.size() + count - discs.size();
  if (count > crowd) untagged.resize(std::min(untagged.size(), most_tags_beside_a_crowd));
  for (const Disc& disc : untagged) left_out -= tag_beside(figure, area, disc, discs) ? 1 : 0;
  if (left_out == 0) return {};
  const std::string note =
      fmt::format("There is room to number {} of the {} circles.", count - left_out, count);
  return count > most_discs ? fmt::format("{} The largest {} are drawn.", note, most_discs) : note;
}

Swatch disc_swatch(const Paint& paint) {
  return [paint](Figure& figure, const Box& box) { figure.add(Ellipse{box.grown(-1), paint}); };
}

}  // namespace gridsolve::plot
