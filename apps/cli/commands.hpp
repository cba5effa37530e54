#pragma once

#include "cli/command.hpp"

namespace gridsolve::cli {

void define_circle(Command& command);
void define_sphere(Command& command);
void define_route(Command& command);
void define_series(Command& command);
void define_mines(Command& command);
void define_contest(Command& command);

}  // namespace gridsolve::cli
