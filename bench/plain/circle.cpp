// The circle contest problem, solved as a careful contestant would: one bulk read, then an exact
// distance transform of the lattice (column distances, then each row's lower envelope, after
// Meijster, Roerdink and Hesselink). It trusts its input.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <vector>

#include "whole_input.hpp"

namespace {

struct Disc {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t radius_squared = 0;
};

// For each lattice point, the distance along its column to a point that touches a blocked cell
// or the border.
std::unique_ptr<std::int32_t[]> column_distances(const std::vector<const char*>& rows,
                                                 std::size_t columns) {
  const std::size_t width = columns + 1;
  const std::size_t height = rows.size() + 1;
  std::unique_ptr<std::int32_t[]> distances(new std::int32_t[width * height]);
  std::fill_n(&distances[0], width, 0);
  std::fill_n(&distances[(height - 1) * width], width, 0);
  for (std::size_t y = 1; y + 1 < height; ++y) {
    const char* const above = rows[y - 1];
    const char* const below = rows[y];
    std::int32_t* const line = &distances[y * width];
    const std::int32_t* const previous = line - width;
    line[0] = line[columns] = 0;
    for (std::size_t x = 1; x < columns; ++x) {
      line[x] = (above[x - 1] & above[x] & below[x - 1] & below[x] & 1) * (previous[x] + 1);
    }
  }
  for (std::size_t y = height - 2; y > 0; --y) {
    std::int32_t* const line = &distances[y * width];
    for (std::size_t x = 0; x < width; ++x) line[x] = std::min(line[x], line[x + width] + 1);
  }
  return distances;
}

class Envelope {
 public:
  explicit Envelope(std::size_t width) : apexes_(width), levels_(width) {}

  // Parabola u is (x - u)^2 + heights[u]^2. Cross-multiplying keeps division out of the loop.
  void improve(Disc& best, std::int64_t y, const std::int32_t* heights) {
    const auto width = static_cast<std::int64_t>(apexes_.size());
    std::size_t count = 0;
    for (std::int64_t u = 0; u < width; ++u) {
      const std::int64_t level = u * u + std::int64_t{heights[u]} * heights[u];
      while (count >= 2 &&
             (level - levels_[count - 1]) * (apexes_[count - 1] - apexes_[count - 2]) <=
                 (levels_[count - 1] - levels_[count - 2]) * (u - apexes_[count - 1])) {
        --count;
      }
      apexes_[count] = u;
      levels_[count++] = level;
    }
    std::size_t lowest = 0;
    for (std::int64_t x = 0; x < width; ++x) {
      while (lowest + 1 < count && value(lowest + 1, x) <= value(lowest, x)) ++lowest;
      if (value(lowest, x) > best.radius_squared) best = {x, y, value(lowest, x)};
    }
  }

 private:
  [[nodiscard]] std::int64_t value(std::size_t parabola, std::int64_t x) const {
    return levels_[parabola] + x * (x - 2 * apexes_[parabola]);
  }

  std::vector<std::int64_t> apexes_;
  std::vector<std::int64_t> levels_;
};

}  // namespace

int main() {
  WholeInput input;
  std::vector<const char*> rows(input.integer());
  const std::size_t columns = input.integer();
  for (const char*& row : rows) row = input.word(columns);

  const auto distances = column_distances(rows, columns);
  Envelope envelope(columns + 1);
  Disc best;
  for (std::size_t y = 1; y < rows.size(); ++y) {
    envelope.improve(best, static_cast<std::int64_t>(y), &distances[y * (columns + 1)]);
  }
  std::printf("%lld %lld %lld\n", static_cast<long long>(best.x), static_cast<long long>(best.y),
              static_cast<long long>(best.radius_squared));
}
