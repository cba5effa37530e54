#include "mines/proofs/bounds.hpp"

#include <algorithm>
#include <utility>

namespace gridsolve::mines {

Bounds::Bounds(const Excerpt& excerpt, Budget& budget) : excerpt_(excerpt), budget_(budget) {
  for (int demand = 0; demand < static_cast<int>(excerpt.demands.size()); ++demand) {
    if (excerpt.demands[demand].source == the_mine_count) continue;
    for (const bool of_mines : {false, true}) {
      Bound bound = bound_on_rest(demand, of_mines, 0);
      if (bound.least > 0) bounds_.push_back(std::move(bound));
    }
  }
}

Bounds::Choice Bounds::choose(bool of_mines, CellBits cells) {
  if (cells == 0) return {};
  std::map<CellBits, Choice>& known = choices_[of_mines ? 1 : 0];
  if (const auto found = known.find(cells); found != known.end()) return found->second;
  if (!budget_.spend(1)) return {};
  const CellBits first = first_of(cells);
  Choice best = choose(of_mines, cells ^ first);
  best.bound = -1;
  for (int index = 0; index < static_cast<int>(bounds_.size()); ++index) {
    const Bound& bound = bounds_[index];
    if ((bound.cells & first) == 0 || bound.of_mines != of_mines) continue;
    const int outside = size_of(bound.cells & ~cells);
    if (bound.least <= outside) continue;
    Choice choice = choose(of_mines, cells & ~bound.cells);
    choice.least += bound.least - outside;
    choice.toil += bound.toil + (outside > 0 && of_mines ? toil::partial_group : 0);
    choice.bound = index;
    if (std::pair(choice.least, -choice.toil) > std::pair(best.least, -best.toil)) best = choice;
  }
  return known[cells] = best;
}

Bounds::Bound Bounds::bound_on_rest(int demand, bool of_mines, CellBits cells) {
  const Demand& asked = excerpt_.demands[demand];
  Bound bound{demand, asked.cells, of_mines, 0,
              toil::further_number + choose(!of_mines, cells).toil};
  int used_up = 0;
  while (cells != 0) {
    const int index = choose(!of_mines, cells).bound;
    const CellBits taken = index < 0 ? first_of(cells) : cells & bounds_[index].cells;
    cells ^= taken;
    if (index < 0) continue;
    used_up += bounds_[index].least - size_of(bounds_[index].cells ^ taken);
    bound.shares.push_back({index, taken});
    bound.cells ^= taken;
  }
  const int safe_cells = size_of(asked.cells) + asked.other_cells - asked.mines;
  const int room_for_others = (of_mines ? safe_cells : asked.mines) - used_up;
  bound.least = size_of(bound.cells) + asked.other_cells - room_for_others;
  return bound;
}

bool Bounds::deepen() {
  std::vector<Bound> found;
  for (int demand = 0; demand < static_cast<int>(excerpt_.demands.size()); ++demand) {
    if (excerpt_.demands[demand].source == the_mine_count) continue;
    const CellBits all = excerpt_.demands[demand].cells;
    for (CellBits part = (all - 1) & all; part != 0; part = (part - 1) & all) {
      for (const bool of_mines : {false, true}) {
        if (choose(!of_mines, part).bound < 0) continue;
        Bound bound = bound_on_rest(demand, of_mines, part);
        const bool is_news =
            bound.cells == (all ^ part) && bound.least > choose(of_mines, bound.cells).least;
        if (is_news) found.push_back(std::move(bound));
      }
    }
  }
  if (found.empty()) return false;
  bounds_.insert(bounds_.end(), found.begin(), found.end());
  choices_ = {};
  return true;
}

std::optional<Bounds::Bound> Bounds::easiest(bool of_mines, CellBits kept, int excess) {
  std::optional<Bound> best;
  for (int demand = 0; demand < static_cast<int>(excerpt_.demands.size()); ++demand) {
    const Demand& asked = excerpt_.demands[demand];
    if ((asked.cells & kept) != kept || (asked.is_limit && of_mines)) continue;
    const auto suffices = [&](const Bound& bound) {
      return bound.least >= size_of(bound.cells) + asked.other_cells + excess;
    };
    Bound bound = bound_on_rest(demand, of_mines, 0);
    if (!suffices(bound)) bound = bound_on_rest(demand, of_mines, asked.cells ^ kept);
    bound.toil += toil::one_number - toil::further_number +
                  (asked.source == the_mine_count ? toil::mine_count : 0);
    if (suffices(bound) && (!best || bound.toil < best->toil)) best = std::move(bound);
  }
  return best;
}

std::optional<Bounds::Bound> Bounds::deciding(CellBits cell, bool is_mine) {
  return easiest(is_mine, cell, 0);
}

std::optional<Bounds::Bound> Bounds::contradiction() {
  std::optional<Bound> too_many = easiest(false, 0, 1);
  std::optional<Bound> too_few = easiest(true, 0, 1);
  return !too_many || (too_few && too_few->toil < too_many->toil) ? too_few : too_many;
}

Inference Bounds::inference_of(const Bound& bound, CellBits cells) const {
  const Demand& asked = excerpt_.demands[bound.demand];
  Inference inference{asked.source, asked.mines, asked.has_mines};
  inference.spare_cells = excerpt_.spots_of(bound.cells ^ cells);
  inference.cells = excerpt_.spots_of(cells);
  inference.cell_count = size_of(cells) + asked.other_cells;
  inference.is_at_most = !bound.of_mines;
  inference.is_exact = inference.spare_cells.empty();
  const int least = bound.least - size_of(bound.cells ^ cells);
  inference.mines = bound.of_mines ? least : inference.cell_count - least;
  for (const Share& share : bound.shares) {
    inference.groups.push_back(inference_of(bounds_[share.bound], share.cells));
    inference.is_exact &= inference.groups.back().is_exact;
  }
  return inference;
}

}  // namespace gridsolve::mines
