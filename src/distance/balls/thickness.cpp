#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/parallel.hpp"
#include "distance/balls/ball.hpp"
#include "distance/balls/cover_tree.hpp"

namespace gridsolve {
namespace distance {
namespace {

/// Each tile looks at every ball, so there are only enough to share out and to report on.
constexpr std::size_t most_tiles = 32;
constexpr std::size_t smallest_tile = 1 << 17;

void add_tiles(Bounds bounds, std::size_t most_points, const Spacing& spacing,
               std::vector<Bounds>& tiles) {
  if (points_in(bounds) <= most_points) return tiles.push_back(bounds);
  const auto [first, second] = halves_of(bounds, spacing);
  add_tiles(first, most_points, spacing, tiles);
  add_tiles(second, most_points, spacing, tiles);
}

template <class T>
void copy_to_list(const std::vector<Ball>& balls, const BallList& list) {
  T* values = static_cast<T*>(list.values.data);
  for (const Ball& ball : balls) {
    values[0] = ball.column;
    values[list.pitch] = ball.line;
    values[2 * list.pitch] = ball.layer;
    values[3 * list.pitch] = static_cast<T>(ball.squared);
    ++values;
  }
}

void write_thickness(const Field& field, MapSpan diameters, const Execution& execution) {
  const Stack cells = field.sites;
  const auto choose = [&](const Surroundings& around, std::vector<Ball>& balls) {
    const double* squared = around.rows[1][1];
    std::visit(
        [&](auto values) {
          auto* line = &values[line_start(cells, around.layer, around.line)];
          for (int column = 0; column < cells.columns; ++column)
            line[column] = squared[column] > 0 ? 1 : 0;
        },
        diameters);
    constexpr int piece = 512;
    int columns[piece + 1];
    Surroundings part = around;
    for (int first = 0; first < cells.columns; first += piece) {
      for (int row = 0; row < 9; ++row)
        part.rows[row / 3][row % 3] = around.rows[row / 3][row % 3] + first;
      const int count = GRIDSOLVE_KERNEL(find_needed)(part, std::min(piece, cells.columns - first),
                                                      field.spacing, columns);
      for (const int column : std::span<const int>(columns, count)) {
        balls.push_back({squared[first + column], around.layer, around.line, first + column});
      }
    }
  };
  std::vector<Ball> balls = choose_balls(field, execution_step(execution, 0, 0.3), choose);
  const OwnLengths values(4 * balls.size(), field.is_narrow());
  const BallList list{values, balls.size(), balls.size()};
  values.narrow ? copy_to_list<std::int32_t>(balls, list) : copy_to_list<double>(balls, list);
  balls = std::vector<Ball>();

  std::vector<Bounds> tiles;
  add_tiles({{}, {{cells.columns - 1, cells.lines - 1, cells.layers - 1}}},
            std::max(cells.cells() / most_tiles, smallest_tile), field.spacing, tiles);
  parallel_for(tiles.size(), execution_step(execution, 0.3, 1), [&](std::size_t tile, unsigned) {
    CoverTree(tiles[tile], cells, field.spacing, diameters).cover(list);
  });
}

void thickness_of_mask(Input input, MapSpan diameters) {
  input.model = CircleModel::pixel;
  prepare_output(diameters, input.cells, input.execution);
  write_thickness(field_of_mask(input, input.step(0, 0.02)), diameters, input.step(0.02, 1));
}

void thickness_of_labels(Input input, MapSpan diameters) {
  input.model = CircleModel::pixel;
  prepare_output(diameters, input.cells, input.execution);
  const Regions regions = input.labels(input.step(0, 0.05));
  write_thickness(field_of_regions(input, regions, input.step(0.05, 0.1)), diameters,
                  input.step(0.1, 1));
}

template <class Real>
std::vector<ThicknessCount> histogram_of(std::span<Real> diameters) {
  std::unordered_map<Real, std::uint64_t> counts;
  for (std::size_t begin = 0, end = 1; begin < diameters.size(); begin = end++) {
    while (end < diameters.size() && diameters[end] == diameters[begin]) ++end;
    if (diameters[begin] > 0) counts[diameters[begin]] += end - begin;
  }
  std::vector<std::pair<Real, std::uint64_t>> rising(counts.begin(), counts.end());
  std::sort(rising.begin(), rising.end());
  std::vector<ThicknessCount> histogram;
  for (const auto& [diameter, cells] : rising) {
    // On oblong cells, equal diameters can differ in their last bits.
    if (histogram.empty() || diameter > histogram.back().diameter * (1 + 1e-15))
      histogram.emplace_back();
    histogram.back() = {diameter, histogram.back().cells + cells};
  }
  return histogram;
}

}  // namespace
}  // namespace distance

void local_thickness(MaskView mask, MapSpan diameters, const CircleOptions& options) {
  distance::thickness_of_mask({mask, options}, diameters);
}

void local_thickness(VolumeMaskView mask, MapSpan diameters, const SphereOptions& options) {
  distance::thickness_of_mask({mask, options}, diameters);
}

void local_thickness_by_label(const GridView& labels, MapSpan diameters,
                              const CircleOptions& options) {
  distance::thickness_of_labels({labels, options}, diameters);
}

void local_thickness_by_label(const VolumeView& labels, MapSpan diameters,
                              const SphereOptions& options) {
  distance::thickness_of_labels({labels, options}, diameters);
}

ThicknessSummary summarize_thickness(MapSpan diameters) {
  ThicknessSummary summary;
  summary.histogram =
      std::visit([](auto values) { return distance::histogram_of(values); }, diameters);
  if (summary.histogram.empty()) return summary;
  const auto mean_of = [&](const auto& value_of) {
    double sum = 0;
    double count = 0;
    for (const ThicknessCount& entry : summary.histogram) {
      sum += value_of(entry.diameter) * static_cast<double>(entry.cells);
      count += static_cast<double>(entry.cells);
    }
    return sum / count;
  };
  summary.mean = mean_of([](double diameter) { return diameter; });
  summary.deviation =
      std::sqrt(mean_of([&](double diameter) { return std::pow(diameter - summary.mean, 2); }));
  summary.max = summary.histogram.back().diameter;
  return summary;
}

}  // namespace gridsolve
