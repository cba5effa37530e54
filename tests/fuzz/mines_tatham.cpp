#include "mines_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridsolve::fuzz::check_mines_reader(data, size, gridsolve::io::MinesFormat::tatham);
}
