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

/// Writes which columns are free in all of up to two lines of up to two layers. `low` and `high`
/// give the first and last line as their column, and the layer as their row.
void read_block(const BitMask& bits, Stack cells, Border border, Site low, Site high,
                std::uint64_t* words, std::size_t count) {
  const Site first{std::max(low.column, 0), std::max(low.row, 0)};
  const Site last{std::min(high.column, cells.lines - 1), std::min(high.row, cells.layers - 1)};
  const bool blocked = border == Border::blocked && !(first == low && last == high);
  if (blocked) return void(std::fill_n(words, count, 0));
  const auto row = [&](int layer, int line) { return bits.row(layer * cells.lines + line); };
  const std::uint64_t* rows[] = {row(first.row, first.column), row(first.row, last.column),
                                 row(last.row, first.column), row(last.row, last.column)};
  for (std::size_t word = 0; word < count; ++word) {
    words[word] = rows[0][word] & rows[1][word] & rows[2][word] & rows[3][word];
  }
}

bool is_column_major(const GridView& grid) {
  return grid.rows > band_rows && grid.columns > 1 &&
         grid.row_stride == static_cast<std::ptrdiff_t>(element_size(grid.type));
}

}  // namespace

void throw_nothing_blocked(Stack cells) {
  throw NoAnswer(fmt::format("nothing is blocked and the border is open, so no {} is the largest",
                             cells.is_volume ? "sphere" : "disc"));
}

Marks mark_sites(MaskView rows, Stack cells, CircleModel model, Border border,
                 const Execution& execution) {
  if (rows.bits() == nullptr && is_column_major(rows.grid())) {
    // A band's worth of rows would use only a part of each cache line.
    const BitMask bits = free_bits(rows.grid(), {}, execution_step(execution, 0, 0.5));
    return mark_sites(bits, cells, model, border, execution_step(execution, 0.5, 1));
  }
  const Widening widening{border == Border::blocked, model == CircleModel::corner};
  // A site touches the cells from `back` before its own number, and `more` after those.
  const int back = widening.added_columns() > 0 ? 1 : 0;
  const int more = widening.spread ? 1 : 0;
  const auto source = [&](int first, int count, int line, std::uint64_t* words,
                          std::size_t stride) {
    if (!cells.is_volume) {
      read_rows(rows, border, first - back, count + more, words, stride);
      for (std::size_t word = 0; word < more * count * stride; ++word) {
        words[word] &= words[word + stride];
      }
      return;
    }
    for (int layer = first - back; layer < first - back + count; ++layer, words += stride) {
      read_block(*rows.bits(), cells, border, {line - back, layer},
                 {line - back + more, layer + more}, words, stride);
    }
  };
  Stack size = cells.grown(widening.added_columns());
  size.columns = cells.columns;
  return {size, widening, source, execution};
}

Marks mark_boundaries(const Regions& regions, Stack cells, int first_row, bool corners,
                      Border border, const Execution& execution) {
  const bool open = border == Border::open;
  const auto row = [&](int layer, int line) {
    return regions.row(first_row + std::clamp(layer, 0, cells.layers - 1) * cells.lines +
                       std::clamp(line, 0, cells.lines - 1));
  };
  const auto write_shared = [&](RunRange one, RunRange other, std::uint64_t* words) {
    for_each_overlap(one, other, [&](const Run& upper, const Run& lower) {
      int begin = std::max(upper.begin, lower.begin);
      int end = std::min(upper.end, lower.end);
      if (corners && !(open && begin == 0)) ++begin;
      if (corners && open && end == cells.columns) ++end;
      set_bits(words, begin, end);
    });
  };
  const bool two_lines = corners && cells.is_volume;
  const auto source = [&](int first, int count, int line, std::uint64_t* words,
                          std::size_t stride) {
    std::fill_n(words, count * stride, 0);
    if (!open && two_lines && (line == 0 || line == cells.lines)) return;
    std::uint64_t* scratch = words + count * stride;
    for (int layer = first; layer < first + count; ++layer, words += stride) {
      if (!open && (layer == 0 || layer == cells.layers)) continue;
      write_shared(row(layer - 1, line), row(layer, line), words);
      if (!two_lines) continue;
      for (const RunRange other : {row(layer - 1, line - 1), row(layer, line - 1)}) {
        std::fill_n(scratch, stride, 0);
        write_shared(row(layer, line), other, scratch);
        std::transform(words, words + stride, scratch, words, std::bit_and());
      }
    }
  };
  Stack size = cells.grown(corners ? 1 : 0);
  size.layers = cells.layers + 1;
  return {size, Widening{}, source, execution};
}

}  // namespace gridsolve::distance
