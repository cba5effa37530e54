#include <cstdint>
#include <string_view>

#include "io/route/options.hpp"

// Reads the text as steps, as a window and as a band, and solves with whatever is accepted.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridsolve;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::int64_t value = 3;
  for (int reading = 0; reading < 3; ++reading) {
    try {
      RouteOptions options{.mode = RouteMode::dtw};
      if (reading == 0) options.steps = io::parse_steps(text);
      if (reading == 1) options.window = io::parse_window(text);
      if (reading == 2) options.window = Band(text);
      static_cast<void>(best_route({&value, ElementType::int64, 19, 25, 0, 0}, options));
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}
