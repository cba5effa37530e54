#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <limits>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/contest/mines_tests.hpp"
#include "cli/contest/report.hpp"
#include "cli/job.hpp"
#include "io/mines/files.hpp"
#include "io/output_file.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* contest_footer = R"(Examples:
  gridsolve contest judge route -- ./solution
  gridsolve contest tests circle --output tests

The problems are circle, route and mines.)";

constexpr const char* tests_footer = R"(Examples:
  gridsolve contest tests route --output tests
  gridsolve contest tests mines --output boards --count 50 --seed 7

Each test is an input NN.in and its answer NN.out. For mines, NN.in is a board that 'gridsolve
mines judge' reads. 'gridsolve contest judge' runs these same tests.)";

constexpr const char* contest_judge_footer = R"(Examples:
  gridsolve contest judge circle -- ./solution
  gridsolve contest judge route --any-best --timeout 30 -- python3 solution.py
  gridsolve contest judge mines --format json -- gridsolve mines play

It runs tests until one fails, makes that input as small as it can, and says what is wrong. The
verdicts are accepted, wrong_answer, timeout and crashed. The exit status is 0 if all tests pass.)";

constexpr std::size_t most_tests = 100'000;

struct ContestSettings {
  std::vector<std::string> problem;
  TestSet tests;
  CommonOptions common;
  std::string folder;
  Entry entry;
  bool any_best = false;
};

ContestSettings& add_test_options(Command& command) {
  auto& settings = command.settings<ContestSettings>();
  command.positionals("PROBLEM", settings.problem, "circle, route or mines", "PROBLEM");
  command.count("--count", "N", settings.tests.count, 1, most_tests,
                "How many tests; random ones follow the usual ones (default: the usual)");
  command.count("--seed", "N", settings.tests.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                "The same seed gives the same tests (default: 1)");
  add_common_options(command, settings.common);
  return settings;
}

TestSet chosen_tests(const ContestSettings& settings) {
  refuse_if(settings.problem.size() != 1, "name one problem: circle, route or mines");
  const std::array<const GridProblem*, 3> problems = {&circle_problem, &route_problem, nullptr};
  TestSet tests = settings.tests;
  tests.grid_problem = problems[parse_choice(settings.problem[0], {"circle", "route", "mines"})];
  if (tests.count == 0) {
    tests.count = tests.grid_problem ? tests.grid_problem->tests().size() : usual_board_count();
  }
  return tests;
}

void write_test_file(const std::string& path, std::string_view text) {
  io::OutputFile file(path);
  file.write(text);
  file.commit();
}

// Returns the test's name.
std::string write_test(const TestSet& tests, std::size_t index, const std::string& stem) {
  if (const GridProblem* const problem = tests.grid_problem) {
    const GridTest test = problem->test(index);
    Random random(tests.seed, index);
    const TestGrid grid = test.make(random);
    write_test_file(stem + ".in", problem->input_text(grid));
    write_test_file(stem + ".out", problem->best_answer(grid));
    return std::string(test.name);
  }
  const BoardTest test = board_test(tests.seed, index);
  write_test_file(stem + ".in", io::board_bytes(test.board));
  return test.name;
}

ExitStatus write_tests(const ContestSettings& settings) {
  const TestSet tests = chosen_tests(settings);
  refuse_if(settings.folder.empty(), "name a folder for the tests with --output");
  std::error_code error;
  std::filesystem::create_directories(settings.folder, error);
  refuse_if(static_cast<bool>(error),
            fmt::format("cannot make the folder {}: {}", settings.folder, error.message()));

  const Format format = settings.common.format;
  if (format == Format::csv) print_result("file,name\n");
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.count).size());
  for (std::size_t index = 0; index < tests.count; ++index) {
    const std::string stem =
        (std::filesystem::path(settings.folder) / fmt::format("{:0{}}", index + 1, digits))
            .string();
    const std::string name = write_test(tests, index, stem);
    const std::string file = stem + ".in";
    print_result(format == Format::json  ? json_line({{"file", file}, {"name", name}})
                 : format == Format::csv ? fmt::format("{},{}\n", csv_text(file), csv_text(name))
                                         : fmt::format("{}: {}\n", printable(file), name));
  }
  return ExitStatus::answered;
}

Judgement run_tests(const TestSet& tests, const ContestSettings& settings) {
  ProgressLine progress;
  Judgement judgement{tests.count};
  while (judgement.passed < tests.count && !judgement.failed) {
    progress.show(static_cast<double>(judgement.passed) / static_cast<double>(tests.count));
    Trial trial = run_test(tests, judgement.passed, settings.entry, settings.any_best);
    const auto& slowest = judgement.slowest;
    if (trial.ending && (!slowest || trial.ending->seconds > slowest->ending->seconds)) {
      judgement.slowest = {trial.number, trial.name, trial.ending};
    }
    if (trial.failure) {
      judgement.failed = std::move(trial);
    } else {
      ++judgement.passed;
    }
  }
  return judgement;
}

ExitStatus judge_entry(const ContestSettings& settings) {
  refuse_if(settings.entry.command.empty(),
            "name the program after --, as in: contest judge route -- ./solution");
  const Judgement judgement = run_tests(chosen_tests(settings), settings);
  print_result(judgement_report(judgement, settings.common.format));
  if (!judgement.failed) return ExitStatus::answered;
  relay_errors(judgement.failed->failure->errors, "the program says");
  return ExitStatus::no_answer;
}

void define_contest_tests(Command& command) {
  ContestSettings& settings = add_test_options(command);
  command.text("--output", "DIR", settings.folder, "The folder to write to; it is made if need be");
  command.footer(tests_footer);
  command.action([&settings] { return write_tests(settings); });
}

void define_contest_judge(Command& command) {
  ContestSettings& settings = add_test_options(command);
  add_entry_options(command, settings.entry, "one test");
  command.flag("--any-best", settings.any_best,
               "Accept a best route or disc that breaks a tie the other way");
  command.footer(contest_judge_footer);
  command.action([&settings] { return judge_entry(settings); });
}

}  // namespace

void define_contest(Command& command) {
  command.subcommand("tests", "Write a problem's tests and their answers", define_contest_tests);
  command.subcommand("judge", "Run a program on those tests, and explain its first mistake",
                     define_contest_judge);
  command.footer(contest_footer);
}

}  // namespace gridsolve::cli
