#include "io/maps/ros_yaml.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "gridsolve/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto map = gridsolve::io::parse_ros_yaml({reinterpret_cast<const char*>(data), size});
    if (map.image.empty() || !(map.resolution > 0)) std::abort();
  } catch (const gridsolve::Error&) {
    return 0;
  }
  return 0;
}
