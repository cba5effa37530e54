#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "distance/regions/regions.hpp"
#include "distance/spacing.hpp"

namespace gridsolve::distance {

/// The columns whose distances are worked out together.
inline constexpr int chunk_columns = 32;
/// Narrow rows keep their squared distances below this, and use it for "no mark".
inline constexpr std::int32_t narrow_limit = 1 << 30;

/// The buffers for one row of a distance transform. Each has room for two more chunks.
struct RowView {
  int columns = 0;
  /// Whether `costs` and `squared` hold int32, and not double.
  bool narrow = false;
  /// The input: each column's distance in rows to its nearest mark.
  std::int32_t* heights = nullptr;
  void* costs = nullptr;
  /// For the first site of each chunk, the column of its nearest mark.
  int* anchors = nullptr;
  /// The result: each site's squared distance to its nearest mark.
  void* squared = nullptr;
};

/// Where a row's radii go: `count` of them from column `first` on, to one of two kinds of buffer.
struct RadiiRow {
  double* doubles = nullptr;
  float* floats = nullptr;
  int first = 0;
  int count = 0;
  double unit = 1;
};

/// The first of a run's sites that has the most room.
struct RunPeak {
  double squared = 0;
  int column = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Sets bit c if the bytes of value c differ from those of the value before it.
    void find_changes(const void* values, std::size_t size, int count, std::uint64_t* changes);

    /// Fills `squared` from `heights`, and writes the radii if `out` has a buffer.
    void transform_row(const RowView& row, const Spacing& spacing, const RadiiRow& out);

    /// Makes the cells beside each run obstacles to it, and all cells outside the runs blocked.
    /// Those beyond the row's ends count only if `marked_ends`.
    void confine_to_runs(const RowView& row, const Spacing& spacing, RunRange runs,
                         bool marked_ends);

    RunPeak find_peak(const RowView& row, int begin, int end);

    void write_radii(const RowView& row, const RadiiRow& out);)

}  // namespace gridsolve::distance
