#include "distance/balls/cover_tree.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace gridsolve::distance {
namespace {

/// Short batches let boxes shrink sooner, and long ones fill the vectors further down.
constexpr std::size_t cells_per_batched_ball = 8;
constexpr std::size_t shortest_batch = 512;

Bounds joined(Bounds one, const Bounds& other) {
  for (int axis = 0; axis < 3; ++axis) {
    one.low.along[axis] = std::min(one.low.along[axis], other.low.along[axis]);
    one.high.along[axis] = std::max(one.high.along[axis], other.high.along[axis]);
  }
  return one;
}

}  // namespace

std::pair<Bounds, Bounds> halves_of(Bounds bounds, const Spacing& spacing) {
  const double steps[] = {spacing.x_step, spacing.y_step, spacing.z_step};
  const auto span = [&](int axis) { return bounds.high.along[axis] - bounds.low.along[axis]; };
  int longest = 2;
  for (int axis = 1; axis >= 0; --axis) {
    if (span(axis) * steps[axis] > span(longest) * steps[longest]) longest = axis;
  }
  std::pair halves(bounds, bounds);
  halves.first.high.along[longest] = bounds.low.along[longest] + span(longest) / 2;
  halves.second.low.along[longest] = halves.first.high.along[longest] + 1;
  return halves;
}

std::size_t points_in(Bounds bounds) {
  std::size_t count = 1;
  for (int axis = 0; axis < 3; ++axis)
    count *= bounds.high.along[axis] - bounds.low.along[axis] + 1;
  return count;
}

CoverTree::CoverTree(Bounds bounds, Stack cells, const Spacing& spacing, MapSpan diameters)
    : cells_(cells),
      spacing_(spacing),
      weights_{spacing.x_weight / spacing.shorter(), spacing.y_weight / spacing.shorter(),
               spacing.z_weight / spacing.shorter()},
      diameters_(diameters) {
  points_.reserve(points_in(bounds));
  root_ = add_node(bounds);
}

std::size_t CoverTree::index_of(Point point) const {
  return line_start(cells_, point.along[2], point.along[1]) + point.along[0];
}

int CoverTree::add_node(Bounds bounds) {
  Node node{.batch = std::max(points_in(bounds) / cells_per_batched_ball, shortest_batch)};
  if (points_in(bounds) > leaf_cells) {
    const auto [first, second] = halves_of(bounds, spacing_);
    node.children[0] = add_node(first);
    node.children[1] = add_node(second);
  } else {
    node.first = points_.size();
    std::visit(
        [&](auto diameters) {
          for (int z = bounds.low.along[2]; z <= bounds.high.along[2]; ++z) {
            for (int y = bounds.low.along[1]; y <= bounds.high.along[1]; ++y) {
              const auto* line = &diameters[line_start(cells_, z, y)];
              for (int x = bounds.low.along[0]; x <= bounds.high.along[0]; ++x) {
                if (line[x] > 0) points_.push_back({{x, y, z}});
              }
            }
          }
        },
        diameters_);
    node.count = static_cast<int>(points_.size() - node.first);
  }
  if (!shrink(node)) return none;
  nodes_.push_back(node);
  return static_cast<int>(nodes_.size() - 1);
}

bool CoverTree::shrink(Node& node) const {
  Bounds waiting{{{INT32_MAX, INT32_MAX, INT32_MAX}}, {{-1, -1, -1}}};
  for (const int child : node.children) {
    if (child != none) waiting = joined(waiting, nodes_[child].waiting);
  }
  for (std::size_t point = node.first; point < node.first + node.count; ++point) {
    waiting = joined(waiting, {points_[point], points_[point]});
  }
  node.waiting = waiting;
  return waiting.high.along[0] >= 0;
}

BallList CoverTree::room_at(std::size_t depth, std::size_t count, bool narrow) {
  if (depth == lists_.size()) lists_.emplace_back();
  auto& [values, most] = lists_[depth];
  if (count > most) {
    most = 2 * count;
    values = {4 * (most + strip_lines), narrow};
  }
  return {values, most + strip_lines};
}

void CoverTree::cover(int& node, const BallList& balls, std::size_t depth) {
  if (node == none) return;
  Node& own = nodes_[node];
  const std::size_t batches = balls.count <= own.batch ? 1 : (balls.count - 1) / own.batch + 1;
  const std::size_t batch = batches == 1 ? balls.count : (balls.count - 1) / batches + 1;
  BallList kept = room_at(depth, batch, balls.values.narrow);
  for (std::size_t first = 0; first < balls.count && node != none; first += batch) {
    if (depth == 0) report_progress({}, 0);
    const BallList part{balls.values.from(first), balls.pitch,
                        std::min(batch, balls.count - first)};
    kept.count = GRIDSOLVE_KERNEL(keep_reaching)(part, own.waiting, weights_, kept);
    if (kept.count == 0) continue;
    if (own.count > 0) serve(own, kept);
    for (int& child : own.children) cover(child, kept, depth + 1);
    if (!shrink(own)) node = none;
  }
}

void CoverTree::serve(Node& leaf, const BallList& balls) {
  Point* points = &points_[leaf.first];
  double squared[leaf_cells];
  GRIDSOLVE_KERNEL(find_holders)(balls, points, leaf.count, weights_, squared);
  const int count = std::exchange(leaf.count, 0);
  std::visit(
      [&](auto diameters) {
        for (int point = 0; point < count; ++point) {
          if (squared[point] == 0) {
            points[leaf.count++] = points[point];
          } else {
            diameters[index_of(points[point])] = 2 * (std::sqrt(squared[point]) * spacing_.unit);
          }
        }
      },
      diameters_);
}

}  // namespace gridsolve::distance
