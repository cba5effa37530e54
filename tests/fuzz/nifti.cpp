#include "decode_grid.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridsolve::fuzz::decode_grid(data, size, gridsolve::io::Format::nifti);
}
