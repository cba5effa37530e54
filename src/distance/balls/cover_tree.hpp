#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "distance/balls/kernels.hpp"
#include "distance/maps/output.hpp"

namespace gridsolve::distance {

/// The two halves of `bounds`, cut across the side that is longest in the spacing's unit.
[[nodiscard]] std::pair<Bounds, Bounds> halves_of(Bounds bounds, const Spacing& spacing);
[[nodiscard]] std::size_t points_in(Bounds bounds);

/// Gives each free cell of a box the diameter of the first ball of a list that holds it.
///
/// The cells that still wait for a ball lie in a tree of boxes. Each box passes on only the balls
/// that reach its waiting cells, and shrinks as they are served. So once a large ball has served
/// most cells, the many smaller ones within it are turned away near the root.
class CoverTree {
 public:
  /// Cells are free where `diameters` is above 0.
  CoverTree(Bounds bounds, Stack cells, const Spacing& spacing, MapSpan diameters);

  void cover(const BallList& balls) { cover(root_, balls, 0); }

 private:
  static constexpr int leaf_cells = 64;
  static constexpr int none = -1;

  struct Node {
    Bounds waiting = {};
    /// How many balls it takes at a time, before it looks again which cells wait.
    std::size_t batch = 0;
    /// `none` once a child has no waiting cell.
    int children[2] = {none, none};
    /// For a leaf, its waiting cells in `points_`.
    std::size_t first = 0;
    int count = 0;
  };

  int add_node(Bounds bounds);
  /// Sets `node` to `none` once none of its cells waits.
  void cover(int& node, const BallList& balls, std::size_t depth);
  void serve(Node& leaf, const BallList& balls);
  /// Fits a node's box to its waiting cells, and returns whether there are any.
  bool shrink(Node& node) const;
  BallList room_at(std::size_t depth, std::size_t count, bool narrow);
  [[nodiscard]] std::size_t index_of(Point point) const;

  Stack cells_;
  const Spacing& spacing_;
  double weights_[3];
  MapSpan diameters_;
  std::vector<Node> nodes_;
  std::vector<Point> points_;
  /// For each depth, the list that is being passed on, and the most balls that it can hold.
  std::deque<std::pair<OwnLengths, std::size_t>> lists_;
  int root_;
};

}  // namespace gridsolve::distance
