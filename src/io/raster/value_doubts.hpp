#pragma once

#include <cstdint>
#include <vector>

#include "core/free_bits.hpp"
#include "gridsolve/volume.hpp"
#include "io/doubts.hpp"

// The doubts that values alone can raise, for files and for Python's arrays alike.

namespace gridsolve::io {

/// Finds the first two values other than 0. They show that "all but 0 is free" is a guess.
class ValueCensus {
 public:
  /// `visible` has a bit for each value of a single row, or is null.
  void look_at(const GridView& values, const std::uint64_t* visible = nullptr);

  [[nodiscard]] bool has_several() const { return unmet_.values.size() > 2; }
  /// `chosen` is what all but 0 count as: "free" or "blocked".
  void doubt(std::string_view chosen, const Remedy& remedy, Doubts& doubts) const;

 private:
  /// Picks the values other than 0 and those that have been met.
  FreeRule unmet_{.values = {0}, .invert = true};
  std::vector<std::uint64_t> bits_;
};

/// The remedy for a mask with several values.
[[nodiscard]] Remedy threshold_remedy();

[[nodiscard]] inline VolumeView as_one_plane(const GridView& grid) {
  return {grid.data, grid.type,       {1, grid.rows, grid.columns},
          0,         grid.row_stride, grid.column_stride};
}

/// Doubts an array that is read as a mask. Of a large one it looks at one row in 31.
/// `may_be_labels` says that the caller could also take it as labels.
void doubt_mask(const VolumeView& mask, bool may_be_labels, Doubts& doubts);

/// Doubts that 0 is the background of these labels. It looks for another in the same rows.
void doubt_labels(const VolumeView& labels, Doubts& doubts);

}  // namespace gridsolve::io
