#include "circle/gap_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "circle/marks_kernels.hpp"

namespace gridsolve::circle {
namespace {

/// A leaf with more discs than this is split, so that the work for each stays constant.
constexpr std::size_t crowded = 8;
/// Keeps bounds on the safe side of rounding.
constexpr double safety = 1 + 1e-12;

/// The largest power of two below `length`. Cutting there keeps boxes within bands and cells.
double cut_of(double length) {
  int exponent = 0;
  const double fraction = std::frexp(length, &exponent);
  return std::ldexp(fraction == 0.5 ? 0.25 : 0.5, exponent);
}

template <class Node>
void take_better_child(Node& node) {
  const Node& better = node.second->bound.beats(node.first->bound) ? *node.second : *node.first;
  node.bound = better.bound;
  node.fits = better.fits;
}

}  // namespace

GapTree::GapTree(const Lattice& lattice)
    : lattice_(lattice),
      ranking_(lattice.metric),
      inset_(lattice.model == CircleModel::exact ? 0 : 1),
      search_(lattice, ranking_) {
  const MarksView& marks = lattice.marks.view();
  nodes_.push_back({{0, 0, 1.0 * marks.columns, 1.0 * marks.rows}, {infinity, infinity, 0, 0}});
}

void GapTree::refine(Node& node) {
  if (node.first != nullptr) {
    refine(node.second->bound.beats(node.first->bound) ? *node.second : *node.first);
    return take_better_child(node);
  }
  const auto is_far = [&](const Disc& disc) { return !reaches(disc, node); };
  node.discs.erase(std::remove_if(node.discs.begin(), node.discs.end(), is_far), node.discs.end());
  if (should_split(node)) return split(node);
  search_.best = {};
  std::swap(search_.discs, node.discs);
  search_.search(node.box);
  std::swap(search_.discs, node.discs);
  node.bound = search_.best;
  node.fits = true;
}

void GapTree::place(const Disc& disc, Node& node) {
  if (node.first == nullptr) return add_disc(disc, node);
  if (!reaches(disc, node)) return;
  place(disc, *node.first);
  place(disc, *node.second);
  take_better_child(node);
}

bool GapTree::should_split(const Node& leaf) const {
  const Box& box = leaf.box;
  if (box.width > tile_columns || box.height > band_rows) return true;
  // No disc is smaller than the bound, so a box of that size has few discs around it.
  return leaf.discs.size() > crowded &&
         lattice_.metric.squared(box.width - inset_, box.height - inset_) > leaf.bound.squared;
}

void GapTree::split(Node& leaf) {
  const Box box = leaf.box;
  bool upright = box.width * lattice_.metric.x_step > box.height * lattice_.metric.y_step;
  // A box shrinks to a tile, and then to a cell, in both directions before it goes on in one.
  if ((box.width > tile_columns) != (box.height > band_rows)) {
    upright = box.width > tile_columns;
  } else if ((box.width > 1) != (box.height > 1)) {
    upright = box.width > 1;
  }
  const double cut = cut_of(upright ? box.width : box.height);
  leaf.first =
      add_leaf({box.left, box.top, upright ? cut : box.width, upright ? box.height : cut}, leaf);
  leaf.second = add_leaf(upright ? Box{box.left + cut, box.top, box.width - cut, box.height}
                                 : Box{box.left, box.top + cut, box.width, box.height - cut},
                         leaf);
  leaf.discs = std::vector<Disc>();
  take_better_child(leaf);
}

GapTree::Node* GapTree::add_leaf(const Box& box, const Node& parent) {
  nodes_.push_back({box, parent.bound});
  Node& leaf = nodes_.back();
  const Site middle{static_cast<int>(box.left + box.width / 2),
                    static_cast<int>(box.top + box.height / 2)};
  const Site mark =
      GRIDSOLVE_KERNEL(nearest_mark)(lattice_.marks.view(), lattice_.metric, {middle}).mark;
  lower_bound_to(farthest(mark.column, mark.row, box), leaf);
  for (const Disc& disc : parent.discs) add_disc(disc, leaf);
  return &leaf;
}

void GapTree::add_disc(const Disc& disc, Node& leaf) const {
  if (!reaches(disc, leaf)) return;
  leaf.discs.push_back(disc);
  if (leaf.fits) {
    const Candidate& old = leaf.bound;
    const double room =
        std::sqrt(lattice_.metric.squared(old.x - disc.x, old.y - disc.y)) - disc.radius;
    if (ranking_.of_radius(room, 0, 0).rank >= old.rank) return;
    leaf.fits = false;
  }
  lower_bound_to(farthest(disc.x, disc.y, leaf.box) - disc.radius, leaf);
}

void GapTree::lower_bound_to(double radius, Node& leaf) const {
  const Candidate bound = ranking_.of_radius(radius * safety, leaf.box.left, leaf.box.top);
  if (leaf.bound.beats(bound)) leaf.bound = bound;
}

bool GapTree::reaches(const Disc& disc, const Node& node) const {
  const Box& box = node.box;
  const double columns =
      std::max({box.left - disc.x, disc.x - (box.left + box.width - inset_), 0.0});
  const double rows = std::max({box.top - disc.y, disc.y - (box.top + box.height - inset_), 0.0});
  const double reach = disc.radius + std::sqrt(node.bound.squared);
  return node.bound.rank > 0 && lattice_.metric.squared(columns, rows) < reach * reach * safety;
}

double GapTree::farthest(double x, double y, const Box& box) const {
  return std::sqrt(
      lattice_.metric.squared(std::max(x - box.left, box.left + box.width - inset_ - x),
                              std::max(y - box.top, box.top + box.height - inset_ - y)));
}

}  // namespace gridsolve::circle
