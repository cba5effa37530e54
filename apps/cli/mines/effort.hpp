#pragma once

#include "cli/command.hpp"
#include "io/mines/names.hpp"

namespace gridsolve::cli {

/// Adds --effort.
inline void add_effort_option(Command& command, mines::Effort& effort) {
  command.choice<mines::Effort>("--effort", effort,
                                {io::effort_names.begin(), io::effort_names.end()},
                                "How hard to think about a guess; the middle one by default");
}

}  // namespace gridsolve::cli
