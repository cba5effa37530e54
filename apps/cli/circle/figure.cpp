#include "cli/circle/figure.hpp"

#include <fmt/format.h>

#include "cli/plot_option.hpp"
#include "plot/parts/backdrop.hpp"

namespace gridsolve::cli {

void add_circle_plot_options(Command& command, CirclePlotSettings& settings) {
  add_plot_option(command, settings.path, "Also draw the circles over the mask");
  command.text("--plot-over", "PICTURE", settings.picture,
               "With --plot, draw over the picture that the mask came from");
  command.flag("--plot-distance", settings.distances, "With --plot, draw over the distance map");
}

void check_circle_plot_options(const CirclePlotSettings& settings) {
  const bool has_picture = !settings.picture.empty();
  refuse_if(has_picture && settings.distances,
            "--plot-over and --plot-distance both say what to draw on; give one of them");
  refuse_if(settings.path.empty() && (has_picture || settings.distances),
            fmt::format("{} needs --plot, which names the figure to write",
                        has_picture ? "--plot-over" : "--plot-distance"));
  refuse_if(settings.picture == "-", "--plot-over needs a file, not standard input");
}

plot::CircleGround read_circle_ground(const CirclePlotSettings& settings, MaskView cells,
                                      std::optional<std::size_t> page, const Job& job) {
  if (settings.picture.empty()) return {.distances = settings.distances};
  const std::string path = output_path(settings.picture, job.path);
  const auto require_same_size = [&](std::size_t rows, std::size_t columns) {
    if (rows == cells.rows() && columns == cells.columns()) return;
    throw Error(fmt::format("it is {} pixels wide and {} high, but the mask is {} wide and {} high",
                            columns, rows, cells.columns(), cells.rows()));
  };
  try {
    io::Input input = io::Input::open(path);
    return {.picture = plot::read_backdrop(input, page, require_same_size)};
  } catch (const Error& error) {
    throw Error(fmt::format("--plot-over {}: {}", path, error.what()));
  }
}

}  // namespace gridsolve::cli
