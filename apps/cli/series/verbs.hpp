#pragma once

#include "cli/command.hpp"

namespace gridsolve::cli {

void define_series_distances(Command& command);
void define_series_nearest(Command& command);
void define_series_search(Command& command);

}  // namespace gridsolve::cli
