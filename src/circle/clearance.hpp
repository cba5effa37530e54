#pragma once

#include <cstddef>
#include <vector>

#include "circle/candidate.hpp"

namespace gridsolve::circle {

/// An obstacle as it looks from inside one cell: a disc, a point (a disc of radius 0), or a wall.
/// A blocked square is a wall if it shares the cell's row or column, and else its nearest corner.
struct Feature {
  bool wall = false;
  /// A disc's centre, or a wall's unit normal.
  double x = 0;
  double y = 0;
  /// How much less the distance is than that from the centre, or than that along the normal.
  double reach = 0;

  [[nodiscard]] double distance(double from_x, double from_y) const;

  friend bool operator==(const Feature&, const Feature&) = default;
};

/// The distance to the nearest of a few features, over the box from (0, 0) to (width, height).
///
/// Along a curve on which two features are equally near, that distance has no strict maximum. So it
/// peaks at a vertex, where three things meet, each a feature or a side of the box.
class Clearance {
 public:
  struct Vertex {
    double x = 0;
    double y = 0;
    double radius = 0;
  };

  void reset(double width, double height);

  /// Returns false, and changes nothing, if the feature is already there.
  bool add(const Feature& feature);

  /// Includes every vertex, each with its true distance to the features so far.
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
  std::vector<Feature> features_;
  std::vector<Surface> surfaces_;
  std::vector<Vertex> vertices_;
};

}  // namespace gridsolve::circle
