#include "mines/proofs/step.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace gridsolve::mines {
namespace {

// Longer arguments are no easier to follow than the bare list of their numbers.
constexpr std::size_t most_balanced_clues = 10;
constexpr std::size_t most_chained_clues = 6;

/// A set of places in a short list of clues.
using Choice = unsigned;

/// For each cell, the clues that touch it.
std::map<Spot, Choice> clues_by_cell(const Knowledge& known, const std::vector<Spot>& clues) {
  std::map<Spot, Choice> touching;
  for (std::size_t place = 0; place < clues.size(); ++place) {
    known.grid().for_each_neighbour(clues[place], known.undecided_around(clues[place]),
                                    [&](Spot cell) { touching[cell] |= 1U << place; });
  }
  return touching;
}

// The chosen clues share no cell. The others can give them no more than their own numbers, and only
// that many if each of their mines serves a chosen clue and counts once.
std::optional<Step> balance_of(const Knowledge& known, const std::vector<Spot>& clues,
                               const std::map<Spot, Choice>& touching, Choice chosen) {
  Step step{Step::Kind::balance};
  for (const auto& [cell, touched_by] : touching) {
    const int needing = std::popcount(touched_by & chosen);
    const int limiting = std::popcount(touched_by & ~chosen);
    if (needing > 1) return std::nullopt;
    if (needing != limiting) (needing > limiting ? step.mines : step.safe).push_back(cell);
  }
  for (std::size_t place = 0; place < clues.size(); ++place) {
    ((chosen >> place & 1U) != 0 ? step.clues : step.limits).push_back(clues[place]);
  }
  const int surplus = mines_needed(known, step.clues) - mines_needed(known, step.limits);
  const bool decides = !step.mines.empty() || !step.safe.empty();
  if (decides && surplus == static_cast<int>(step.mines.size())) return step;
  return std::nullopt;
}

}  // namespace

std::vector<Spot> cells_touched(const Knowledge& known, const std::vector<Spot>& clues) {
  std::vector<Spot> cells;
  for (const Spot clue : clues) {
    known.grid().for_each_neighbour(clue, known.undecided_around(clue),
                                    [&](Spot cell) { cells.push_back(cell); });
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

int mines_needed(const Knowledge& known, const std::vector<Spot>& clues) {
  int mines = 0;
  for (const Spot clue : clues) mines += known.mines_needed(clue);
  return mines;
}

std::optional<Step> find_balance(const Knowledge& known, const std::vector<Spot>& clues) {
  if (clues.size() > most_balanced_clues) return std::nullopt;
  const std::map<Spot, Choice> touching = clues_by_cell(known, clues);
  for (Choice chosen = 1; chosen + 1 < 1U << clues.size(); ++chosen) {
    if (auto step = balance_of(known, clues, touching, chosen)) return step;
  }
  return std::nullopt;
}

std::optional<Chain> find_chain(const Knowledge& known, const Step& step) {
  if (step.clues.size() > most_chained_clues) return std::nullopt;
  std::map<Spot, bool> is_mine{{step.first_decided(), step.mines.empty()}};
  std::vector<Consequence> consequences;
  for (std::size_t pass = 0; pass < step.clues.size(); ++pass) {
    for (const Spot clue : step.clues) {
      int needed = known.mines_needed(clue);
      std::vector<Spot> rest;
      for (const Spot cell : cells_touched(known, {clue})) {
        const auto supposed = is_mine.find(cell);
        if (supposed == is_mine.end()) rest.push_back(cell);
        if (supposed != is_mine.end() && supposed->second) --needed;
      }
      const auto room = static_cast<int>(rest.size());
      if (needed < 0 || needed > room) return Chain{consequences, clue, needed < 0};
      if (room == 0 || (needed != 0 && needed != room)) continue;
      for (const Spot cell : rest) is_mine[cell] = needed != 0;
      consequences.push_back({clue, rest, needed != 0});
    }
  }
  return std::nullopt;
}

}  // namespace gridsolve::mines
