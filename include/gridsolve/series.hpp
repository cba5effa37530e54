#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "gridsolve/route.hpp"

// Warping distances among many series. A series has a sample per row and a feature per column,
// within the limits of `dtw`. Every distance is the total that `dtw` gives, bit for bit. Times are
// in cells: the pairs of samples inside the band, times the features.

namespace gridsolve {

/// Series of any lengths, all with the same features. Trailing samples that are all NaN are
/// padding. An empty collection, or any other value that is not finite, is an `Error` that names
/// the series, counted from 0. Each call holds a copy of its collections, as doubles.
using Collection = std::span<const GridView>;

struct DistanceOptions {
  Metric metric = Metric::root_sqeuclidean;
  /// See `RouteOptions::band`: `12`, or `Band("7%")`.
  std::optional<Band> band = {};
};

/// The total of `dtw`, without the route. Time O(cells); memory at most that of `dtw`.
[[nodiscard]] double dtw_distance(const GridView& a, const GridView& b,
                                  const DistanceOptions& options = {},
                                  const Execution& execution = {});

/// How many distances `dtw_matrix` writes for collections of these sizes. Throws `Error` if they
/// would not fit in this machine's memory, so ask before allocating.
[[nodiscard]] std::size_t dtw_matrix_size(std::size_t rows, std::size_t columns);

/// Writes the distance from `xs[i]` to `ys[j]` at `i * ys.size() + j`. Time O(cells of all pairs).
void dtw_matrix(Collection xs, Collection ys, std::span<double> distances,
                const DistanceOptions& options = {}, const Execution& execution = {});

/// The same for a collection against itself, in half the time.
void dtw_matrix(Collection xs, std::span<double> distances, const DistanceOptions& options = {},
                const Execution& execution = {});

/// Writes each query's `k` nearest references from place `query * k` on, nearest first. Among equal
/// distances the lower index comes first. `k` is from 1 to the number of references. Time at most
/// O(cells of all pairs), and usually far less; memory O(references) a thread.
void dtw_nearest(Collection queries, Collection references, std::size_t k,
                 std::span<double> distances, std::span<std::int64_t> indices,
                 const DistanceOptions& options = {}, const Execution& execution = {});

struct SearchOptions {
  /// The most matches to find: from 1 to as many as fit in the recording side by side.
  std::size_t k = 1;
  /// See `RouteOptions::band`: `12`, or `Band("7%")`.
  std::optional<Band> band = {};
  /// Gives the query and each window mean 0 and population deviation 1, feature by feature. A
  /// constant feature becomes zeros.
  bool standardize = true;
};

/// A window of a recording, as long as the query.
struct Match {
  std::int64_t start = 0;
  double distance = 0;
};

/// The windows of `recording` that are nearest to `query` under `root_sqeuclidean`. They are taken
/// best first, the earlier of equals first, and never overlap; so there are fewer than `k` if those
/// taken leave no room for another. Time at most O(cells of all windows), and usually far less.
/// The recording is read in place. Memory O(k x query's length).
[[nodiscard]] std::vector<Match> dtw_search(const GridView& query, const GridView& recording,
                                            const SearchOptions& options = {},
                                            const Execution& execution = {});

/// Puts `b` on the time axis of the series that `cells`, a route, aligns it with. Row after row, it
/// writes the mean of the samples of `b` that the row meets, or NaN if it meets none. `warped` has
/// `b.columns` values for each row up to the route's last. Time O(route's length x features).
void warp(std::span<const Cell> cells, const GridView& b, std::span<double> warped);

}  // namespace gridsolve
