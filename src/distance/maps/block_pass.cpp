// One pass over a block of a volume that is too large to hold.

#include <algorithm>
#include <cmath>

#include "core/elements.hpp"
#include "distance/maps/output.hpp"
#include "distance/tasks.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve {
namespace distance {
namespace {

/// The lines that are copied together, so that a cache line across them is read only once.
constexpr std::size_t lines_per_copy = 8;

/// A block as lines along one axis. Line i starts at the cell that `start(i)` numbers.
struct BlockLines {
  std::size_t length;
  std::size_t stride;

  [[nodiscard]] std::size_t start(std::size_t line) const {
    return line / stride * stride * length + line % stride;
  }
};

/// Lowers each value to the squared way to the nearest cell outside its run.
template <class SameRun>
void stop_at_run_ends(double* values, int count, double weight, Border border,
                      const SameRun& same) {
  const bool blocked = border == Border::blocked;
  for (int begin = 0, end = 1; begin < count; begin = end++) {
    while (end < count && same(begin, end)) ++end;
    for (int site = begin; site < end; ++site) {
      const double way = std::min<double>(blocked || begin > 0 ? site - begin + 1 : INFINITY,
                                          blocked || end < count ? end - site : INFINITY);
      values[site] = std::min(values[site], weight * (way * way));
    }
  }
}

void stop_at_labels(double* values, int count, double weight, Border border,
                    const VolumeView& labels, Axis axis, std::size_t first_cell) {
  const std::size_t row = first_cell / labels.shape.columns;
  const GridView plane = labels.plane(row / labels.shape.rows);
  const std::ptrdiff_t strides[] = {labels.plane_stride, labels.row_stride, labels.column_stride};
  visit_element_type(labels.type, [&]<class T>(T) {
    const T* first =
        &element_at<T>(plane, row % labels.shape.rows, first_cell % labels.shape.columns);
    const GridView line{first, labels.type, 1, 0, 0, strides[static_cast<int>(axis)]};
    stop_at_run_ends(values, count, weight, border, [&](int one, int other) {
      return element_at<T>(line, 0, one) == element_at<T>(line, 0, other);
    });
  });
}

}  // namespace
}  // namespace distance

void distance_pass(std::span<double> block, VolumeShape shape, Axis axis,
                   const SphereOptions& options, const std::optional<VolumeView>& labels) {
  using namespace distance;
  const Spacing spacing = Input(VolumeView{.shape = shape}, options).spacing;
  check_output_size(block.size(), shape.cells());
  if (labels && !(labels->shape == shape)) throw Error("the labels and the block differ in shape");
  const BlockLines lines = axis == Axis::z   ? BlockLines{shape.planes, shape.rows * shape.columns}
                           : axis == Axis::y ? BlockLines{shape.rows, shape.columns}
                                             : BlockLines{shape.columns, 1};
  const double weights[] = {spacing.z_weight, spacing.y_weight, spacing.x_weight};
  const double weight = weights[static_cast<int>(axis)];
  const auto count = static_cast<int>(lines.length);
  const std::size_t pitch = lines.length + line_slack;
  constexpr std::int64_t cell_cost = 16;
  Tasks(shape.cells() / count, cell_cost * count, options.execution)
      .run([&](std::size_t begin, std::size_t end, unsigned) {
        Pass pass(count, weight, false);
        const OwnLengths copies(std::min(lines_per_copy, end - begin) * pitch, false);
        auto* values = static_cast<double*>(copies.data);
        for (std::size_t first = begin; first < end; first += lines_per_copy) {
          const std::size_t taken = std::min(lines_per_copy, end - first);
          std::size_t starts[lines_per_copy];
          for (std::size_t line = 0; line < taken; ++line) starts[line] = lines.start(first + line);
          const auto for_each_cell = [&](const auto& move) {
            for (std::size_t site = 0; site < lines.length; ++site) {
              for (std::size_t line = 0; line < taken; ++line) {
                move(block[starts[line] + site * lines.stride], values[line * pitch + site]);
              }
            }
          };
          for_each_cell([](double cell, double& copy) { copy = cell; });
          for (std::size_t line = 0; line < taken; ++line) {
            double* own = values + line * pitch;
            pass.along({own}, {own});
            if (labels) {
              stop_at_labels(own, count, weight, options.border, *labels, axis, starts[line]);
            } else {
              stop_at_run_ends(own, count, weight, options.border, [](int, int) { return true; });
            }
          }
          for_each_cell([&](double& cell, double copy) {
            cell = axis == Axis::x ? std::sqrt(copy) * spacing.unit : copy;
          });
        }
      });
}

}  // namespace gridsolve
