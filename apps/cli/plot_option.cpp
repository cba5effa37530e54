#include "cli/plot_option.hpp"

#include "plot/figure.hpp"

namespace gridsolve::cli {

void add_plot_option(Command& command, std::string& path, const std::string& help) {
  command.option("--plot", "OUT.png|OUT.svg", help, [&path](const std::string& text) {
    // An empty name, such as an unset shell variable gives, asks for no figure.
    if (!text.empty()) plot::check_figure_path(text);
    path = text;
  });
}

std::string figure_title(const std::string& input_path) {
  if (input_path == "-") return "standard input";
  const std::string path = input_path.substr(0, input_path.find_last_not_of('/') + 1);
  return path.substr(path.rfind('/') + 1);
}

}  // namespace gridsolve::cli
