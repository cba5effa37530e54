#include "circle/exact/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridsolve::circle {
namespace {

/// Keeping a point that is not quite a vertex costs only time, so these are generous.
constexpr double slack_per_side = 1e-6;
constexpr double slack_per_radius = 1e-10;
/// Room for the usual cell, so that the lists do not grow step by step.
constexpr std::size_t usual_count = 16;
constexpr std::size_t box_sides = 4;

struct Vector {
  double x;
  double y;
  double r;
};

Vector cross(Vector u, Vector v) {
  return {u.y * v.r - u.r * v.y, u.r * v.x - u.x * v.r, u.x * v.y - u.y * v.x};
}

double dot(Vector u, Vector v) {
  return u.x * v.x + u.y * v.y + u.r * v.r;
}

double cone_product(Vector u, Vector v) {
  return u.x * v.x + u.y * v.y - u.r * v.r;
}

}  // namespace

double Obstacle::distance(double from_x, double from_y) const {
  if (wall) return x * from_x + y * from_y - reach;
  return std::sqrt((from_x - x) * (from_x - x) + (from_y - y) * (from_y - y)) - reach;
}

void Clearance::reset(double width, double height) {
  width_ = width;
  height_ = height;
  obstacles_.reserve(usual_count);
  surfaces_.reserve(usual_count);
  vertices_.reserve(usual_count);
  obstacles_.clear();
  vertices_.clear();
  surfaces_ = {{0, 1, 0, 0, 0}, {0, 1, 0, 0, -width}, {0, 0, 1, 0, 0}, {0, 0, 1, 0, -height}};
}

bool Clearance::add(const Obstacle& obstacle) {
  if (std::find(obstacles_.begin(), obstacles_.end(), obstacle) != obstacles_.end()) return false;
  obstacles_.push_back(obstacle);
  const double x = obstacle.x;
  const double y = obstacle.y;
  const double reach = obstacle.reach;
  const Surface surface =
      obstacle.wall ? Surface{0, x, y, -1, -reach}
                    : Surface{1, -2 * x, -2 * y, -2 * reach, x * x + y * y - reach * reach};
  if (obstacles_.size() == 1) {
    for (const double corner_y : {0.0, height_}) {
      for (const double corner_x : {0.0, width_}) {
        vertices_.push_back({corner_x, corner_y, obstacle.distance(corner_x, corner_y)});
      }
    }
    slack_ = slack_per_side * (width_ + height_) + slack_per_radius * std::abs(vertices_[0].radius);
    surfaces_.push_back(surface);
    return true;
  }
  // The box's corners come first and always stay, so no two sides need to be intersected.
  std::size_t kept = 0;
  for (Vertex vertex : vertices_) {
    const double distance = obstacle.distance(vertex.x, vertex.y);
    if (kept >= box_sides && distance < vertex.radius - slack_) continue;
    vertex.radius = std::min(vertex.radius, distance);
    vertices_[kept++] = vertex;
  }
  vertices_.resize(kept);
  for (std::size_t second = box_sides; second < surfaces_.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      intersect(surfaces_[first], surfaces_[second], surface);
    }
  }
  surfaces_.push_back(surface);
  return true;
}

// The difference of two cones is a plane. So two of the surfaces become planes, which meet in a
// line, and the third leaves an equation of degree two at most along that line.
void Clearance::intersect(Surface first, Surface second, Surface third) {
  if (third.cone == 0) std::swap(third, second.cone != 0 ? second : first);
  for (Surface* other : {&first, &second}) {
    if (other->cone == 0) continue;
    *other = {0, other->a - third.a, other->b - third.b, other->c - third.c, other->d - third.d};
  }
  const Vector first_normal{first.a, first.b, first.c};
  const Vector second_normal{second.a, second.b, second.c};
  const Vector along = cross(first_normal, second_normal);
  if (dot(along, along) == 0) return;
  const double scale = 1 / dot(along, along);
  const Vector toward =
      cross({second.d * first.a - first.d * second.a, second.d * first.b - first.d * second.b,
             second.d * first.c - first.d * second.c},
            along);
  const Vector start{toward.x * scale, toward.y * scale, toward.r * scale};

  const Vector normal{third.a, third.b, third.c};
  const double square = third.cone * cone_product(along, along);
  const double linear = 2 * third.cone * cone_product(start, along) + dot(normal, along);
  const double constant = third.cone * cone_product(start, start) + dot(normal, start) + third.d;
  // This form of the roots never subtracts nearly equal numbers.
  const double root = std::sqrt(std::max(0.0, linear * linear - 4 * square * constant));
  const double half_sum = -(linear + std::copysign(root, linear)) / 2;
  const auto keep = [&](double step) {
    keep_if_vertex(start.x + step * along.x, start.y + step * along.y, start.r + step * along.r);
  };
  if (half_sum != 0) keep(constant / half_sum);
  if (square != 0) keep(half_sum / square);
}

void Clearance::keep_if_vertex(double x, double y, double radius) {
  if (!(x >= -slack_ && x <= width_ + slack_ && y >= -slack_ && y <= height_ + slack_)) return;
  Vertex vertex{std::clamp(x, 0.0, width_), std::clamp(y, 0.0, height_), infinity};
  for (const Obstacle& obstacle : obstacles_) {
    vertex.radius = std::min(vertex.radius, obstacle.distance(vertex.x, vertex.y));
    if (vertex.radius < radius - slack_) return;
  }
  if (vertex.radius <= radius + slack_) vertices_.push_back(vertex);
}

}  // namespace gridsolve::circle
