// Standardizing a recording's windows: exactly for the few that are measured, and in a few steps
// each for bounding them all.

#include <array>
#include <limits>

#include "series/kernels/vectors.hpp"

namespace gridsolve::series::GRIDSOLVE_TARGET {
namespace {

/// The scratch rows of one feature. Sample i of window w stands for
/// `differences[w + i] * scales[w] + shifts[w]`.
enum Row {
  differences_row,
  scales_row,
  shifts_row,
  lows_row,
  highs_row,
  sums_row,
  squares_row,
  spreads_row
};
static_assert(spreads_row + 1 == WindowRun::scratch_rows);

HWY_INLINE double* scratch_row(const WindowRun& run, std::int64_t feature, Row row) {
  return run.scratch + (feature * WindowRun::scratch_rows + row) * run.row_room;
}

void take_differences(const WindowRun& run, std::int64_t feature, double level) {
  const double* const values = run.values + feature;
  double* HWY_RESTRICT const differences = scratch_row(run, feature, differences_row);
  const std::int64_t samples = run.count + run.length - 1;
  // The compiler makes a vector loop of this for a single feature.
  for (std::int64_t at = 0; at < samples; ++at) differences[at] = values[at * run.features] - level;
}

void leave_windows_unscaled(const WindowRun& run, std::int64_t feature) {
  take_differences(run, feature, 0);
  for (std::int64_t start = 0; start < run.count; start += lanes) {
    store(splat(1), scratch_row(run, feature, scales_row) + start);
    store(splat(0), scratch_row(run, feature, shifts_row) + start);
  }
}

/// A running sum would carry the rounding of samples that have left the window, and of a large
/// offset. But one sample, the anchor, lies in all of a run's windows. So each window's sums are
/// taken outwards from it, of differences from it, and hold nothing but the window's own samples.
void scale_windows(const WindowRun& run, std::int64_t feature) {
  const std::int64_t anchor = run.count - 1;
  const std::int64_t samples = anchor + run.length;
  take_differences(run, feature, run.values[anchor * run.features + feature]);
  const double* HWY_RESTRICT const differences = scratch_row(run, feature, differences_row);
  double* HWY_RESTRICT const sums = scratch_row(run, feature, sums_row);
  double* HWY_RESTRICT const squares = scratch_row(run, feature, squares_row);
  // The sum of magnitudes tells a constant window from one whose squares vanish.
  double* HWY_RESTRICT const spreads = scratch_row(run, feature, spreads_row);

  double sum = 0;
  double square = 0;
  double spread = 0;
  const auto add = [&](std::int64_t at) {
    sum += differences[at];
    square += differences[at] * differences[at];
    spread += __builtin_fabs(differences[at]);
    sums[at] = sum;
    squares[at] = square;
    spreads[at] = spread;
  };
  for (std::int64_t at = anchor; at >= 0; --at) add(at);
  sum = square = spread = 0;
  for (std::int64_t at = anchor + 1; at < samples; ++at) add(at);

  const Doubles share = splat(1 / static_cast<double>(run.length));
  for (std::int64_t start = 0; start < run.count; start += lanes) {
    const auto whole = [&](const double* parts) {
      return load(parts + start) + load(parts + start + run.length - 1);
    };
    const Doubles mean = whole(sums) * share;
    const Doubles variance = whole(squares) * share - mean * mean;
    // Where squares leave the range of doubles, NaN keeps the window from being ruled out.
    const Doubles scale =
        where_within(variance, splat(1e-280), splat(1e280), splat(1) / square_root(variance),
                     where_less(splat(0), whole(spreads), splat(__builtin_nan("")), splat(0)));
    store(scale, scratch_row(run, feature, scales_row) + start);
    store(splat(0) - mean * scale, scratch_row(run, feature, shifts_row) + start);
  }
}

/// Enough windows at once to share the loading of each probe.
constexpr int window_vectors = max_lanes / lanes;
using WindowBounds = std::array<Doubles, window_vectors>;

/// Adds what one feature's columns, or rows, must cost to the bounds of the windows from `start`.
/// Stops, and returns false, as soon as all are above `limit`.
template <bool rows>
HWY_INLINE bool add_feature(const WindowRun& run, std::int64_t feature, std::int64_t start,
                            Doubles limit, WindowBounds& bounds) {
  constexpr std::int64_t probes_per_check = rows ? 8 : 4;
  const double* const values = scratch_row(run, feature, differences_row) + start;
  const double* const lows = scratch_row(run, feature, lows_row) + start;
  const double* const highs = scratch_row(run, feature, highs_row) + start;
  WindowBounds scale;
  WindowBounds shift;
  UNROLLED for (int i = 0; i < window_vectors; ++i) {
    scale[i] = load(scratch_row(run, feature, scales_row) + start + i * lanes);
    shift[i] = load(scratch_row(run, feature, shifts_row) + start + i * lanes);
  }
  const Probe* const probes = run.probes + feature * run.length;
  const auto add_probe = [&](const Probe& probe) {
    UNROLLED for (int i = 0; i < window_vectors; ++i) {
      // These may be fused, since no result depends on a bound's last bits.
      const auto scaled = [&](const double* from) {
        return add_signed(shift[i], load(from + probe.sample + i * lanes), scale[i]);
      };
      const Doubles own = rows ? splat(probe.value) : scaled(values);
      const Doubles low =
          rows ? lesser(scaled(lows), splat(probe.inner_low)) : splat(probe.outer_low);
      const Doubles high =
          rows ? greater(scaled(highs), splat(probe.inner_high)) : splat(probe.outer_high);
      const Doubles outside = own - lesser(greater(own, low), high);
      bounds[i] = add_signed(bounds[i], outside, outside);
    }
  };
  std::int64_t done = 0;
  for (; done + probes_per_check <= run.length; done += probes_per_check) {
    UNROLLED for (int i = 0; i < probes_per_check; ++i) add_probe(probes[done + i]);
    unsigned above = less_bits(limit, bounds[0]);
    UNROLLED for (int i = 1; i < window_vectors; ++i) above &= less_bits(limit, bounds[i]);
    if (above == (1U << lanes) - 1) return false;
  }
  for (; done < run.length; ++done) add_probe(probes[done]);
  return true;
}

/// One envelope serves all windows. Near a window's ends it is a little wider than need be.
void spread_run(const WindowRun& run) {
  const std::int64_t samples = run.count + run.length - 1;
  for (std::int64_t feature = 0; feature < run.features; ++feature) {
    const double* const values = scratch_row(run, feature, differences_row);
    const Envelope envelope{scratch_row(run, feature, lows_row),
                            scratch_row(run, feature, highs_row)};
    for (std::int64_t at = 0; at < samples; at += lanes) {
      store(load(values + at), envelope.low + run.margin + at);
      store(load(values + at), envelope.high + run.margin + at);
    }
    spread_envelope(envelope, samples, 1, run.margin, run.margin);
  }
}

std::size_t list_windows(const WindowRun run, double limit, Candidate* candidates) {
  bool has_envelope = false;
  std::size_t listed = 0;
  for (std::int64_t start = 0; start < run.count; start += max_lanes) {
    WindowBounds bounds;
    UNROLLED for (int i = 0; i < window_vectors; ++i) bounds[i] = splat(0);
    bool alive = true;
    for (std::int64_t feature = 0; alive && feature < run.features; ++feature) {
      alive = add_feature<false>(run, feature, start, splat(limit), bounds);
    }
    if (alive && !has_envelope) spread_run(run);
    has_envelope = has_envelope || alive;
    for (std::int64_t feature = 0; alive && feature < run.features; ++feature) {
      alive = add_feature<true>(run, feature, start, splat(limit), bounds);
    }
    if (!alive) continue;
    std::array<double, max_lanes> found;
    UNROLLED for (int i = 0; i < window_vectors; ++i) store(bounds[i], &found[i * lanes]);
    for (int i = 0; i < max_lanes && start + i < run.count; ++i) {
      if (!(found[i] > limit)) candidates[listed++] = {found[i], start + i};
    }
  }
  return listed;
}

}  // namespace

void standardize_group(double* values, std::int64_t length, std::int64_t features) {
  const std::int64_t stride = features * lanes;
  const Doubles share = splat(1 / static_cast<double>(length));
  for (double* first = values; first != values + stride; first += lanes) {
    double* const end = first + length * stride;
    // Differences from the first sample lose nothing to an offset. Halves cannot overflow.
    const Doubles level = load(first) * splat(0.5);
    Doubles mean = splat(0);
    Doubles range = splat(std::numeric_limits<double>::min());
    for (double* at = first; at != end; at += stride) {
      const Doubles difference = load(at) * splat(0.5) - level;
      store(difference, at);
      mean = mean + difference * share;
      range = greater(range, magnitude(difference));
    }
    // In units of the range, squares neither overflow nor vanish.
    const Doubles unit = splat(1) / range;
    Doubles squares = splat(0);
    for (double* at = first; at != end; at += stride) {
      const Doubles centred = (load(at) - mean) * unit;
      store(centred, at);
      squares = squares + centred * centred;
    }
    const Doubles scale =
        where_less(splat(0), squares, splat(1) / square_root(squares * share), splat(0));
    for (double* at = first; at != end; at += stride) store(load(at) * scale, at);
  }
}

std::size_t bound_windows(const WindowRun& run, double limit, Candidate* candidates) {
  const auto prepare = run.standardize ? scale_windows : leave_windows_unscaled;
  for (std::int64_t feature = 0; feature < run.features; ++feature) prepare(run, feature);
  return list_windows(run, limit, candidates);
}

}  // namespace gridsolve::series::GRIDSOLVE_TARGET
