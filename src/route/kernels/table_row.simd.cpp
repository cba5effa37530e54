// The recurrence for any steps. They are read from a list, once for several vectors of cells.

#include "route/kernels/kernels.hpp"
#include "route/kernels/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int block_vectors = block_ticks / lanes;

/// Lowers `best` to what one step offers the cells from `tick` on. Unless `plane` is null, it gets
/// a bit where the step is at least as good as all that were offered before.
///
/// A wall under a weight of 0 gives NaN, which `lesser` drops like a wall.
template <int passed, std::size_t vectors>
HWY_INLINE void offer(const TableRow<double>& row, const TableStep<double>& step,
                      std::ptrdiff_t tick, std::array<Doubles, vectors>& best,
                      std::uint8_t* plane) {
  const double* const from = row.sums + tick + step.from;
  const double* const values = row.values[0] + tick;
  std::array<const double*, max_passed> passed_values{};
  UNROLLED for (int i = 0; i < passed; ++i) passed_values[i] =
      row.values[step.passed_at[i].row] + tick - step.passed_at[i].column;
  const std::ptrdiff_t block_bytes = std::ptrdiff_t{row.step_count - 1} * plane_bytes;
  const auto sum_at = [&, copy = step](std::size_t k) {
    Doubles sum = load(from + k * lanes);
    UNROLLED for (int i = 0; i < passed; ++i) {
      sum = sum + splat(copy.passed_weights[i]) * load(passed_values[i] + k * lanes);
    }
    const Doubles charge = splat(copy.weight) * load(values + k * lanes);
    // Only jumps have penalties, and they pass no cells.
    return sum + (passed == 0 ? charge + splat(copy.penalty) : charge);
  };
  if (plane == nullptr) {
    UNROLLED for (std::size_t k = 0; k < vectors; ++k) best[k] = lesser(sum_at(k), best[k]);
    return;
  }
  UNROLLED for (std::size_t first = 0; first < vectors; first += block_vectors) {
    unsigned bits = 0;
    UNROLLED for (int k = 0; k < block_vectors; ++k) {
      const Doubles sum = sum_at(first + k);
      best[first + k] = lesser(sum, best[first + k]);
      bits |= equal_bits(sum, best[first + k]) << (k * lanes);
    }
    plane[first / block_vectors * block_bytes] = static_cast<std::uint8_t>(bits);
  }
}

/// Returns a sum of the cells' values and sums, which is sound only if they all are.
template <std::size_t vectors>
HWY_INLINE Doubles sum_cells(const TableRow<double>& row, std::ptrdiff_t tick, Doubles sign,
                             bool with_steps_in_row, double* out, std::uint8_t* choices) {
  UNROLLED for (std::size_t block = 0; block < vectors / block_vectors; ++block) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside any object.
    prefetch(reinterpret_cast<const char*>(row.upcoming.address + (tick + block * block_ticks) *
                                                                      row.upcoming.bytes_per_tick));
  }
  std::array<Doubles, vectors> best;
  UNROLLED for (std::size_t k = 0; k < vectors; ++k) best[k] = splat(infinity);
  const int planes = row.step_count - 1;
  // The first step wins a tie, so it is offered last.
  for (int rank = planes; rank >= 0; --rank) {
    const TableStep<double>& step = row.steps[rank];
    if (step.in_row && !with_steps_in_row) continue;
    std::uint8_t* const plane =
        choices == nullptr || rank == planes
            ? nullptr
            : choices + (tick / block_ticks * planes + rank) * plane_bytes + row.row_in_strip;
    if (step.passed_count == 0) {
      offer<0>(row, step, tick, best, plane);
    } else if (step.passed_count == 1) {
      offer<1>(row, step, tick, best, plane);
    } else {
      offer<max_passed>(row, step, tick, best, plane);
    }
  }
  Doubles check = splat(0);
  UNROLLED for (std::size_t k = 0; k < vectors; ++k) {
    store(best[k], out + tick + k * lanes);
    check = check + add_signed(best[k], load(row.values[0] + tick + k * lanes), sign);
  }
  return check;
}

}  // namespace

bool sum_table_row(const TableRow<double>& row, int sign, bool with_steps_in_row, double* out,
                   std::uint8_t* choices) {
  constexpr int many = 8;

  const auto end = static_cast<std::ptrdiff_t>(round_up(row.inside.end, block_ticks));
  auto tick = static_cast<std::ptrdiff_t>(round_down(row.inside.begin, block_ticks));
  Doubles check = splat(0);
  for (; tick + many * lanes <= end; tick += many * lanes) {
    check = check + sum_cells<many>(row, tick, splat(sign), with_steps_in_row, out, choices);
  }
  for (; tick < end; tick += block_ticks) {
    check =
        check + sum_cells<block_vectors>(row, tick, splat(sign), with_steps_in_row, out, choices);
  }
  return is_sound(check);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
