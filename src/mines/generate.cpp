#include "gridsolve/mines/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/parallel.hpp"
#include "gridsolve/error.hpp"
#include "mines/boards/board_search.hpp"
#include "mines/boards/layout.hpp"

namespace gridsolve::mines {
namespace {

constexpr std::size_t max_boards = 1'000'000;
constexpr std::size_t max_cells = std::size_t{1} << 30;

void check(const GenerateOptions& options) {
  check_level(options.level, Rules::modern, options.start.value_or(Cell{}));
  const std::size_t most =
      std::min(max_boards, max_cells / (options.level.rows * options.level.columns));
  if (options.count > most) {
    throw Error(fmt::format("one call makes at most {} boards of this size; ask in parts", most));
  }
}

// The cases that need no search.
void refuse_if_impossible(const GenerateOptions& options) {
  const int thickness = std::min(options.level.rows, options.level.columns);
  if (thickness == 2 && options.level.mines % 2 != 0) {
    throw NoAnswer(
        "no such board exists: on a strip two cells wide, no number tells which side a "
        "lone mine is on, so an odd number of mines forces a guess; change the size");
  }
  const bool needs_proofs = options.difficulty.value_or(Difficulty::easy) != Difficulty::easy;
  if (needs_proofs && (thickness == 1 || options.level.mines == 0)) {
    throw NoAnswer(
        "no such board exists: one that has no mines or is one cell wide is always easy");
  }
}

}  // namespace

std::vector<Board> generate(const GenerateOptions& options, const Execution& execution) {
  check(options);
  refuse_if_impossible(options);
  std::vector<Board> boards(options.count);
  std::atomic<std::size_t> finished{0};
  parallel_for(options.count, execution, [&](std::size_t index, unsigned worker) {
    // A search may take seconds, which a failed or cancelled call should not wait for.
    const auto report = [&] {
      const double share = static_cast<double>(finished) / static_cast<double>(options.count);
      worker == 0 ? report_progress(execution, share) : report_progress({}, 0);
    };
    boards[index] = search_board(options, options.first_board + index, report);
    ++finished;
  });
  return boards;
}

}  // namespace gridsolve::mines
