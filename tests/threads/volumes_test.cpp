#include <gtest/gtest.h>

#include <vector>

#include "core/random.hpp"
#include "gridsolve/maps.hpp"

namespace gridsolve {
namespace {

TEST(Threads, SpheresAndMaps) {
  constexpr VolumeShape shape{70, 70, 70};
  Random random(1);
  std::vector<std::uint8_t> cells(shape.cells());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = random.below(50) == 0 ? 0 : 1 + cell / 20 % 2;
  }
  const VolumeView volume = volume_view(cells.data(), shape);
  const auto solve = [&](unsigned threads) {
    const SphereOptions options{.execution = {threads}};
    std::vector<double> thickness(cells.size());
    std::vector<std::int32_t> indices(3 * cells.size());
    local_thickness(volume, thickness, options);
    distance_transform(volume, {}, indices, {}, options.execution);
    return std::tuple(largest_sphere(volume, options), spheres_by_label(volume, options), thickness,
                      indices);
  };
  EXPECT_TRUE(solve(4) == solve(1));
}

}  // namespace
}  // namespace gridsolve
