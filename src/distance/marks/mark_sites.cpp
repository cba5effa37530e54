#include "distance/marks/mark_sites.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"
#include "core/free_bits.hpp"
#include "core/parallel.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::distance {
namespace {

/// With an open border a radius can span the mask, and its square must stay exact in a double.
constexpr std::size_t max_open_side = 94'000'000;

/// Copies rows of cells as bits. Those outside the mask are what the border makes them.
void read_rows(MaskView mask, Border border, int first, int count, std::uint64_t* rows,
               std::size_t stride) {
  const int begin = std::max(first, 0);
  const int end = std::clamp(static_cast<int>(mask.rows()), begin, first + count);
  const std::uint64_t outside = border == Border::open ? all_bits : 0;
  std::uint64_t* inside = std::fill_n(rows, (begin - first) * stride, outside);
  if (mask.bits() != nullptr) {
    std::copy_n(mask.bits()->row(begin), (end - begin) * stride, inside);
  } else if (begin < end) {
    write_free_bits(grid_rows(mask.grid(), begin, end - begin), {}, inside, stride);
  }
  std::fill(inside + (end - begin) * stride, rows + count * stride, outside);
}

Marks mark_corners(MaskView mask, Border border, const Execution& execution) {
  const auto source = [&](int first, int count, std::uint64_t* rows, std::size_t stride) {
    read_rows(mask, border, first - 1, count + 1, rows, stride);
    for (std::size_t word = 0; word < count * stride; ++word) rows[word] &= rows[word + stride];
  };
  return {static_cast<int>(mask.rows()) + 1, static_cast<int>(mask.columns()),
          Widening{.marked_ends = border == Border::blocked, .spread = true}, source, execution};
}

Marks mark_cells(MaskView mask, Border border, const Execution& execution) {
  const auto source = [&](int first, int count, std::uint64_t* rows, std::size_t stride) {
    read_rows(mask, border, border == Border::blocked ? first - 1 : first, count, rows, stride);
  };
  const Widening widening{.marked_ends = border == Border::blocked};
  return {static_cast<int>(mask.rows()) + widening.added_columns(),
          static_cast<int>(mask.columns()), widening, source, execution};
}

bool is_column_major(const GridView& grid) {
  return grid.rows > band_rows && grid.columns > 1 &&
         grid.row_stride == static_cast<std::ptrdiff_t>(element_size(grid.type));
}

}  // namespace

void check_shape(std::size_t rows, std::size_t columns, Border border) {
  if (rows == 0 || columns == 0) {
    throw Error(fmt::format("the mask has {} rows and {} columns; it needs at least one cell", rows,
                            columns));
  }
  check_mask_size(rows, columns);
  if (border == Border::open && std::max(rows, columns) > max_open_side) {
    throw Error(fmt::format(
        "the mask has {} rows and {} columns, but with an open border the limit for a side is {}; "
        "crop or split it",
        rows, columns, max_open_side));
  }
}

void throw_nothing_blocked() {
  throw NoAnswer("nothing is blocked and the border is open, so no disc is the largest");
}

Marks mark_sites(MaskView mask, CircleModel model, Border border, const Execution& execution) {
  if (mask.bits() == nullptr && is_column_major(mask.grid())) {
    // A band's worth of rows would use only a part of each cache line.
    const BitMask bits = free_bits(mask.grid(), {}, execution_step(execution, 0, 0.5));
    return mark_sites(bits, model, border, execution_step(execution, 0.5, 1));
  }
  return model == CircleModel::corner ? mark_corners(mask, border, execution)
                                      : mark_cells(mask, border, execution);
}

}  // namespace gridsolve::distance
