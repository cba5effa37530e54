#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "distance/pass/lengths.hpp"

namespace gridsolve::distance {

/// The lines that a pass across them takes together, one in each lane.
inline constexpr int strip_lines = 16;
/// The envelope keeps an anchor for at most every this many sites.
inline constexpr int sites_per_anchor = 16;
/// The farthest that `try_nearby` looks.
inline constexpr int nearby_steps = 64;

/// A pass along lines of `count` sites, and the memory that it works in.
struct PassView {
  int count = 0;
  /// The squared step from one site to the next.
  double weight = 1;
  /// Two copies of the values. `copy` has room for `nearby_steps` more sites on each side.
  void* copy = nullptr;
  void* scratch = nullptr;
  int* anchors = nullptr;
  /// For each number of steps, its squared length in the lanes of `try_nearby`.
  void* step_lengths = nullptr;
};

/// Up to `strip_lines` lines that lie side by side, so that a line's sites are `pitch` apart.
struct Strip {
  Lengths values;
  int lines = 0;
  std::ptrdiff_t pitch = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Writes the squared lengths of `count` distances in sites, but at most `ceiling`. With
    /// `only_lower`, values that are already lower stay.
    void square_heights(const std::int32_t* heights, int count, double weight, double ceiling,
                        bool only_lower, Lengths out);

    /// The largest of `count` narrow values.
    std::int32_t highest_of(const std::int32_t* values, int count);

    /// Does the pass by trying ever farther sites. Returns false if some result is too large for
    /// that, and then has written nothing.
    bool try_nearby(const PassView& pass, Lengths in, Lengths out);
    bool try_nearby_in_strip(const PassView& pass, const Strip& strip);

    /// Does the pass in time O(count log count), whatever the values. `out` may be `in`. If there
    /// are `winners`, they receive the leftmost site that gives each result.
    void lower_envelope(const PassView& pass, Lengths in, Lengths out, std::int32_t* winners);

    /// Copies a matrix so that its rows become columns. Both sides are rounded up to a multiple
    /// of 4.
    void transpose(Lengths from, std::ptrdiff_t from_pitch, int rows, int columns, Lengths to,
                   std::ptrdiff_t to_pitch);

    /// Writes exactly `count` roots, times `unit`.
    void write_roots(Lengths squared, int count, double unit, float* roots);
    void write_wide_roots(Lengths squared, int count, double unit, double* roots);)

}  // namespace gridsolve::distance
