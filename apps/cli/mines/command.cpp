#include "cli/commands.hpp"

namespace gridsolve::cli {

void define_mines(Command& /*command*/) {}

}  // namespace gridsolve::cli
