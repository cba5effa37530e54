#include "gridsolve/mines/solve.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "mines/boards/layout.hpp"
#include "mines/boards/playthrough.hpp"

namespace gridsolve::mines {
namespace {

// Each start costs a pass over the board, so a huge one is tried from its best few only.
constexpr int cells_for_all_starts = 16'000'000;

/// A cell that clears `size` cells with one click: a zero of an opening, or a number beside none.
struct Click {
  Spot spot;
  int size;
};

// The clicks that clear the board, openings first. Their number is the 3BV.
std::vector<Click> fewest_clicks(const Minefield& field) {
  std::vector<Click> clicks;
  std::vector<bool> cleared(field.grid().size());
  std::vector<Spot> flood;
  field.grid().for_each_spot([&](Spot first) {
    if (cleared[first] || !field.is_zero(first)) return;
    cleared[first] = true;
    flood = {first};
    for (std::size_t next = 0; next < flood.size(); ++next) {
      const Spot spot = flood[next];
      if (!field.is_zero(spot)) continue;
      for (const int step : field.grid().steps()) {
        if (cleared[spot + step] || !field.is_safe(spot + step)) continue;
        cleared[spot + step] = true;
        flood.push_back(spot + step);
      }
    }
    clicks.push_back({first, static_cast<int>(flood.size())});
  });
  field.grid().for_each_spot([&](Spot spot) {
    if (!cleared[spot] && field.is_safe(spot)) clicks.push_back({spot, 0});
  });
  return clicks;
}

// The openings, largest first; or one safe cell if there are none.
std::vector<Click> likely_starts(std::vector<Click> clicks) {
  std::sort(clicks.begin(), clicks.end(),
            [](Click a, Click b) { return a.size != b.size ? a.size > b.size : a.spot < b.spot; });
  while (clicks.size() > 1 && clicks.back().size == 0) clicks.pop_back();
  return clicks;
}

Spot best_start(Minefield& field, Playthrough& game, const std::vector<Click>& starts,
                const Execution& execution) {
  Spot best = starts.front().spot;
  std::size_t most_opened = 0;
  std::vector<bool> reached(field.grid().size());
  int tries_left = cells_for_all_starts / field.cell_count();
  for (const Click start : starts) {
    // A start that an earlier game has reached leads nowhere new.
    if (reached[start.spot]) continue;
    report_progress(execution, static_cast<double>(most_opened) / field.cell_count());
    field.set_start(start.spot);
    game.play({});
    for (const Spot spot : game.opened()) reached[spot] = true;
    if (game.opened().size() > most_opened) {
      best = start.spot;
      most_opened = game.opened().size();
    }
    if (--tries_left == 0) break;
  }
  return best;
}

}  // namespace

Solution solve(const Board& board, const Execution& execution) {
  check_board(board);
  Minefield field(board);
  Playthrough game(field);
  game.deducer().counter().set_execution(&execution);
  const std::vector<Click> clicks = fewest_clicks(field);
  field.set_start(board.start ? field.grid().spot(*board.start)
                              : best_start(field, game, likely_starts(clicks), execution));
  game.play({});
  report_progress(execution, 1);
  return {field.grid().cell(field.start()),
          game.won(),
          game.needs_mine_count(),
          game.difficulty(),
          static_cast<int>(clicks.size()),
          game.won() ? std::nullopt : std::optional(game.position()),
          game.won() || game.deducer().complete()};
}

}  // namespace gridsolve::mines
