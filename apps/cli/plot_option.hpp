#pragma once

#include <string>

#include "cli/command.hpp"

namespace gridsolve::cli {

/// Adds --plot. A name that ends in neither .png nor .svg is refused while the arguments are read.
void add_plot_option(Command& command, std::string& path, const std::string& help);

/// What a figure calls an input: its name without the folders.
[[nodiscard]] std::string figure_title(const std::string& input_path);

}  // namespace gridsolve::cli
