#include "distance/balls/ball.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <numeric>

#include "core/parallel.hpp"
#include "distance/regions/kernels.hpp"

namespace gridsolve::distance {
namespace {

/// A stable radix sort by falling rank. Positive doubles are ordered as their bits are, and most of
/// those bits are the same in all balls.
void sort_by_rank(std::vector<Ball>& balls, const Spacing& spacing, const Execution& execution) {
  constexpr int digit_bits = 11;
  const auto key = [spacing](const Ball& ball) {
    const double rank = spacing.rank(ball.squared);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &rank, sizeof(bits));
    return ~bits;
  };
  std::uint64_t varying = 0;
  for (const Ball& ball : balls) varying |= key(ball) ^ key(balls.front());
  std::vector<Ball> sorted(varying != 0 ? balls.size() : 0);
  for (int shift = std::countr_zero(varying); shift < 64 && (varying >> shift) != 0;
       shift += digit_bits) {
    const auto digit = [&](const Ball& ball) { return (key(ball) >> shift) % (1U << digit_bits); };
    std::vector<std::size_t> starts((1U << digit_bits) + 1);
    for (const Ball& ball : balls) ++starts[digit(ball) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Ball& ball : balls) sorted[starts[digit(ball)]++] = ball;
    balls.swap(sorted);
    report_progress(execution, 1);
  }
}

}  // namespace

Circle as_circle(const Ball& ball, const Spacing& spacing) {
  return make_circle(ball.column, ball.layer, ball.squared, spacing);
}

Sphere as_sphere(const Ball& ball, const Spacing& spacing) {
  const Circle circle = as_circle(ball, spacing);
  return {ball.column, ball.line, ball.layer, circle.radius, circle.radius_squared};
}

Ball largest_in_line(Lengths squared, int layer, int line, int begin, int end,
                     const Spacing& spacing) {
  const int column = GRIDSOLVE_KERNEL(find_highest)(squared, begin, end, spacing.rank_factor());
  return {squared[column], layer, line, column};
}

std::vector<Ball> largest_of_each(const Input& input, const Regions& regions,
                                  const Execution& execution) {
  constexpr double marking_share = 0.15;
  const Field field = field_of_regions(input, regions, execution_step(execution, 0, marking_share));
  const Stack cells = input.cells;
  std::vector<Ball> best(regions.labels.size());
  std::mutex best_mutex;
  const auto search = [&](int begin, int end, LayerPass& pass) {
    std::vector<std::pair<std::uint32_t, Ball>> found;
    const LayerPass::Visitor visit = [&](int layer, int line, Lengths squared) {
      // A free corner belongs to the cell that it is the first corner of, where there is one.
      const int row =
          std::min(layer, cells.layers - 1) * cells.lines + std::min(line, cells.lines - 1);
      for (const Run& run : regions.row(row)) {
        const int last = run.end == cells.columns ? field.sites.columns : run.end;
        found.emplace_back(run.region,
                           largest_in_line(squared, layer, line, run.begin, last, field.spacing));
      }
    };
    for (int layer = begin; layer < end; ++layer) pass.run(layer, visit);
    const std::lock_guard lock(best_mutex);
    for (const auto& [region, ball] : found) {
      if (ball.beats(best[region], field.spacing)) best[region] = ball;
    }
  };
  share_layers(field, field.sites.layers, 1, execution_step(execution, marking_share, 1), search);
  return best;
}

std::vector<Ball> choose_balls(
    const Field& field, const Execution& execution,
    const std::function<void(const Surroundings&, std::vector<Ball>&)>& choose) {
  // Each stretch also works out the layer on either side of it.
  constexpr int least_layers = 16;
  const Stack sites = field.sites;
  const std::size_t pitch = sites.columns + std::size_t{2};
  std::map<int, std::vector<Ball>> stretches;
  std::mutex mutex;
  const auto search = [&](int begin, int end, LayerPass& pass) {
    // Three layers take turns, and a last line of zeros stands for all that lie outside.
    std::vector<double> recent((std::size_t{3} * sites.lines + 1) * pitch + line_slack);
    const auto row = [&](int layer, int line) {
      const bool inside = layer >= 0 && layer < sites.layers && line >= 0 && line < sites.lines;
      return &recent[(inside ? layer % 3 * sites.lines + line : 3 * sites.lines) * pitch + 1];
    };
    const LayerPass::Visitor keep = [&](int layer, int line, Lengths squared) {
      double* values = row(layer, line);
      for (int column = 0; column < sites.columns; ++column) values[column] = squared[column];
    };
    std::vector<Ball> balls;
    for (int layer = std::max(begin - 1, 0); layer <= end; ++layer) {
      if (layer < sites.layers) pass.run(layer, keep);
      for (int line = 0; layer > begin && line < sites.lines; ++line) {
        Surroundings around{layer - 1, line};
        for (int index = 0; index < 9; ++index) {
          around.rows[index / 3][index % 3] = row(layer - 2 + index / 3, line - 1 + index % 3);
        }
        choose(around, balls);
      }
    }
    const std::lock_guard lock(mutex);
    stretches[begin] = std::move(balls);
  };
  share_layers(field, sites.layers, least_layers, execution, search);
  std::size_t count = 0;
  for (const auto& stretch : stretches) count += stretch.second.size();
  std::vector<Ball> balls;
  balls.reserve(count);
  for (auto& stretch : stretches) {
    const std::vector<Ball> own = std::move(stretch.second);
    balls.insert(balls.end(), own.begin(), own.end());
  }
  sort_by_rank(balls, field.spacing, execution);
  return balls;
}

}  // namespace gridsolve::distance
