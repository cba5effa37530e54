#include "circle/exact/cell_search.hpp"

#include <algorithm>
#include <cmath>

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

Obstacle obstacle_of_mark(Site mark, Site cell, const Box& box, const Spacing& spacing) {
  const double x = (mark.column + (mark.column < cell.column ? 1 : 0) - box.left) * spacing.x_step;
  const double y = (mark.row + (mark.row < cell.row ? 1 : 0) - box.top) * spacing.y_step;
  if (mark.row == cell.row) {
    return mark.column < cell.column ? Obstacle{true, 1, 0, x} : Obstacle{true, -1, 0, -x};
  }
  if (mark.column == cell.column) {
    return mark.row < cell.row ? Obstacle{true, 0, 1, y} : Obstacle{true, 0, -1, -y};
  }
  return {false, x, y, 0};
}

Obstacle obstacle_of_disc(const Disc& disc, const Box& box, const Spacing& spacing) {
  return {false, (disc.x - box.left) * spacing.x_step, (disc.y - box.top) * spacing.y_step,
          disc.radius};
}

}  // namespace

NearestDisc nearest_disc(const std::vector<Disc>& discs, const Spacing& spacing, double x,
                         double y) {
  NearestDisc nearest;
  for (const Disc& disc : discs) {
    const double distance = std::sqrt(spacing.squared(x - disc.x, y - disc.y)) - disc.radius;
    if (distance < nearest.distance) nearest = {distance, &disc};
  }
  return nearest;
}

Candidate CellSearch::best_vertex() const {
  const Spacing& spacing = lattice_.spacing;
  double highest = 0;
  for (const Clearance::Vertex& vertex : clearance_.vertices()) {
    highest = std::max(highest, vertex.radius);
  }
  const double lower_rank = ranking_.below(ranking_.of_radius(highest, 0, 0).rank);
  Candidate best;
  for (const Clearance::Vertex& vertex : clearance_.vertices()) {
    if (vertex.radius * vertex.radius < lower_rank) continue;
    const Candidate candidate = ranking_.of_radius(vertex.radius, tidied(vertex.x / spacing.x_step),
                                                   tidied(vertex.y / spacing.y_step));
    if (candidate.beats(best)) best = candidate;
  }
  return best;
}

// Leaving obstacles out can only make a disc larger, so the best disc among those known so far is
// an upper bound. If it loses, so does the box. If it fits among all obstacles, it is the box's
// best. Otherwise the obstacle that it overlaps becomes known, and the search repeats.
Pattern CellSearch::search(const Box& box, Site first_mark, const std::vector<Disc>& discs,
                           Candidate& best) {
  const Spacing& spacing = lattice_.spacing;
  const Site cell{static_cast<int>(box.left), static_cast<int>(box.top)};
  Pattern pattern;
  bool repeatable = true;
  const auto add_mark = [&](Site mark) {
    if (!clearance_.add(obstacle_of_mark(mark, cell, box, spacing))) return false;
    repeatable = repeatable && pattern.count < Pattern::capacity;
    if (repeatable)
      pattern.offsets[pattern.count++] = {mark.column - cell.column, mark.row - cell.row};
    return true;
  };
  clearance_.reset(box.width * spacing.x_step, box.height * spacing.y_step);
  add_mark(first_mark);
  while (true) {
    pattern.bound = best_vertex();
    const double x = box.left + pattern.bound.x;
    const double y = box.top + pattern.bound.y;
    if (!Candidate{pattern.bound.rank, 0, x, y}.beats(best) || pattern.bound.rank == 0) break;

    const Probe probe{cell, true, box.left - cell.column + pattern.bound.x,
                      box.top - cell.row + pattern.bound.y};
    const Nearest mark = GRIDSOLVE_KERNEL(nearest_mark)(lattice_.marks.view(), spacing, probe);
    const NearestDisc disc = nearest_disc(discs, spacing, x, y);
    const bool disc_is_nearer = disc.distance < std::sqrt(mark.squared);
    const Candidate actual = disc_is_nearer ? ranking_.of_radius(disc.distance, x, y)
                                            : ranking_.of_squared(mark.squared, x, y);
    if (actual.squared < pattern.bound.squared * (1 - relative_noise)) {
      repeatable = repeatable && !disc_is_nearer;
      if (disc_is_nearer ? clearance_.add(obstacle_of_disc(*disc.disc, box, spacing))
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
