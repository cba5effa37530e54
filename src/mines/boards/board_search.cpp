#include "mines/boards/board_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "gridsolve/error.hpp"
#include "mines/boards/layout.hpp"
#include "mines/boards/repair.hpp"

namespace gridsolve::mines {
namespace {

// Work is counted, not timed, so that a seed fails or succeeds everywhere alike. The weights follow
// the time that each part takes, and the budget comes to a few seconds.
constexpr std::uint64_t base_budget = 500'000'000;
constexpr std::uint64_t budget_per_cell = 1000;
constexpr std::uint64_t steps_per_game = 2000;
constexpr std::uint64_t steps_per_cell = 3;
constexpr std::uint64_t steps_per_opened_cell = 12;
constexpr std::uint64_t steps_per_change = 200;
constexpr std::uint64_t steps_between_calls = 1'000'000;

// After this many draws for each layout, the chance of having missed one is below e^-40.
constexpr std::uint64_t draws_per_layout = 40;
constexpr int rounds_per_deal = 400;
// Counting a larger ending seldom solves it, and costs more than a repair.
constexpr int largest_counted_ending = 64;

int block_size(Cell centre, Level level) {
  int size = 0;
  for_each_in_block(centre, level.rows, level.columns, [&](Cell) { ++size; });
  return size;
}

// At least the number of pairs of a start and a layout, or more than the budget allows.
std::uint64_t most_layouts(const GenerateOptions& options) {
  const Level level = options.level;
  const int cells = level.rows * level.columns;
  const int room = cells - block_size(options.start.value_or(Cell{}), level);
  std::uint64_t layouts = options.start ? 1 : cells;
  for (int laid = 0; laid < std::min(level.mines, room - level.mines) && layouts < base_budget;
       ++laid) {
    layouts = layouts * (room - laid) / (laid + 1);
  }
  return std::min(layouts, base_budget);
}

Means means_for(const GenerateOptions& options) {
  Means means{options.difficulty.value_or(Difficulty::hard), !options.without_count};
  if (!options.uniform) means.most_cells_to_count = largest_counted_ending;
  return means;
}

class BoardSearch {
 public:
  BoardSearch(const GenerateOptions& options, std::uint64_t number)
      : options_(options),
        means_(means_for(options)),
        random_(options.seed, number),
        field_(options.level.rows, options.level.columns),
        game_(field_),
        repair_(field_, game_, random_),
        crowded_(2 * options.level.mines > field_.cell_count()) {}

  Board run(const std::function<void()>& report) {
    const std::uint64_t budget = base_budget + budget_per_cell * field_.cell_count();
    const std::uint64_t most_deals = draws_per_layout * most_layouts(options_);
    std::uint64_t next_call = steps_between_calls;
    deal();
    for (std::uint64_t games = 1;; ++games) {
      // Every board leaves through this game, played from the start on the finished layout.
      game_.play(means_);
      const bool solved = game_.won() && (means_.mine_count || !game_.needs_mine_count());
      if (solved && options_.difficulty.value_or(game_.difficulty()) == game_.difficulty()) {
        return field_.board();
      }
      if (solved || options_.uniform) {
        deal();
      } else {
        repair();
      }
      steps_ += steps_per_game + steps_per_cell * field_.cell_count() +
                steps_per_opened_cell * game_.opened().size();
      if (steps_ > budget || deals_ > most_deals) give_up(games);
      if (steps_ < next_call) continue;
      report();
      next_call = steps_ + steps_between_calls;
    }
  }

 private:
  void deal() {
    field_.set_start(field_.grid().spot(options_.start ? *options_.start : random_start()));
    field_.deal(options_.level.mines, random_);
    round_ = 0;
    ++deals_;
  }

  // Each start comes in proportion to its layouts, so that all pairs of the two are equally
  // likely. A corner has the most; each further cell that must be free loses a share of them.
  Cell random_start() {
    const Level level = options_.level;
    const int corner_block = block_size({}, level);
    while (true) {
      const Cell start = field_.grid().cell(field_.random_spot(random_));
      bool is_free = true;
      for (int taken = corner_block; is_free && taken < block_size(start, level); ++taken) {
        is_free = static_cast<int>(random_.below(field_.cell_count() - taken)) >= level.mines;
      }
      if (is_free) return start;
    }
  }

  void repair() {
    if (round_ == rounds_per_deal) {
      crowded_ = !crowded_;
      return deal();
    }
    if (crowded_) {
      repair_.push_mines_away();
    } else {
      steps_ += steps_per_change * repair_.mend(means_, round_);
    }
    ++round_;
  }

  [[noreturn]] void give_up(std::uint64_t games) const {
    const Level level = options_.level;
    std::string advice = options_.uniform ? ", or let boards be repaired" : "";
    if (options_.difficulty) advice += ", or allow any difficulty";
    if (options_.without_count) advice += ", or allow the mine count";
    if (options_.start) advice += ", or leave the start open";
    throw NoAnswer(fmt::format(
        "found no {}x{} board with {} mine{} that needs no guess{}, in {} tries: such boards are "
        "too rare or do not exist; change the size or the mines{}",
        level.columns, level.rows, level.mines, level.mines == 1 ? "" : "s",
        options_.difficulty || options_.without_count ? " and is as asked" : "", games, advice));
  }

  const GenerateOptions& options_;
  Means means_;
  Random random_;
  Minefield field_;
  Playthrough game_;
  Repair repair_;
  bool crowded_;
  int round_ = 0;
  std::uint64_t deals_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace

Board search_board(const GenerateOptions& options, std::uint64_t number,
                   const std::function<void()>& report) {
  return BoardSearch(options, number).run(report);
}

}  // namespace gridsolve::mines
