#pragma once

#include "core/simd.hpp"
#include "route/sweep/sweeper.hpp"

// CTC as a route. Rows are frames. Column k holds two states: the blank before token k, and token
// k. The last column has only its blank. So the slots have two layers, blanks and tokens, and a
// block of choices has two planes:
//
//   0  the token before was better than this column's blank, in the frame before
//   1  the token is entered in this frame

namespace gridsolve::route {

/// The scores, as float32 or float64, and what each column needs of them.
struct CtcInput {
  GridView log_probs;
  /// Bytes from the start of a frame's scores.
  std::ptrdiff_t blank_offset;
  const std::ptrdiff_t* token_offsets;
  /// 0, or a wall where a token repeats the one before and so needs the blank between them.
  const double* skip_costs;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// `state` has, for each row, the sum of the token before the sweep's first, in the row above.
    void sweep_ctc(const CtcInput& input, const Sweep<double>& sweep, double* state);)

}  // namespace gridsolve::route
