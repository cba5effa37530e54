#include "mines/engine/counting/component.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "mines/engine/window.hpp"

namespace gridsolve::mines {
namespace {

std::uint64_t clue_hash(const Knowledge& knowledge, Spot clue) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  const std::uint64_t bits = (static_cast<std::uint64_t>(clue) << 16 |
                              static_cast<std::uint64_t>(knowledge.undecided_around(clue)) << 8 |
                              static_cast<std::uint8_t>(knowledge.mines_needed(clue))) *
                             golden_ratio;
  return (bits ^ bits >> 32) * golden_ratio;
}

Window clues_inside(const PaddedGrid& grid, Spot centre, Window clues, const Area& area) {
  Window inside = 0;
  for_each_in_window(grid, centre, clues, [&](Spot clue, int place) {
    if (area.contains(grid.cell(clue))) inside |= Window{1} << place;
  });
  return inside;
}

}  // namespace

void ComponentFinder::begin(const Knowledge& knowledge) {
  const std::size_t size = knowledge.grid().size();
  if (++round_ == 0 || outlined_.size() != size) {
    outlined_.assign(size, 0);
    visits_.resize(size);
    round_ = 1;
  }
}

Outline ComponentFinder::outline(const Knowledge& knowledge, Spot clue) {
  const PaddedGrid& grid = knowledge.grid();
  const auto is_new = [&](Spot spot) { return std::exchange(outlined_[spot], round_) != round_; };
  Outline outline;
  queue_.assign(1, clue);
  outlined_[clue] = round_;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const Spot current = queue_[next];
    outline.first_clue = std::min(outline.first_clue, current);
    outline.hash += clue_hash(knowledge, current);
    grid.for_each_neighbour(current, knowledge.undecided_around(current), [&](Spot cell) {
      if (!is_new(cell)) return;
      ++outline.cell_count;
      grid.for_each_neighbour(cell, knowledge.around(cell, Status::open), [&](Spot other) {
        if (is_new(other)) queue_.push_back(other);
      });
    });
  }
  outline.clue_count = static_cast<int>(queue_.size());
  return outline;
}

void ComponentFinder::build(const Knowledge& knowledge, Spot clue, Component& component,
                            const Area* area) {
  ++build_;
  component.clues.clear();
  component.groups.clear();
  component.cells.clear();
  component.unseen_weight = knowledge.crop() ? knowledge.crop()->mine_weight : 0;
  clue_index(knowledge, clue, component);
  for (std::size_t next = 0; next < component.clues.size(); ++next) {
    add_groups(knowledge, component.clues[next].spot, component, area);
  }
}

int ComponentFinder::clue_index(const Knowledge& knowledge, Spot spot, Component& component) {
  Visit& visit = visits_[spot];
  if (visit.build != build_) {
    visit = {build_, static_cast<int>(component.clues.size())};
    const Neighbours cells = knowledge.undecided_around(spot);
    component.clues.push_back(
        {spot, cells, std::popcount(cells), knowledge.mines_needed(spot), {}});
  }
  return visit.clue_index;
}

// The cells of a group share every clue, so the first of those clues meets them all at once.
void ComponentFinder::add_groups(const Knowledge& knowledge, Spot clue, Component& component,
                                 const Area* area) {
  const PaddedGrid& grid = knowledge.grid();
  std::array<Spot, neighbour_count> cells{};
  std::array<Window, neighbour_count> clues_of{};
  int count = 0;
  for_each_in_window(grid, clue, window_of(knowledge.undecided_around(clue)),
                     [&](Spot cell, int place) {
                       if (std::exchange(visits_[cell].build, build_) == build_) return;
                       const Window clues = window_of(knowledge.around(cell, Status::open), place);
                       cells[count] = cell;
                       clues_of[count++] = area ? clues_inside(grid, clue, clues, *area) : clues;
                     });
  for (int first = 0; first < count; ++first) {
    const Window clues = clues_of[first];
    if (clues == 0) continue;
    const auto group_index = static_cast<int>(component.groups.size());
    Group& group = component.groups.emplace_back();
    group.first_cell = static_cast<int>(component.cells.size());
    group.is_unseen = knowledge.is_unseen(cells[first]);
    for (int other = first; other < count; ++other) {
      if (clues_of[other] != clues || knowledge.is_unseen(cells[other]) != group.is_unseen)
        continue;
      clues_of[other] = 0;
      component.cells.push_back(cells[other]);
      ++group.size;
    }
    group.most_mines = group.size;
    for_each_in_window(grid, clue, clues, [&](Spot spot, int) {
      const int index = clue_index(knowledge, spot, component);
      Clue& touched = component.clues[index];
      touched.groups.add(group_index);
      group.clues.add(index);
      group.fewest_mines = std::max(group.fewest_mines, touched.needed - touched.size + group.size);
      group.most_mines = std::min(group.most_mines, touched.needed);
    });
  }
}

}  // namespace gridsolve::mines
