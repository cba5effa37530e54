#pragma once

#include "cli/command.hpp"

namespace gridsolve::cli {

void define_mines_analyze(Command& command);
void define_mines_read(Command& command);
void define_mines_generate(Command& command);
void define_mines_solve(Command& command);
void define_mines_simulate(Command& command);
void define_mines_play(Command& command);
void define_mines_judge(Command& command);

}  // namespace gridsolve::cli
