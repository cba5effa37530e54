#include "cli/contest/judge.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/contest/mines_tests.hpp"
#include "cli/contest/shrink.hpp"
#include "cli/mines/referee.hpp"
#include "io/mines/files.hpp"
#include "io/mines/protocol.hpp"

namespace gridsolve::cli {
namespace {

// The longest right answer has about 60,000 bytes.
constexpr std::size_t most_output_bytes = 1 << 20;
constexpr std::size_t kept_flood_bytes = 1000;

class GridJudge {
 public:
  GridJudge(const GridProblem& problem, const Entry& entry, bool any_best)
      : problem_(problem), entry_(entry), any_best_(any_best) {}

  Trial run(std::uint64_t seed, std::size_t index) {
    const GridTest test = problem_.test(index);
    Trial trial{index + 1, std::string(test.name)};
    Random random(seed, index);
    TestGrid grid;
    std::optional<Fault::Kind> kind;
    {
      platform::Process process(entry_.command);
      grid = test.make(random);
      kind = attempt(process, grid, trial.failure);
      trial.ending = process.ending();
    }
    // Each try of a program that hangs would cost the whole time again.
    if (kind && kind != Fault::Kind::timeout)
      shrink_failure(std::move(grid), *kind, *trial.failure);
    return trial;
  }

 private:
  void shrink_failure(TestGrid grid, Fault::Kind kind, Failure& smallest) const {
    shrink(std::move(grid), problem_.plainest_value, [&](const TestGrid& smaller) {
      platform::Process process(entry_.command);
      std::optional<Failure> failure;
      if (attempt(process, smaller, failure) != kind) return false;
      smallest = std::move(*failure);
      smallest.was_shrunk = true;
      return true;
    });
  }

  // Runs the program once. If it fails, this fills in `failure` and returns the kind.
  std::optional<Fault::Kind> attempt(platform::Process& process, const TestGrid& grid,
                                     std::optional<Failure>& failure) const {
    std::string input = problem_.input_text(grid);
    process.start(input);
    std::string got = process.read_all(entry_.deadline(), most_output_bytes);
    std::optional<Fault> fault = fault_of_run(process.ending(), got);
    const std::string best = problem_.best_answer(grid);
    if (!fault) fault = problem_.check(grid, best, got);
    if (!fault || (any_best_ && fault->kind == Fault::Kind::tie)) return std::nullopt;

    if (fault->kind == Fault::Kind::flood) got.resize(kept_flood_bytes);
    const std::string_view verdict = fault->kind == Fault::Kind::timeout ? "timeout"
                                     : fault->kind == Fault::Kind::crash ? "crashed"
                                                                         : "wrong_answer";
    failure = {verdict, fault->reason, std::move(input), best, std::move(got), process.errors()};
    return fault->kind;
  }

  [[nodiscard]] std::optional<Fault> fault_of_run(const std::optional<platform::Ending>& ending,
                                                  std::string_view got) const {
    if (got.size() > most_output_bytes) {
      return Fault{Fault::Kind::flood, "the program printed more than 1 MiB"};
    }
    if (!ending) {
      return Fault{Fault::Kind::timeout,
                   fmt::format("the program took over {} s", entry_.seconds_allowed)};
    }
    const auto crash = describe_crash(*ending);
    if (!crash) return std::nullopt;
    return Fault{Fault::Kind::crash, "the program " + *crash};
  }

  const GridProblem& problem_;
  const Entry& entry_;
  bool any_best_;
};

Trial run_game(std::uint64_t seed, std::size_t index, const Entry& entry) {
  const BoardTest test = board_test(seed, index);
  platform::Process player(entry.command);
  const Ruling ruling = referee_game(test.board, entry, player, nullptr);
  Trial trial{index + 1, test.name, player.ending()};
  if (ruling.verdict == Verdict::won) return trial;

  const bool keeps_name = ruling.verdict == Verdict::timeout || ruling.verdict == Verdict::crashed;
  const std::optional<Cell> safe = ruling.review->safe_cell;
  trial.failure = {
      .verdict = keeps_name ? verdict_name(ruling.verdict) : "wrong_answer",
      .reason = safe ? fmt::format("{}; {}", ruling.reason, ruling.review->finding) : ruling.reason,
      .input = io::board_bytes(test.board),
      .expected = safe ? io::request_line({io::Operation::open, *safe})
                       : "a flag on every mine, and then 4\n",
      .got = ruling.last_line.empty() ? "" : ruling.last_line + '\n',
      .errors = player.errors(),
      .review = ruling.review};
  return trial;
}

}  // namespace

Trial run_test(const TestSet& tests, std::size_t index, const Entry& entry, bool any_best) {
  if (tests.grid_problem == nullptr) return run_game(tests.seed, index, entry);
  return GridJudge(*tests.grid_problem, entry, any_best).run(tests.seed, index);
}

}  // namespace gridsolve::cli
