#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/job.hpp"
#include "plot/figures/circle.hpp"

namespace gridsolve::cli {

/// What --plot, --plot-over and --plot-distance say.
struct CirclePlotSettings {
  std::string path;
  std::string picture;
  bool distances = false;
};

void add_circle_plot_options(Command& command, CirclePlotSettings& settings);

/// Throws `Error`, naming the options, if together they have no meaning.
void check_circle_plot_options(const CirclePlotSettings& settings);

/// What to draw one input's circles on. Reads the picture, which must be as large as `cells`.
[[nodiscard]] plot::CircleGround read_circle_ground(const CirclePlotSettings& settings,
                                                    MaskView cells, std::optional<std::size_t> page,
                                                    const Job& job);

}  // namespace gridsolve::cli
