#include "io/contest/route.hpp"

#include <cstdint>

#include "same_on_every_target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridsolve;
  test::require_same_on_every_target([&] {
    io::Input input = io::Input::from_memory({reinterpret_cast<const char*>(data), size});
    io::Doubts warnings;
    std::string cells = io::is_route_contest(input, warnings) ? "contest" : "table";
    const Grid grid = io::read_route_contest(input);
    return cells.append(static_cast<const char*>(grid.view.data),
                        grid.view.rows * grid.view.columns * sizeof(std::int64_t));
  });
  return 0;
}
