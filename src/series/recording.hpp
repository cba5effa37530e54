#pragma once

// A recording may fill most of the memory, so it is read where it lies, a stretch at a time.

#include "gridsolve/grid.hpp"
#include "route/model/range.hpp"

namespace gridsolve::series {

/// Throws `Error` for the first value that is not finite.
void check_recording(const GridView& recording);

/// Writes `samples` as doubles, one after the other.
void read_samples(const GridView& recording, route::Range samples, double* out);

}  // namespace gridsolve::series
