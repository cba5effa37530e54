#include "circle/row_transform.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "circle/marks_kernels.hpp"
#include "circle/tasks.hpp"

namespace gridsolve::circle {
namespace {

/// What a site costs here, in cells of a pass over bits.
constexpr std::int64_t site_cost = 16;
constexpr double marking_share = 0.15;

class RowBuffers {
 public:
  RowBuffers(const MarksView& marks, const Metric& metric) {
    const std::size_t length = marks.columns + std::size_t{2} * chunk_columns;
    view.columns = marks.columns;
    view.narrow =
        metric.whole && metric.squared(static_cast<double>(length), marks.rows) < narrow_limit;
    integers_.resize((view.narrow ? 4 : 2) * length);
    reals_.resize(view.narrow ? 0 : 2 * length);
    anchors_.resize(length / chunk_columns + 1);
    view.anchors = anchors_.data();
    view.heights = integers_.data();
    more_heights = view.heights + length;
    if (view.narrow) {
      view.costs = more_heights + length;
      view.squared = more_heights + 2 * length;
    } else {
      view.costs = reals_.data();
      view.squared = reals_.data() + length;
    }
  }
  RowBuffers(const RowBuffers&) = delete;
  RowBuffers& operator=(const RowBuffers&) = delete;

  RowView view;
  std::int32_t* more_heights = nullptr;

 private:
  std::vector<std::int32_t> integers_;
  std::vector<double> reals_;
  std::vector<int> anchors_;
};

/// Calls `body(begin, end, buffers)` on stretches of rows.
template <class Body>
void for_row_stretches(const MarksView& marks, const Metric& metric, int rows,
                       const Execution& execution, const Body& body) {
  const Tasks tasks(rows, site_cost * std::max(marks.columns, chunk_columns), execution);
  std::vector<std::optional<RowBuffers>> buffers(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned worker) {
    if (!buffers[worker]) buffers[worker].emplace(marks, metric);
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
      if (!open && (line == 0 || line == regions.rows)) continue;
      const RunRange upper_row = regions.row(std::max(line - 1, 0));
      const RunRange lower_row = regions.row(std::min(line, regions.rows - 1));
      for_each_overlap(upper_row, lower_row, [&](const Run& upper, const Run& lower) {
        int begin = std::max(upper.begin, lower.begin);
        int end = std::min(upper.end, lower.end);
        if (corners && !(open && begin == 0)) ++begin;
        if (corners && open && end == regions.columns) ++end;
        set_bits(words, begin, end);
      });
    }
  };
  return {regions.rows + 1, regions.columns + (corners ? 1 : 0), Widening{}, source, execution};
}

// A cell's column holds another region's cell just beyond the nearest marked line. Columns outside
// the cell's run give distances that mean nothing, but never less than the run's own ends do.
void transform_region_cells(const Regions& regions, const MarksView& lines, Border border,
                            const Metric& metric, const Execution& execution,
                            const RowVisitor& visit) {
  for_row_stretches(
      lines, metric, regions.rows, execution, [&](int begin, int end, RowBuffers& buffers) {
        RowView& view = buffers.view;
        GRIDSOLVE_KERNEL(column_distances)(lines, begin, buffers.more_heights);
        for (int row = begin; row < end; ++row) {
          std::swap(view.heights, buffers.more_heights);
          GRIDSOLVE_KERNEL(column_distances)(lines, row + 1, buffers.more_heights);
          std::transform(
              view.heights, view.heights + view.columns, buffers.more_heights, view.heights,
              [](std::int32_t upper, std::int32_t lower) { return std::min(upper, lower) + 1; });
          GRIDSOLVE_KERNEL(transform_row)(view, metric);
          GRIDSOLVE_KERNEL(confine_to_runs)(view, metric, regions.row(row),
                                            border == Border::blocked);
          visit(row, view);
        }
      });
}

}  // namespace

void transform_rows(const Lattice& lattice, int first, int count, const Execution& execution,
                    const RowVisitor& visit) {
  const MarksView& marks = lattice.marks.view();
  for_row_stretches(
      marks, lattice.metric, count, execution, [&](int begin, int end, RowBuffers& buffers) {
        for (int row = begin; row < end; ++row) {
          GRIDSOLVE_KERNEL(column_distances)(marks, first + row, buffers.view.heights);
          GRIDSOLVE_KERNEL(transform_row)(buffers.view, lattice.metric);
          visit(row, buffers.view);
        }
      });
}

void transform_rows(const Regions& regions, const CircleOptions& options, const Metric& metric,
                    const Execution& execution, const RowVisitor& visit) {
  const auto fills_row = [&](const Run& run) { return run.end - run.begin == regions.columns; };
  if (options.border == Border::open && regions.labels.size() == 1 &&
      std::count_if(regions.runs.begin(), regions.runs.end(), fills_row) == regions.rows) {
    throw_nothing_blocked();
  }
  const bool corners = options.model == CircleModel::corner;
  const Lattice lattice{mark_boundaries(regions, corners, options.border,
                                        execution_step(execution, 0, marking_share)),
                        metric};
  const Execution rest = execution_step(execution, marking_share, 1);
  if (corners) return transform_rows(lattice, 0, regions.rows + 1, rest, visit);
  transform_region_cells(regions, lattice.marks.view(), options.border, metric, rest, visit);
}

}  // namespace gridsolve::circle
