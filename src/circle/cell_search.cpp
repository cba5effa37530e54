#include "circle/cell_search.hpp"

#include <algorithm>
#include <cmath>

#include "circle/marks_kernels.hpp"

namespace gridsolve::circle {
namespace {

/// What rounding can make of one distance when it is worked out in two ways.
constexpr double relative_noise = 1e-13;

/// Undoes rounding near simple fractions, so that a centre at 2.5 is not given as 2.4999999999999.
double tidied(double coordinate) {
  constexpr double fractions = 1024;
  const double simple = std::rint(coordinate * fractions) / fractions;
  return std::abs(coordinate - simple) < same_place / 100 ? simple : coordinate;
}

Feature feature_of_mark(Site mark, Site cell, const Box& box, const Metric& metric) {
  const double x = (mark.column + (mark.column < cell.column ? 1 : 0) - box.left) * metric.x_step;
  const double y = (mark.row + (mark.row < cell.row ? 1 : 0) - box.top) * metric.y_step;
  if (mark.row == cell.row) {
    return mark.column < cell.column ? Feature{true, 1, 0, x} : Feature{true, -1, 0, -x};
  }
  if (mark.column == cell.column) {
    return mark.row < cell.row ? Feature{true, 0, 1, y} : Feature{true, 0, -1, -y};
  }
  return {false, x, y, 0};
}

Feature feature_of_disc(const Disc& disc, const Box& box, const Metric& metric) {
  return {false, (disc.x - box.left) * metric.x_step, (disc.y - box.top) * metric.y_step,
          disc.radius};
}

}  // namespace

NearestDisc nearest_disc(const std::vector<Disc>& discs, const Metric& metric, double x, double y) {
  NearestDisc nearest;
  for (const Disc& disc : discs) {
    const double distance = std::sqrt(metric.squared(x - disc.x, y - disc.y)) - disc.radius;
    if (distance < nearest.distance) nearest = {distance, &disc};
  }
  return nearest;
}

Candidate CellSearch::peak() const {
  const Metric& metric = lattice_.metric;
  double highest = 0;
  for (const Clearance::Vertex& vertex : clearance_.vertices()) {
    highest = std::max(highest, vertex.radius);
  }
  const double lower_rank = ranking_.below(ranking_.of_radius(highest, 0, 0).rank);
  Candidate peak;
  for (const Clearance::Vertex& vertex : clearance_.vertices()) {
    if (vertex.radius * vertex.radius < lower_rank) continue;
    const Candidate candidate = ranking_.of_radius(vertex.radius, tidied(vertex.x / metric.x_step),
                                                   tidied(vertex.y / metric.y_step));
    if (candidate.beats(peak)) peak = candidate;
  }
  return peak;
}

// The peak among a few obstacles is an upper bound. Either it loses, or it is a true disc, or the
// obstacle nearest to it is a new one, which joins the few.
Pattern CellSearch::search(const Box& box, Site first_mark, const std::vector<Disc>& discs,
                           Candidate& best) {
  const Metric& metric = lattice_.metric;
  const Site cell{static_cast<int>(box.left), static_cast<int>(box.top)};
  Pattern pattern;
  bool repeatable = true;
  const auto add_mark = [&](Site mark) {
    if (!clearance_.add(feature_of_mark(mark, cell, box, metric))) return false;
    repeatable = repeatable && pattern.count < Pattern::capacity;
    if (repeatable)
      pattern.offsets[pattern.count++] = {mark.column - cell.column, mark.row - cell.row};
    return true;
  };
  clearance_.reset(box.width * metric.x_step, box.height * metric.y_step);
  add_mark(first_mark);
  while (true) {
    pattern.bound = peak();
    const double x = box.left + pattern.bound.x;
    const double y = box.top + pattern.bound.y;
    if (!Candidate{pattern.bound.rank, 0, x, y}.beats(best) || pattern.bound.rank == 0) break;

    const Probe probe{cell, true, box.left - cell.column + pattern.bound.x,
                      box.top - cell.row + pattern.bound.y};
    const Nearest mark = GRIDSOLVE_KERNEL(nearest_mark)(lattice_.marks.view(), metric, probe);
    const NearestDisc disc = nearest_disc(discs, metric, x, y);
    const bool disc_is_nearer = disc.distance < std::sqrt(mark.squared);
    const Candidate actual = disc_is_nearer ? ranking_.of_radius(disc.distance, x, y)
                                            : ranking_.of_squared(mark.squared, x, y);
    if (actual.squared < pattern.bound.squared * (1 - relative_noise)) {
      repeatable = repeatable && !disc_is_nearer;
      if (disc_is_nearer ? clearance_.add(feature_of_disc(*disc.disc, box, metric))
                         : add_mark(mark.mark)) {
        continue;
      }
    }
    if (actual.beats(best)) best = actual;
    break;
  }
  if (!repeatable) pattern.count = 0;
  return pattern;
}

}  // namespace gridsolve::circle
