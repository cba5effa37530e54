#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "io/doubts.hpp"
#include "io/input.hpp"
#include "io/read_options.hpp"

namespace gridsolve::io {

/// Series with a sample per row and the same features as columns. None is empty or padded, and all
/// values are finite.
struct SeriesCollection {
  std::vector<GridView> series;
  /// One for each series, or none.
  std::vector<std::string> labels;
  /// Whether the labels are measurements, which no neighbour is expected to share.
  bool labels_are_targets = false;
  /// For a folder, each series' file.
  std::vector<std::string> files;
  std::vector<Grid> storage;

  /// Adds a view of something in `storage`, without its padding. Throws `Error` if it does not fit
  /// the above, or `LineError` if a `line` is given.
  void add(GridView values, std::size_t line = 0);
};

/// The same values with rows and columns swapped. Nothing is copied.
[[nodiscard]] GridView turned(const GridView& grid);

/// A `.ts` file; a table or a 2-D array with a series in each row; or an array of (series, samples,
/// features). Where series have features, `columns` picks among those.
[[nodiscard]] SeriesCollection read_collection(Input& input, const ReadOptions& options,
                                               Doubts& doubts);

/// Whether two labels name one class: the same text, or the same number however it is written.
[[nodiscard]] bool same_label(const std::string& a, const std::string& b);

}  // namespace gridsolve::io
