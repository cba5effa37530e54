#include "mines/policy/what_if.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "core/exponentials.hpp"

namespace gridsolve::mines::policy {

WhatIf::WhatIf(const Knowledge& settled, const Counter& counter, double density)
    : settled_(settled),
      supposed_(1, 1, std::nullopt),
      counter_(counter),
      density_(density),
      budget_(counter.budget()) {}

const Odds* WhatIf::count() {
  cells_left_ -= static_cast<std::int64_t>(settled_.grid().size());
  if (cells_left_ < 0) return nullptr;
  counter_.set_budget(budget_ - counter_.spent());
  const Odds& odds = counter_.count(supposed_, density_);
  if (odds.exact || !odds.possible) return &odds;
  cells_left_ = 0;
  return nullptr;
}

std::optional<double> WhatIf::chance_to_go_on(Spot spot) {
  const int fewest = std::popcount(settled_.around(spot, Status::mine));
  const int most = fewest + std::popcount(settled_.around(spot, Status::undecided));
  if (cells_left_ < (most - fewest + 1) * static_cast<std::int64_t>(settled_.grid().size()))
    return std::nullopt;
  std::optional<double> first_log;
  double all = 0;
  double going_on = 0;
  for (int number = fewest; number <= most; ++number) {
    supposed_ = settled_;
    supposed_.open(spot, number);
    const Odds* const odds = count();
    if (odds == nullptr) return std::nullopt;
    if (!odds->possible) continue;
    constexpr double widest_log = 600;
    if (!first_log) first_log = odds->log_layouts;
    const double weight = portable::exp(std::min(odds->log_layouts - *first_log, widest_log));
    all += weight;
    const auto is_in_view = [&](Spot safe) { return !settled_.is_unseen(safe); };
    if (std::any_of(odds->safe.begin(), odds->safe.end(), is_in_view)) going_on += weight;
  }
  return going_on / all;
}

std::vector<Spot> WhatIf::fifty_fifty_of(Spot spot) {
  // What each supposition decides: 1 for a mine, and -1 for a safe cell.
  std::array<std::map<Spot, int>, 2> layouts;
  for (const bool is_mine : {false, true}) {
    supposed_ = settled_;
    is_mine ? supposed_.mark_mine(spot) : supposed_.mark_safe(spot);
    const Odds* const odds = count();
    if (odds == nullptr) return {};
    std::map<Spot, int>& layout = layouts[is_mine ? 1 : 0];
    layout[spot] = is_mine ? 1 : -1;
    for (const Spot mine : odds->mines) layout[mine] = 1;
    for (const Spot safe : odds->safe) layout[safe] = -1;
  }
  std::vector<Spot> cells;
  int extra_mines = 0;
  std::map<Spot, int> extra_mines_around;
  for (const auto& [cell, side] : layouts[0]) {
    const auto other = layouts[1].find(cell);
    if (other == layouts[1].end() || other->second == side || settled_.is_unseen(cell)) return {};
    cells.push_back(cell);
    extra_mines += side;
    for (const int step : settled_.grid().steps()) extra_mines_around[cell + step] += side;
  }
  if (extra_mines != 0 || cells.size() != layouts[1].size()) return {};
  for (const auto& [neighbour, extra] : extra_mines_around) {
    const Status status = settled_.status(neighbour);
    if (status == Status::mine || status == Status::outside || layouts[0].contains(neighbour))
      continue;
    // Two cells see the same neighbours. Among more, one cell might show more than another.
    if (extra != 0 || (status == Status::undecided && cells.size() > 2)) return {};
  }
  return cells;
}

}  // namespace gridsolve::mines::policy
