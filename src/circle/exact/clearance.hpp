#pragma once

#include <cstddef>
#include <vector>

#include "circle/lattice/candidate.hpp"

namespace gridsolve::circle {

/// An obstacle as it looks from inside one cell: a disc, a point (a disc of radius 0), or a wall.
/// A blocked square is a wall if it shares the cell's row or column, and else its nearest corner.
struct Obstacle {
  bool wall = false;
  /// A disc's centre, or a wall's unit normal.
  double x = 0;
  double y = 0;
  /// A disc's radius, or where a wall lies along its normal.
  double reach = 0;

  [[nodiscard]] double distance(double from_x, double from_y) const;

  friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

/// The distance to the nearest of a few obstacles, over the box from (0, 0) to (width, height).
///
/// Along a curve on which two obstacles are equally near, that distance has no strict maximum. So
/// it peaks at a vertex, where three things meet, each an obstacle or a side of the box.
class Clearance {
 public:
  struct Vertex {
    double x = 0;
    double y = 0;
    double radius = 0;
  };

  void reset(double width, double height);

  /// Returns false, and changes nothing, if the obstacle is already there.
  bool add(const Obstacle& obstacle);

  /// Includes every vertex, each with its true distance to the obstacles so far.
  [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

 private:
  /// The points (x, y, r) at which cone * (x² + y² - r²) + a x + b y + c r + d is zero.
  struct Surface {
    double cone = 0;
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
  };

  void intersect(Surface first, Surface second, Surface third);
  void keep_if_vertex(double x, double y, double radius);

  double width_ = 0;
  double height_ = 0;
  double slack_ = 0;
  std::vector<Obstacle> obstacles_;
  std::vector<Surface> surfaces_;
  std::vector<Vertex> vertices_;
};

}  // namespace gridsolve::circle
