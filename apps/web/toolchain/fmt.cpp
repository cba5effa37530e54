// There is no fmt library for WebAssembly, and its header-only mode would add seconds to every
// source file. So this file alone compiles that mode, and lends its functions to the rest.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace gridsolve::web {

// Taking a function's address gives it a body for the linker.
std::string (*kept_vformat)(fmt::string_view, fmt::format_args) = &fmt::vformat;

}  // namespace gridsolve::web
