#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"
#include "circle/search/tile_search.hpp"

namespace gridsolve::circle {

/// The room that is left between the obstacles and the discs of a packing.
///
/// A tree of boxes, each with a bound that no disc centred in it beats. Only the box with the best
/// bound is ever split or searched, and a new disc visits only the boxes whose bound it could
/// lower.
class GapTree {
 public:
  explicit GapTree(const Lattice& lattice);

  /// No disc that still fits beats this.
  [[nodiscard]] const Candidate& bound() const { return nodes_.front().bound; }
  /// Whether the bound itself fits, and so is the next disc.
  [[nodiscard]] bool bound_is_a_disc() const { return nodes_.front().fits; }

  /// Works on the box that holds the bound.
  void refine() { refine(nodes_.front()); }
  void place(const Disc& disc) { place(disc, nodes_.front()); }

 private:
  struct Node {
    Box box;
    Candidate bound;
    bool fits = false;
    /// Whether the bound comes from a wall that runs along all rows of the box.
    bool beside_wall = false;
    /// Null for a leaf.
    Node* first = nullptr;
    Node* second = nullptr;
    /// For a leaf, the discs that may matter in its box.
    std::vector<Disc> discs = {};
  };

  void refine(Node& node);
  void place(const Disc& disc, Node& node);
  [[nodiscard]] bool should_split(const Node& leaf) const;
  void split(Node& leaf);
  Node* add_leaf(const Box& box, const Node& parent);
  /// Gives a leaf a disc, if that may matter in its box.
  void add_disc(const Disc& disc, Node& leaf) const;
  void lower_bound_to(double radius, Node& leaf) const;
  [[nodiscard]] bool reaches(const Disc& disc, const Node& node) const;
  /// The distance from a point to the farthest centre in a box.
  [[nodiscard]] double farthest(double x, double y, const Box& box) const;

  const Lattice& lattice_;
  Ranking ranking_;
  /// How far a box's last centre lies inside its far sides.
  double inset_;
  TileSearch search_;
  std::deque<Node> nodes_;
};

}  // namespace gridsolve::circle
