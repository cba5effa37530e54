#pragma once

#include <mutex>
#include <vector>

#include "distance/balls/ball.hpp"

namespace gridsolve::sphere {

using distance::Ball, distance::Field, distance::LayerPass;

/// What all threads know of a volume's planes: the best ball so far, and which planes are settled,
/// which means that they hold no better one. A plane belongs to one thread at a time.
class Planes {
 public:
  explicit Planes(const Field& field);

  [[nodiscard]] Ball best() const;

  /// Settles a plane by working out its whole map.
  void measure(int plane, LayerPass& pass);

  /// Settles a plane if the bound that another one gives it is below the best ball. Returns whether
  /// it is settled, by this or before.
  bool settle_by_bound(int plane, int one, int other);

  /// Settles a plane that is known to hold nothing better than `best`.
  void settle(int plane, const Ball& best);

 private:
  const Field& field_;
  /// For each plane, a radius that none of its sites passes; infinite until it is settled.
  std::vector<double> bounds_;
  mutable std::mutex mutex_;
  Ball best_;
};

}  // namespace gridsolve::sphere
