#pragma once

#include <cstdint>
#include <optional>

#include "distance/regions/regions.hpp"
#include "distance/spacing.hpp"
#include "distance/stack.hpp"
#include "gridsolve/sphere.hpp"

namespace gridsolve::distance {

/// A mask or a volume with its options, checked, and in terms that fit both.
class Input {
 public:
  /// Throws `Error` if there are no cells, past a limit, and for options with no meaning.
  Input(MaskView mask, const CircleOptions& options);
  Input(VolumeMaskView mask, const SphereOptions& options);

  Stack cells;
  Spacing spacing;
  CircleModel model;
  Border border;
  const Execution& execution;

  /// The possible centres. Throws `Error` for the `exact` model, which has no grid of them.
  [[nodiscard]] Stack sites() const;

  /// The execution of the step that covers the shares from `begin` to `end`.
  [[nodiscard]] Execution step(double begin, double end) const;

  /// The lines of all layers as one mask, which for a volume is bits. `storage` may receive them.
  [[nodiscard]] MaskView rows(BitMask& storage, const Execution& reading) const;

  [[nodiscard]] Regions labels(const Execution& reading) const;
  [[nodiscard]] Regions components(const Execution& reading) const;

 private:
  std::optional<MaskView> mask_;
  std::optional<VolumeMaskView> volume_;
  std::int64_t background_;
};

}  // namespace gridsolve::distance
