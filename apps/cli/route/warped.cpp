#include "cli/route/warped.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/job.hpp"
#include "gridsolve/series.hpp"
#include "io/output_file.hpp"

namespace gridsolve::cli {

void write_warped(const std::string& path, const Route& route, const io::Table& b) {
  const std::size_t features = b.grid.view.columns;
  std::vector<double> warped(static_cast<std::size_t>(route.cells.back().row + 1) * features);
  warp(route.cells, b.grid.view, warped);

  io::OutputFile file(path);
  std::vector<std::string> names = b.column_names;
  for (std::string& name : names) name = csv_text(name);
  if (!names.empty()) file.write(fmt::format("{}\n", fmt::join(names, ",")));
  for (std::size_t at = 0; at < warped.size(); at += features) {
    file.write(fmt::format("{}\n", fmt::join(std::span(warped).subspan(at, features), ",")));
  }
  file.commit();
}

}  // namespace gridsolve::cli
