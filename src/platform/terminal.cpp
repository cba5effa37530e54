#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

namespace gridsolve::platform {

bool understands_escapes(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 && (kind == nullptr || std::strcmp(kind, "dumb") != 0);
}

std::optional<int> terminal_width(std::FILE* stream) {
  constexpr int usual_width = 80;
  if (isatty(fileno(stream)) == 0) return std::nullopt;
  winsize size{};
  const bool is_known = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known ? size.ws_col : usual_width;
}

}  // namespace gridsolve::platform
