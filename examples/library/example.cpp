#include <gridsolve/circle.hpp>
#include <gridsolve/mines/generate.hpp>
#include <gridsolve/route.hpp>
#include <iostream>
#include <vector>

int main() {
  try {
    const std::vector<std::uint8_t> mask(16, 1);
    if (const auto circle = gridsolve::largest_circle(gridsolve::grid_view(mask.data(), 4, 4))) {
      std::cout << "circle at " << circle->x << ", " << circle->y << '\n';
    }

    const std::vector<int> values{1, 5, 2, 1};
    const gridsolve::Route route = gridsolve::best_route(gridsolve::grid_view(values.data(), 2, 2));
    std::cout << "route of " << std::get<std::int64_t>(route.total) << '\n';

    const auto boards = gridsolve::mines::generate({.level = gridsolve::mines::expert, .seed = 1});
    std::cout << "no guess: " << std::boolalpha << solve(boards.front()).no_guess << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
