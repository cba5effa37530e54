#include "sphere/planes.hpp"

#include <algorithm>
#include <cmath>

namespace gridsolve::sphere {

Planes::Planes(const Field& field) : field_(field), bounds_(field.sites.layers, INFINITY) {}

Ball Planes::best() const {
  const std::lock_guard lock(mutex_);
  return best_;
}

void Planes::measure(int plane, LayerPass& pass) {
  Ball own;
  pass.restart();
  pass.run(plane, [&](int layer, int line, distance::Lengths squared) {
    const Ball ball =
        largest_in_line(squared, layer, line, 0, field_.sites.columns, field_.spacing);
    if (ball.beats(own, field_.spacing)) own = ball;
  });
  settle(plane, own);
  const std::lock_guard lock(mutex_);
  if (own.beats(best_, field_.spacing)) best_ = own;
}

// Moving a centre changes its radius by no more than the way moved.
bool Planes::settle_by_bound(int plane, int one, int other) {
  constexpr double rounding_safety = 1 + 1e-9;
  if (std::isfinite(bounds_[plane])) return true;
  double bound = INFINITY;
  for (const int known : {one, other}) {
    if (known >= field_.sites.layers) continue;
    bound = std::min(bound, bounds_[known] + std::abs(plane - known) * field_.spacing.z_step);
  }
  if (bound * rounding_safety >= std::sqrt(best().squared)) return false;
  bounds_[plane] = bound;
  return true;
}

void Planes::settle(int plane, const Ball& best) {
  bounds_[plane] = std::sqrt(best.squared);
}

}  // namespace gridsolve::sphere
