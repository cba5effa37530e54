// Moving a centre changes its radius by no more than the way moved. So the largest radius in one
// plane bounds those in the planes near it. The search measures planes that lie far apart, then
// those halfway between, and so on, and passes over each plane whose bound is below the best.

#include "sphere/plane_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <vector>

#include "core/parallel.hpp"

namespace gridsolve::sphere {
namespace {

using distance::Ball, distance::Field, distance::LayerPass, distance::Lengths;

/// Keeps bounds on the safe side of rounding.
constexpr double safety = 1 + 1e-9;
/// The first round takes at least this many planes, if there are so many.
constexpr unsigned first_planes = 4;

class PlaneSearch {
 public:
  explicit PlaneSearch(const Field& field) : field_(field), bounds_(field.sites.layers, INFINITY) {}

  /// Settles a plane, given that those `gap` away are settled or have no bound yet.
  void settle(int plane, int gap, LayerPass& pass) {
    double bound = INFINITY;
    for (const int other : {plane - gap, plane + gap}) {
      if (gap > 0 && other >= 0 && other < field_.sites.layers) {
        bound = std::min(bound, bounds_[other] + gap * field_.spacing.z_step);
      }
    }
    if (bound * safety >= std::sqrt(share({}).squared)) {
      Ball own;
      pass.restart();
      pass.run(plane, [&](int layer, int line, Lengths squared) {
        const Ball ball =
            largest_in_line(squared, layer, line, 0, field_.sites.columns, field_.spacing);
        if (ball.beats(own, field_.spacing)) own = ball;
      });
      share(own);
      bound = std::sqrt(own.squared);
    }
    bounds_[plane] = bound;
  }

  /// Offers a ball to all threads, and returns the best that any has found.
  Ball share(const Ball& ball) {
    const std::lock_guard lock(mutex_);
    if (ball.beats(best_, field_.spacing)) best_ = ball;
    return best_;
  }

 private:
  const Field& field_;
  /// For each settled plane, a radius that none of its sites passes.
  std::vector<double> bounds_;
  std::mutex mutex_;
  Ball best_;
};

}  // namespace

Ball find_largest(const Field& field, const Execution& execution) {
  const int planes = field.sites.layers;
  PlaneSearch search(field);
  int settled = 0;
  const auto settle_every = [&](int stride, int first) {
    const int count = (planes - first + stride - 1) / stride;
    const Execution round =
        execution_step(execution, 1.0 * settled / planes, 1.0 * (settled + count) / planes);
    share_layers(field, count, 1, round, [&](int begin, int end, LayerPass& pass) {
      for (int index = begin; index < end; ++index)
        search.settle(first + index * stride, first, pass);
    });
    settled += count;
  };
  int stride = 1;
  while (2 * stride * first_planes <= static_cast<unsigned>(planes)) stride *= 2;
  settle_every(stride, 0);
  for (; stride > 1; stride /= 2) settle_every(stride, stride / 2);
  return search.share({});
}

}  // namespace gridsolve::sphere
