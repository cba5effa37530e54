#pragma once

#include <cstddef>

#include "gridsolve/volume.hpp"

namespace gridsolve::distance {

/// The size of a mask or a volume, in terms that fit both. Each is a stack of layers: a volume's
/// layers are its planes, and a mask's are its rows. So a mask has one line in each layer.
struct Stack {
  int layers = 0;
  int lines = 1;
  int columns = 0;
  /// Whether the lines lie along an axis of their own, with a border at both its ends.
  bool is_volume = false;

  /// The lines of all layers together.
  [[nodiscard]] int rows() const { return layers * lines; }
  [[nodiscard]] std::size_t cells() const { return std::size_t{1} * layers * lines * columns; }

  /// The stack with `count` more along each of its axes.
  [[nodiscard]] Stack grown(int count) const {
    return {layers + count, is_volume ? lines + count : 1, columns + count, is_volume};
  }
};

[[nodiscard]] inline Stack stack_of(MaskView mask) {
  return {static_cast<int>(mask.rows()), 1, static_cast<int>(mask.columns()), false};
}

[[nodiscard]] inline Stack stack_of(VolumeShape shape) {
  return {static_cast<int>(shape.planes), static_cast<int>(shape.rows),
          static_cast<int>(shape.columns), true};
}

}  // namespace gridsolve::distance
