#pragma once

// What the vector kernels take. Each works on a group: a few series that are stored interleaved, so
// that one vector holds the same feature of the same sample of them all, a series to a lane.

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "gridsolve/route.hpp"
#include "route/model/range.hpp"

namespace gridsolve::series {

using route::Range;

inline constexpr int max_lanes = 8;
/// The rows that a sweep keeps in registers at once.
inline constexpr int strip_height = 4;

/// What a sample holds, and what pairing two of them costs.
struct SampleKind {
  Metric metric = Metric::sqeuclidean;
  std::int64_t features = 1;
  /// The doubles that a sample takes. For the cosine, its length follows its features.
  std::int64_t size = 1;
};

/// A series as doubles, sample after sample.
struct Series {
  const double* values = nullptr;
  std::int64_t length = 0;
};

/// One series down the rows, against a group across the columns.
struct Pairing {
  SampleKind kind;
  Series down;
  /// As long as the group's longest series.
  Series across;
  /// Each lane's own length.
  const double* lengths = nullptr;
  /// The values of column - row that the band allows in any lane, and in every lane.
  Range any_band;
  Range every_band;
  /// A vector for each column - row: 0 in the lanes that allow it, and infinity in the others.
  const double* fence = nullptr;
};

/// For each place and feature, the least and the greatest value that the place can be paired with.
struct Envelope {
  double* low = nullptr;
  double* high = nullptr;
};

/// A series down the rows, ready for bounding totals. README.md shows how.
struct QueryView {
  Series series;
  /// For each column, the extremes of the samples that it can meet.
  Envelope outer;
  /// For each row, the least of `outer.high` and the greatest of `outer.low` that it can meet.
  Envelope inner;
};

/// How far a sweep has come.
struct Front {
  /// The next row.
  std::int64_t row = 0;
  /// A vector for each column, from -1 on: the best sums of the row above.
  double* sums = nullptr;
  /// The columns where `sums` is up to date. Those after them hold infinity.
  Range swept;
  /// The columns from which some lane can still end within the limit.
  Range alive;
};

/// All that a `QueryView` holds for one feature of one sample.
struct Probe {
  std::int64_t sample = 0;
  double value = 0;
  double outer_low = 0;
  double outer_high = 0;
  double inner_low = 0;
  double inner_high = 0;
};

/// Windows that start at consecutive samples. There are no more than one has samples.
struct WindowRun {
  /// Sample after sample, from the first window's start.
  const double* values = nullptr;
  std::int64_t features = 0;
  std::int64_t length = 0;
  std::int64_t count = 0;
  /// The band, below `length`.
  std::int64_t margin = 0;
  bool standardize = false;
  /// `length` for each feature, in the order in which to try them.
  const Probe* probes = nullptr;
  /// Room for `scratch_rows` x `features` x `row_room` values.
  double* scratch = nullptr;
  /// At least `margin + length + count + 2 * max_lanes`.
  std::int64_t row_room = 0;

  static constexpr int scratch_rows = 8;
};

/// A query and a block of references as 16-bit levels. Each of the query's fills a whole vector.
struct SketchPairing {
  std::int64_t features = 0;
  const std::int16_t* down = nullptr;
  std::int64_t rows = 0;
  const std::int16_t* across = nullptr;
  std::int64_t columns = 0;
  Range band;
};

/// A window or a reference that is still in the running, and a lower bound on its total.
struct Candidate {
  double bound = 0;
  std::int64_t index = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// How many series a group holds.
    int group_lanes();

    /// Moves `front` down to `end_row`. Cells that cannot end within `limit` may be left out or
    /// come out too high. `remainders` is read only under a finite limit.
    void sweep_rows(const Pairing& pairing, const double* remainders, double limit,
                    std::int64_t end_row, Front& front);

    /// Turns the `samples` x `size` values at `behind` x `size` in both halves of `envelope` into
    /// the extremes of samples i - `behind` to i + `ahead`, at each i. It needs room for
    /// 2 x `max_lanes` more values.
    void spread_envelope(const Envelope& envelope, std::int64_t samples, std::int64_t size,
                         std::int64_t behind, std::int64_t ahead);

    /// Sets each candidate's bound to what the columns must cost. This and the next may read
    /// `max_lanes` values past the end of a series or an envelope.
    void bound_columns(const SampleKind& kind, const QueryView& query, const Series* series,
                       Candidate* candidates, std::size_t count);

    /// Adds what the rows must cost on top of that.
    void bound_rows(const SampleKind& kind, const QueryView& query, const Series* series,
                    const Envelope* envelopes, Candidate* candidates, std::size_t count);

    /// Writes a vector for each column: what the columns after it must cost. For the cosine it
    /// writes nothing.
    void bound_remainders(const Pairing& pairing, const Envelope& outer, double* remainders);

    /// How many references a block of sketches holds.
    int sketch_lanes();

    /// Leaves the last row's sums in `sums`, which has a vector for each column from -1 on.
    void sweep_sketches(const SketchPairing& pairing, std::uint16_t* sums);

    /// Gives each feature of each lane mean 0 and deviation 1, or zeros if it is constant.
    void standardize_group(double* values, std::int64_t length, std::int64_t features);

    /// Lists the windows whose bounds are not above `limit`, and returns how many.
    std::size_t bound_windows(const WindowRun& run, double limit, Candidate* candidates);)

}  // namespace gridsolve::series
