#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/bit_mask_words.hpp"
#include "distance/regions/regions.hpp"

namespace gridsolve::distance {

/// The runs that one thread finds in some layers, with regions numbered in the order met.
struct Scan {
  int first_layer = 0;
  int end_layer = 0;
  Regions regions;
  /// The runs of the last row, and of the one that is being found.
  std::vector<Run> last_row;
  std::vector<Run> row;
  bool has_rows = false;

  void end_row(int line);
};

/// Calls `fill` on stretches of at least `least_layers` layers, and joins what it finds.
[[nodiscard]] Regions scan_layers(Stack stack, int least_layers, const Execution& execution,
                                  const std::function<void(Scan&)>& fill);

/// Calls `visit(begin, end)` for the stretches between the set bits of `changes`.
template <class Visit>
void for_each_stretch(const std::vector<std::uint64_t>& changes, int columns, const Visit& visit) {
  int begin = 0;
  for (std::size_t word = 0; word < changes.size(); ++word) {
    for (std::uint64_t bits = changes[word]; bits != 0; bits &= bits - 1) {
      const int end = static_cast<int>(word) * word_bits + std::countr_zero(bits);
      if (end == 0 || end >= columns) continue;
      visit(begin, end);
      begin = end;
    }
  }
  visit(begin, columns);
}

}  // namespace gridsolve::distance
