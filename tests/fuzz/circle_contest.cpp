#include "io/contest/circle.hpp"

#include <cstdint>

#include "same_on_every_target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridsolve;
  test::require_same_on_every_target([&] {
    io::Input input = io::Input::from_memory({reinterpret_cast<const char*>(data), size});
    io::Doubts warnings;
    std::string cells = io::is_circle_contest(input, warnings) ? "contest" : "table";
    const BitMask mask = io::read_circle_contest(input);
    for (std::size_t row = 0; row < mask.rows(); ++row) {
      for (std::size_t column = 0; column < mask.columns(); ++column) {
        cells += mask.is_free(row, column) ? '1' : '0';
      }
    }
    return cells;
  });
  return 0;
}
