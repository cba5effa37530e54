#pragma once

#include <cstddef>
#include <optional>

namespace gridsolve::io {

/// One of the numbers that a file holds for each cell.
struct Channel {
  enum class Kind { numbered, colour, alpha, index };

  Kind kind = Kind::numbered;
  /// From 0. The colours are red, green and blue.
  std::size_t number = 0;
};

/// What to take from a file that holds more than a grid of single numbers.
struct Selection {
  std::optional<Channel> channel = {};
  /// Takes all planes of one moment, in place of one page.
  bool is_volume = false;
  /// The moment, from 0.
  std::optional<std::size_t> time = {};
  /// The caller has a spacing of its own, so a scan's need not be usable.
  bool ignores_spacing = false;
  /// Swaps an array's rows and columns.
  bool is_transposed = false;
};

}  // namespace gridsolve::io
