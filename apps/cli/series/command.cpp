#include "cli/commands.hpp"
#include "cli/series/verbs.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* series_footer = R"(Examples:
  gridsolve series distances days.csv --output distances.npy
  gridsolve series nearest TEST.ts TRAIN.ts --band 10%
  gridsolve series search beat.csv ecg.npy --top 10 --band 12 --plot beats.png

Distances are those of dynamic time warping, and are exact. Series and samples count from 0.
For the path that aligns two series, see gridsolve route --series.)";

}  // namespace

void define_series(Command& command) {
  command.subcommand("distances", "Measure every pair of series", define_series_distances);
  command.subcommand("nearest", "Find each series' nearest neighbours", define_series_nearest);
  command.subcommand("search", "Find where a pattern occurs in a long recording",
                     define_series_search);
  command.footer(series_footer);
}

}  // namespace gridsolve::cli
