#pragma once

#include <optional>

#include "cli/command.hpp"
#include "io/raster/selection.hpp"

namespace gridsolve::cli {

void add_channel_option(Command& command, std::optional<io::Channel>& channel);

}  // namespace gridsolve::cli
