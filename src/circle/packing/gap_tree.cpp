#include "circle/packing/gap_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// Whether a box lies within one band, and `column` is marked in each of its rows.
bool marks_every_row(const MarksView& marks, int column, const Box& box) {
  const int band = static_cast<int>(box.top) / band_rows;
  const double top = box.top - band * band_rows;
  const std::uint32_t rows = band_rows_from(top) & ~band_rows_from(std::ceil(top + box.height));
  return top + box.height <= band_rows && (rows & ~marks.words[band * marks.stride + column]) == 0;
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
      ranking_(lattice.spacing),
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
         lattice_.spacing.squared(box.width - inset_, box.height - inset_) > leaf.bound.squared;
}

void GapTree::split(Node& leaf) {
  const Box box = leaf.box;
  bool cuts_width = box.width * lattice_.spacing.x_step > box.height * lattice_.spacing.y_step;
  // A box shrinks to a tile, and then to a cell, in both directions before it goes on in one. But
  // on tall cells a whole band has a loose bound, so there a wide box is first cut into rows.
  const bool rows_first =
      !leaf.beside_wall && leaf.bound.squared > lattice_.spacing.squared(4 * tile_columns, 0);
  if ((box.width > tile_columns) != (box.height > band_rows)) {
    cuts_width = box.width > tile_columns && (cuts_width || box.height <= 1 || !rows_first);
  } else if ((box.width > 1) != (box.height > 1)) {
    cuts_width = box.width > 1;
  }
  const double cut = cut_of(cuts_width ? box.width : box.height);
  leaf.first = add_leaf(
      {box.left, box.top, cuts_width ? cut : box.width, cuts_width ? box.height : cut}, leaf);
  leaf.second = add_leaf(cuts_width ? Box{box.left + cut, box.top, box.width - cut, box.height}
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
      GRIDSOLVE_KERNEL(nearest_mark)(lattice_.marks.view(), lattice_.spacing, {middle}).mark;
  // A wall beside the whole box has a mark in the row of every centre.
  leaf.beside_wall = marks_every_row(lattice_.marks.view(), mark.column, box);
  const Box centres = leaf.beside_wall ? Box{box.left, 1.0 * mark.row, box.width, inset_} : box;
  lower_bound_to(farthest(mark.column, mark.row, centres), leaf);
  for (const Disc& disc : parent.discs) add_disc(disc, leaf);
  return &leaf;
}

void GapTree::add_disc(const Disc& disc, Node& leaf) const {
  if (!reaches(disc, leaf)) return;
  leaf.discs.push_back(disc);
  if (leaf.fits) {
    const Candidate& old = leaf.bound;
    const double room =
        std::sqrt(lattice_.spacing.squared(old.x - disc.x, old.y - disc.y)) - disc.radius;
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
  return node.bound.rank > 0 && lattice_.spacing.squared(columns, rows) < reach * reach * safety;
}

double GapTree::farthest(double x, double y, const Box& box) const {
  return std::sqrt(
      lattice_.spacing.squared(std::max(x - box.left, box.left + box.width - inset_ - x),
                               std::max(y - box.top, box.top + box.height - inset_ - y)));
}

}  // namespace gridsolve::circle
