// The distance map together with each cell's nearest blocked cell. Each pass names the site that
// gave each result, and following those names back through the passes leads to the blocked cell.

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "core/huge_pages.hpp"
#include "distance/maps/output.hpp"
#include "distance/tasks.hpp"

namespace gridsolve {
namespace distance {
namespace {

/// One thread's memory for a layer at a time.
class NearestCells {
 public:
  explicit NearestCells(const Field& field)
      : field_(field),
        size_(field.sites),
        pitch_(field.marks.view().pitch),
        turned_pitch_(size_.lines + line_slack),
        heights_(field.marks.view().pitch),
        squared_(layer_size(), field.is_narrow()),
        line_(pitch_, squared_.narrow),
        turned_(strip_lines * turned_pitch_, squared_.narrow),
        layers_(layer_size(), true),
        lines_(layer_size(), true),
        turned_winners_(strip_lines * turned_pitch_, true),
        across_(size_.lines, field.spacing.y_weight, squared_.narrow),
        along_(size_.columns, field.spacing.x_weight, squared_.narrow),
        winners_(pitch_, true) {}

  void write_layer(int layer, std::span<double> distances, std::span<std::int32_t> indices) {
    find_layers(layer);
    if (size_.lines > 1) find_lines();
    const std::size_t cells = size_.cells();
    for (int line = 0; line < size_.lines; ++line) {
      const std::size_t start = line_start(size_, layer, line);
      along_.along_with_winners(squared_.from(line * pitch_), line_, integers(winners_));
      if (!distances.empty())
        write_line(line_, size_.columns, field_.spacing.unit, distances, start);
      const std::int32_t* columns = integers(winners_);
      const std::int32_t* lines = integers(lines_) + line * pitch_;
      const std::int32_t* layers = integers(layers_);
      std::int32_t* out = &indices[start];
      for (int x = 0; x < size_.columns; ++x)
        out[x] = layers[lines[columns[x]] * pitch_ + columns[x]];
      if (size_.is_volume) {
        out += cells;
        for (int x = 0; x < size_.columns; ++x) out[x] = lines[columns[x]];
      }
      std::copy_n(columns, size_.columns, out + cells);
    }
  }

 private:
  static std::int32_t* integers(Lengths values) { return static_cast<std::int32_t*>(values.data); }

  [[nodiscard]] std::size_t layer_size() const {
    return (size_.lines == 1 ? 1 : size_.lines + 3) * pitch_;
  }

  void find_layers(int layer) {
    const int columns = size_.columns;
    for (int line = 0; line < size_.lines; ++line) {
      const std::int32_t* heights = heights_.measure(field_.marks.view(), layer, line, 0);
      GRIDSOLVE_KERNEL(square_heights)(heights, columns, field_.spacing.z_weight, INFINITY, false,
                                       squared_.from(line * pitch_));
      const std::int32_t* above = heights_.above();
      std::int32_t* nearest = integers(layers_) + line * pitch_;
      for (int x = 0; x < columns; ++x) {
        nearest[x] = layer + (layer - above[x] == heights[x] ? -heights[x] : heights[x]);
      }
    }
  }

  void find_lines() {
    const auto transpose = GRIDSOLVE_KERNEL(transpose);
    for (int first = 0; first < size_.columns; first += strip_lines) {
      const int count = std::min(strip_lines, size_.columns - first);
      transpose(squared_.from(first), pitch_, size_.lines, count, turned_, turned_pitch_);
      for (int x = 0; x < count; ++x) {
        const Lengths values = turned_.from(x * turned_pitch_);
        across_.along_with_winners(values, values, integers(turned_winners_) + x * turned_pitch_);
      }
      transpose(turned_, turned_pitch_, count, size_.lines, squared_.from(first), pitch_);
      transpose(turned_winners_, turned_pitch_, count, size_.lines, lines_.from(first), pitch_);
    }
  }

  const Field& field_;
  Stack size_;
  std::ptrdiff_t pitch_;
  std::ptrdiff_t turned_pitch_;
  Heights heights_;
  OwnLengths squared_;
  OwnLengths line_;
  OwnLengths turned_;
  /// For each site of the layer, what the first pass and the second chose.
  OwnLengths layers_;
  OwnLengths lines_;
  OwnLengths turned_winners_;
  Pass across_;
  Pass along_;
  OwnLengths winners_;
};

void transform(const Input& input, std::span<double> distances, std::span<std::int32_t> indices) {
  const Stack size = input.cells;
  if (!indices.empty()) check_output_size(indices.size(), (size.is_volume ? 3 : 2) * size.cells());
  if (!distances.empty()) prepare_output(distances, size, input.execution);
  BitMask storage;
  const MaskView rows = input.rows(storage, input.step(0, 0.05));
  const Field field = field_of_rows(input, rows, input.step(0.05, 0.1));
  const Execution rest = input.step(0.1, 1);
  if (indices.empty() || field.marks.is_empty()) {
    std::fill(indices.begin(), indices.end(), -1);
    if (!distances.empty()) write_map(field, distances, rest);
    return;
  }
  claim_huge_pages(indices.data(), indices.size_bytes(), rest.threads);
  constexpr std::int64_t cell_cost = 16;
  const Tasks tasks(size.layers, cell_cost * size.lines * std::max(size.columns, line_slack), rest);
  std::vector<std::unique_ptr<NearestCells>> finders(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned worker) {
    if (!finders[worker]) finders[worker] = std::make_unique<NearestCells>(field);
    for (auto layer = static_cast<int>(begin); layer < end; ++layer) {
      finders[worker]->write_layer(layer, distances, indices);
    }
  });
}

}  // namespace
}  // namespace distance

void distance_transform(MaskView mask, std::span<double> distances, std::span<std::int32_t> indices,
                        PixelSize size, const Execution& execution) {
  distance::transform({mask, {CircleModel::pixel, Border::open, size, execution}}, distances,
                      indices);
}

void distance_transform(VolumeMaskView mask, std::span<double> distances,
                        std::span<std::int32_t> indices, VoxelSize size,
                        const Execution& execution) {
  distance::transform({mask, {CircleModel::pixel, Border::open, size, execution}}, distances,
                      indices);
}

}  // namespace gridsolve
