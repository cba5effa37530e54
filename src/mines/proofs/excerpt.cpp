#include "mines/proofs/excerpt.hpp"

#include <algorithm>

namespace gridsolve::mines {

std::optional<Excerpt> Excerpt::of(const Knowledge& known, const Evidence& evidence, Spot focus) {
  Excerpt excerpt;
  const auto add_cell = [&](Spot spot) {
    if (excerpt.bit_of(spot) == 0 && excerpt.spots.size() <= most_cells)
      excerpt.spots.push_back(spot);
    return excerpt.bit_of(spot);
  };
  std::vector<Spot> waiting = evidence.clues;
  std::erase_if(waiting, [&](Spot clue) { return !known.is_clue(clue); });
  std::sort(waiting.begin(), waiting.end());
  // Numbers are taken breadth first, so that cells which share one get bits close together.
  for (std::size_t next = 0; !waiting.empty() && excerpt.spots.size() <= most_cells;) {
    const auto& steps = known.grid().steps();
    const auto clue = std::find_if(waiting.begin(), waiting.end(), [&](Spot spot) {
      return next == excerpt.spots.size() ||
             std::find(steps.begin(), steps.end(), excerpt.spots[next] - spot) != steps.end();
    });
    if (clue == waiting.end()) {
      ++next;
      continue;
    }
    Demand demand{*clue, 0, known.mines_needed(*clue), known.around(*clue, Status::mine) != 0};
    known.grid().for_each_neighbour(*clue, known.undecided_around(*clue),
                                    [&](Spot cell) { demand.cells |= add_cell(cell); });
    excerpt.demands.push_back(demand);
    waiting.erase(clue);
  }
  add_cell(focus);
  if (excerpt.spots.size() > most_cells) return std::nullopt;
  if (!evidence.uses_mine_count) return excerpt;

  Demand count{the_mine_count, 0, *known.mines_left()};
  count.is_limit = known.crop().has_value();
  for (const Spot spot : excerpt.spots)
    count.cells |= known.is_unseen(spot) ? 0 : excerpt.bit_of(spot);
  known.grid().for_each_spot([&](Spot spot) {
    count.other_cells += known.status(spot) == Status::undecided && !known.is_unseen(spot) ? 1 : 0;
  });
  count.other_cells -= size_of(count.cells);
  excerpt.demands.push_back(count);
  return excerpt;
}

CellBits Excerpt::bit_of(Spot spot) const {
  const std::size_t index = std::find(spots.begin(), spots.end(), spot) - spots.begin();
  return index < std::min(spots.size(), most_cells) ? CellBits{1} << index : 0;
}

std::vector<Spot> Excerpt::spots_of(CellBits cells) const {
  std::vector<Spot> found;
  for (; cells != 0; cells &= cells - 1) found.push_back(spots[size_of(first_of(cells) - 1)]);
  std::sort(found.begin(), found.end());
  return found;
}

void Excerpt::decide(CellBits cells, bool are_mines) {
  for (Demand& demand : demands) {
    const int mines = are_mines ? size_of(demand.cells & cells) : 0;
    demand.cells &= ~cells;
    demand.mines -= mines;
    demand.has_mines |= mines > 0;
  }
}

}  // namespace gridsolve::mines
