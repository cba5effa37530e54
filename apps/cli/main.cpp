#include <fmt/format.h>

#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"
#include "platform/signals.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* footer = R"(Examples:
  gridsolve circle mask.png --plot circle.png
  gridsolve sphere organs.nii.gz --labels
  gridsolve route --series a.csv b.csv --format json
  gridsolve series nearest new.ts known.ts --band 10%
  gridsolve mines analyze position.mine --explain
  gridsolve circle --help

Exit status: 0 answered; 1 valid input that has no answer; 2 bad usage or bad input.
The environment variable GRIDSOLVE_SIMD=baseline|avx2|avx512 forces an instruction set.)";

void define_program(Command& command) {
  command.subcommand("circle", "Find the largest empty circle in a picture or map", define_circle);
  command.subcommand("route", "Find the best one-way path through a matrix, or align two series",
                     define_route);
  command.subcommand("mines", "Analyse, generate, play and referee Minesweeper", define_mines);
  command.subcommand("sphere", "Find the largest empty sphere in a volume", define_sphere);
  command.subcommand("series", "Compare many series: distances, nearest neighbours and search",
                     define_series);
  command.subcommand("contest", "Test and judge your own solution of a contest problem",
                     define_contest);
  command.footer(footer);
  const auto show_version = [&command] {
    command.action([] {
      print_result(fmt::format("gridsolve {} ({})\n", version(), instruction_set()));
      return ExitStatus::answered;
    });
  };
  command.flag("--version", show_version, "Show the version and the instruction set in use");
}

ExitStatus run(int argument_count, char** arguments) {
  platform::clean_up_on_signals();
  try {
    // A bad GRIDSOLVE_SIMD is reported once, here, and not as the fault of each input.
    static_cast<void>(instruction_set());
    const ExitStatus status =
        Command::run_program("Exact, fast solvers for three questions about grids", define_program,
                             {arguments + 1, arguments + argument_count});
    flush_results();
    return status;
  } catch (const NoAnswer& reason) {
    print_error(reason.what());
    return ExitStatus::no_answer;
  } catch (const std::bad_alloc&) {
    print_error("there is not enough memory for this request");
  } catch (const std::exception& failure) {
    print_error(failure.what());
  }
  return ExitStatus::failed;
}

}  // namespace
}  // namespace gridsolve::cli

int main(int argc, char** argv) {
  return static_cast<int>(gridsolve::cli::run(argc, argv));
}
