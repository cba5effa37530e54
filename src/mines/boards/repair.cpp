#include "mines/boards/repair.hpp"

#include <algorithm>
#include <utility>

namespace gridsolve::mines {
namespace {

// These rounds change as little as they can. Later ones work harder at coming to an end.
constexpr int gentle_rounds = 8;

Spot take_random(std::vector<Spot>& spots, Random& random) {
  std::swap(spots[random.below(spots.size())], spots.back());
  const Spot spot = spots.back();
  spots.pop_back();
  return spot;
}

}  // namespace

std::size_t Repair::mend(Means means, int round) {
  const int mines = field_.mine_count();
  clues_.clear();
  listed_ = 0;
  std::size_t tries = 0;
  std::optional<Spot> clue = random_clue();
  for (; clue; clue = random_clue(), ++tries) {
    const Spot spot = random_undecided_beside(*clue, wants_fewer_mines(mines, round));
    if (would_betray_repair(spot)) continue;
    flip_undecided(spot);
    const bool moved_on = game_.advance(strongest_without_count(means.hardest));
    // The count is off now, so an ending that it might solve is left to the next round.
    const bool is_ending = game_.deducer().undecided_count() <= means.most_cells_to_count;
    if (moved_on && is_ending && round < gentle_rounds) break;
  }
  if (!clue) break_walls(means);
  restore_count(mines);
  return tries;
}

std::optional<Spot> Repair::random_clue() {
  const Deducer& deducer = game_.deducer();
  const std::size_t old_clues = clues_.size();
  for (; listed_ < game_.opened().size(); ++listed_) {
    const Spot spot = game_.opened()[listed_];
    if (deducer.is_clue(spot)) clues_.push_back(spot);
  }
  // A seed's boards must not depend on the order in which the deducer happens to find cells.
  std::sort(clues_.begin() + old_clues, clues_.end());
  while (!clues_.empty()) {
    Spot& clue = clues_[random_.below(clues_.size())];
    if (deducer.is_clue(clue)) return clue;
    clue = clues_.back();
    clues_.pop_back();
  }
  return std::nullopt;
}

// A clue has undecided cells of both kinds, or it would have decided them.
Spot Repair::random_undecided_beside(Spot clue, bool is_mine) {
  const Neighbours undecided = game_.deducer().undecided_around(clue);
  while (true) {
    const std::uint32_t direction = random_.below(neighbour_count);
    const Spot spot = clue + field_.grid().steps()[direction];
    if ((undecided >> direction & 1) != 0 && field_.is_mine(spot) == is_mine) return spot;
  }
}

// Early rounds choose as if the cell were dealt again. On a dense board, restoring the count
// afterwards spoils as much as the round mended, so later rounds lean towards the right count.
bool Repair::wants_fewer_mines(int mines, int round) {
  if (round >= gentle_rounds && field_.mine_count() != mines && chance(3, 4)) {
    return field_.mine_count() > mines;
  }
  return !chance(mines, field_.cell_count());
}

// Repairs favour new zeros and clumps of mines, which lower the 3BV. Turning such changes down
// at these rates brings it back to that of uniform boards.
bool Repair::would_betray_repair(Spot spot) {
  const auto& steps = field_.grid().steps();
  if (field_.is_mine(spot)) {
    const bool makes_zero =
        field_.number(spot) == 0 || std::any_of(steps.begin(), steps.end(), [&](int step) {
          return field_.is_safe(spot + step) && field_.number(spot + step) == 1;
        });
    return makes_zero && chance(3, 4);
  }
  const int down = field_.grid().stride();
  for (const int side : {-down, -1, 1, down}) {
    if (field_.is_mine(spot + side) && chance(1, 2)) return true;
  }
  return false;
}

void Repair::flip_undecided(Spot spot) {
  field_.flip(spot);
  Deducer& deducer = game_.deducer();
  field_.grid().for_each_neighbour(spot, deducer.around(spot, Status::open), [&](Spot clue) {
    deducer.change_number(clue, field_.is_mine(spot) ? 1 : -1);
  });
}

// With no clue left, each undecided region is walled in by mines, one of which must go.
void Repair::break_walls(Means means) {
  const Deducer& deducer = game_.deducer();
  if (deducer.undecided_count() == 0) return;
  std::vector<bool> seen(field_.grid().size());
  std::vector<Spot> region;
  std::vector<Spot> wall;
  field_.grid().for_each_spot([&](Spot first) {
    if (seen[first] || deducer.status(first) != Status::undecided) return;
    seen[first] = true;
    region = {first};
    wall.clear();
    bool needs_entry = !means.mine_count;
    for (std::size_t next = 0; next < region.size(); ++next) {
      needs_entry |= field_.is_safe(region[next]);
      for (const int step : field_.grid().steps()) {
        const Spot near = region[next] + step;
        if (deducer.status(near) == Status::mine && field_.is_mine(near)) wall.push_back(near);
        if (seen[near] || deducer.status(near) != Status::undecided) continue;
        seen[near] = true;
        region.push_back(near);
      }
    }
    if (needs_entry && !wall.empty()) field_.flip(take_random(wall, random_));
  });
}

void Repair::restore_count(int mines) {
  while (field_.mine_count() != mines) {
    const Spot spot = field_.random_spot(random_);
    const bool helps = field_.is_mine(spot) == (field_.mine_count() > mines);
    if (helps && !field_.is_at_start(spot)) field_.flip(spot);
  }
}

void Repair::push_mines_away() {
  const Deducer& deducer = game_.deducer();
  std::vector<Spot> in_the_way;
  std::vector<Spot> free;
  field_.grid().for_each_spot([&](Spot spot) {
    if (field_.is_safe(spot)) {
      if (deducer.status(spot) == Status::undecided) free.push_back(spot);
    } else if (deducer.around(spot, Status::open) != 0 &&
               deducer.around(spot, Status::undecided) != 0) {
      in_the_way.push_back(spot);
    }
  });
  constexpr std::size_t mines_per_move = 4;
  for (std::size_t moves = 1 + std::min(in_the_way.size(), free.size()) / mines_per_move;
       moves > 0 && !in_the_way.empty() && !free.empty(); --moves) {
    field_.flip(take_random(in_the_way, random_));
    field_.flip(take_random(free, random_));
  }
}

}  // namespace gridsolve::mines
