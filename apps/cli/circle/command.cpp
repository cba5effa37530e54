#include "cli/commands.hpp"

namespace gridsolve::cli {

void define_circle(Command& /*command*/) {}

}  // namespace gridsolve::cli
