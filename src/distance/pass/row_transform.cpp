#include "distance/pass/row_transform.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "distance/marks/kernels.hpp"
#include "distance/tasks.hpp"

namespace gridsolve::distance {
namespace {

/// What a site costs here, in cells of a pass over bits.
constexpr std::int64_t site_cost = 16;
constexpr double marking_share = 0.15;

/// One thread's memory for a row at a time.
class RowBuffers {
 public:
  RowBuffers(const MarksView& marks, const Spacing& spacing) : marks_(marks) {
    const std::size_t length = (marks.columns / chunk_columns + std::size_t{3}) * chunk_columns;
    view.columns = marks.columns;
    view.narrow =
        spacing.whole && spacing.squared(static_cast<double>(length), marks.rows) < narrow_limit;
    for (std::int32_t** array : {&view.heights, &more_heights, &above_, &below_})
      *array = add_array<std::int32_t>(length);
    for (void** array : {&view.costs, &view.squared}) {
      *array = view.narrow ? static_cast<void*>(add_array<std::int32_t>(length))
                           : add_array<double>(length);
    }
    view.anchors = add_array<int>(length / chunk_columns);
  }

  /// Each column's distance from `row` to its nearest mark. Fastest for the row after the last.
  void measure_columns(int row, std::int32_t* heights) {
    GRIDSOLVE_KERNEL(column_distances)(marks_, row, row != next_row_, above_, below_, heights);
    next_row_ = row + 1;
  }

  RowView view;
  std::int32_t* more_heights = nullptr;

 private:
  struct alignas(64) CacheLine {
    std::byte bytes[64];
  };

  template <class T>
  T* add_array(std::size_t length) {
    return reinterpret_cast<T*>(
        arrays_.emplace_back(length * sizeof(T) / sizeof(CacheLine) + 1).data());
  }

  const MarksView& marks_;
  std::vector<std::vector<CacheLine>> arrays_;
  std::int32_t* above_ = nullptr;
  std::int32_t* below_ = nullptr;
  int next_row_ = -1;
};

/// Calls `body(begin, end, buffers)` on stretches of rows.
template <class Body>
void for_row_stretches(const MarksView& marks, const Spacing& spacing, int rows,
                       const Execution& execution, const Body& body) {
  const Tasks tasks(rows, site_cost * std::max(marks.columns, chunk_columns), execution);
  std::vector<std::optional<RowBuffers>> buffers(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned worker) {
    if (!buffers[worker]) buffers[worker].emplace(marks, spacing);
    body(static_cast<int>(begin), static_cast<int>(end), *buffers[worker]);
  });
}

/// Marks the lines between rows of cells, except where one region lies on both sides: along the
/// sides of cells, or else at their `corners`, which need that region on all four sides.
Marks mark_boundaries(const Regions& regions, bool corners, Border border,
                      const Execution& execution) {
  const bool open = border == Border::open;
  const auto source = [&](int first, int count, std::uint64_t* words, std::size_t stride) {
    std::fill_n(words, count * stride, 0);
    for (int line = first; line < first + count; ++line, words += stride) {
      if (!open && (line == 0 || line == regions.stack.layers)) continue;
      const RunRange upper_row = regions.row(std::max(line - 1, 0));
      const RunRange lower_row = regions.row(std::min(line, regions.stack.layers - 1));
      for_each_overlap(upper_row, lower_row, [&](const Run& upper, const Run& lower) {
        int begin = std::max(upper.begin, lower.begin);
        int end = std::min(upper.end, lower.end);
        if (corners && !(open && begin == 0)) ++begin;
        if (corners && open && end == regions.stack.columns) ++end;
        set_bits(words, begin, end);
      });
    }
  };
  return {regions.stack.layers + 1, regions.stack.columns + (corners ? 1 : 0), Widening{}, source,
          execution};
}

// A cell's column holds another region's cell just beyond the nearest marked line. Columns outside
// the cell's run give distances that mean nothing, but never less than the run's own ends do.
void transform_region_cells(const Regions& regions, const MarksView& lines, Border border,
                            const Spacing& spacing, const Execution& execution,
                            const RowVisitor& visit) {
  for_row_stretches(
      lines, spacing, regions.stack.layers, execution,
      [&](int begin, int end, RowBuffers& buffers) {
        RowView& view = buffers.view;
        buffers.measure_columns(begin, buffers.more_heights);
        for (int row = begin; row < end; ++row) {
          std::swap(view.heights, buffers.more_heights);
          buffers.measure_columns(row + 1, buffers.more_heights);
          std::transform(
              view.heights, view.heights + view.columns, buffers.more_heights, view.heights,
              [](std::int32_t upper, std::int32_t lower) { return std::min(upper, lower) + 1; });
          GRIDSOLVE_KERNEL(transform_row)(view, spacing, {});
          GRIDSOLVE_KERNEL(confine_to_runs)(view, spacing, regions.row(row),
                                            border == Border::blocked);
          visit(row, view);
        }
      });
}

void transform_region_corners(const MarksView& corners, const Spacing& spacing,
                              const Execution& execution, const RowVisitor& visit) {
  for_row_stretches(corners, spacing, corners.rows, execution,
                    [&](int begin, int end, RowBuffers& buffers) {
                      for (int row = begin; row < end; ++row) {
                        buffers.measure_columns(row, buffers.view.heights);
                        GRIDSOLVE_KERNEL(transform_row)(buffers.view, spacing, {});
                        visit(row, buffers.view);
                      }
                    });
}

}  // namespace

void write_rows(const MarksView& marks, const Spacing& spacing, int first, int count,
                const Execution& execution, const std::function<RadiiRow(int row)>& place) {
  const auto write = [&](int begin, int end, RowBuffers& buffers) {
    for (int row = begin; row < end; ++row) {
      buffers.measure_columns(first + row, buffers.view.heights);
      GRIDSOLVE_KERNEL(transform_row)(buffers.view, spacing, place(row));
    }
  };
  for_row_stretches(marks, spacing, count, execution, write);
}

void transform_rows(const Regions& regions, const CircleOptions& options, const Spacing& spacing,
                    const Execution& execution, const RowVisitor& visit) {
  if (options.border == Border::open && regions.is_one_solid_region()) throw_nothing_blocked();
  const bool corners = options.model == CircleModel::corner;
  const Marks marks = mark_boundaries(regions, corners, options.border,
                                      execution_step(execution, 0, marking_share));
  const Execution rest = execution_step(execution, marking_share, 1);
  if (corners) return transform_region_corners(marks.view(), spacing, rest, visit);
  transform_region_cells(regions, marks.view(), options.border, spacing, rest, visit);
}

}  // namespace gridsolve::distance
