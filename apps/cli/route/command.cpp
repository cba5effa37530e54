#include "cli/commands.hpp"

namespace gridsolve::cli {

void define_route(Command& /*command*/) {}

}  // namespace gridsolve::cli
