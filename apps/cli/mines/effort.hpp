#pragma once

#include "cli/command.hpp"
#include "gridsolve/mines/policy.hpp"

namespace gridsolve::cli {

/// Adds --effort.
inline void add_effort_option(Command& command, mines::Effort& effort) {
  command.choice<mines::Effort>("--effort", effort,
                                {{"fast", mines::Effort::fast},
                                 {"default", mines::Effort::standard},
                                 {"max", mines::Effort::max}},
                                "How hard to think about a guess; the middle one by default");
}

}  // namespace gridsolve::cli
