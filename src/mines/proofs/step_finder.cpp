#include "mines/proofs/step_finder.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <set>
#include <utility>

#include "mines/engine/window.hpp"
#include "mines/proofs/reasons.hpp"

namespace gridsolve::mines {
namespace {

constexpr int no_offer = std::numeric_limits<int>::max();
constexpr int pair_toil = toil::one_number + toil::further_number;
constexpr int triple_toil = pair_toil + toil::further_number;
constexpr std::uint64_t steps_per_offer = 20;
constexpr std::uint64_t steps_per_reason = 500;

std::vector<Spot> spots_in(const PaddedGrid& grid, Spot centre, Window cells) {
  std::vector<Spot> spots;
  for_each_in_window(grid, centre, cells, [&](Spot spot, int) { spots.push_back(spot); });
  return spots;
}

/// Empties a list of changed clues, and gives each that is still a clue once.
std::vector<Spot> take_clues(const Knowledge& known, std::vector<Spot>& changed) {
  std::vector<Spot> clues = std::exchange(changed, {});
  std::erase_if(clues, [&](Spot clue) { return !known.is_clue(clue); });
  std::sort(clues.begin(), clues.end());
  clues.erase(std::unique(clues.begin(), clues.end()), clues.end());
  return clues;
}

}  // namespace

StepFinder::StepFinder(const Premises& premises, std::vector<Claim> goals, Charge charge,
                       Budget& budget)
    : premises_(premises),
      known_(premises.knowledge()),
      charge_(charge),
      budget_(budget),
      refuter_(premises_, budget),
      goals_(std::move(goals)),
      for_singles_(all_clues(known_)),
      decided_by_(known_.grid().size(), -1),
      is_reached_(known_.grid().size()) {
  // A counter that has run down to 0 is as plain as any number.
  if (charge == Charge::with_earlier_steps && known_.mines_left() == 0) {
    const auto in_view = std::find_if(goals_.begin(), goals_.end(),
                                      [&](Claim goal) { return !known_.is_unseen(goal.spot); });
    offer(find_reason(known_, {{}, true}, *in_view));
  }
}

std::optional<Deduction> StepFinder::next() {
  offer_singles();
  if (least_toil() > pair_toil) offer_pairs();
  // Where earlier steps count, one wide step may be easier than a long run of simple ones.
  const bool may_be_easier =
      charge_ == Charge::with_earlier_steps && least_toil() > std::max(triple_toil, widened_at_);
  if (has_news_ && (least_toil() == no_offer || may_be_easier)) offer_wider();
  if (least_toil() == no_offer && known_.mine_count()) offer_by_count();
  if (least_toil() == no_offer || refuter_.ran_out()) return std::nullopt;
  // The offer stays, in case its step decides only some of its cells.
  const Entry& entry = offers_.begin()->second;
  needs_of_last_ = entry.needs;
  return entry.deduction;
}

Step StepFinder::reason_for(Deduction deduction) {
  const Claim claim{*std::find_if(deduction.cells.begin(), deduction.cells.end(),
                                  [&](Spot spot) { return is_undecided(spot); }),
                    deduction.are_mines};
  // The steps since it was offered may have made some of its numbers needless.
  if (deduction.evidence.clues.size() > 2 && !deduction.evidence.uses_mine_count)
    refuter_.minimize(deduction.evidence, claim);
  return find_reason(known_, deduction.evidence, claim);
}

void StepFinder::apply(const Deduction& deduction) {
  for (const Spot spot : deduction.cells) {
    if (!is_undecided(spot)) continue;
    deduction.are_mines ? known_.mark_mine(spot) : known_.mark_safe(spot);
    premises_.assume(known_.grid().cell(spot), deduction.are_mines);
    decided_by_[spot] = static_cast<int>(applied_.size());
    known_.grid().for_each_neighbour(spot, known_.around(spot, Status::open),
                                     [&](Spot clue) { for_singles_.push_back(clue); });
  }
  has_news_ = true;
  if (charge_ == Charge::with_earlier_steps) applied_.push_back({deduction, needs_of_last_});
}

std::vector<Deduction> StepFinder::proof_of_last() const {
  std::vector<Deduction> proof;
  for (const int index : with_all_needs({static_cast<int>(applied_.size()) - 1}))
    proof.push_back(applied_[index].deduction);
  return proof;
}

std::vector<int> StepFinder::with_all_needs(std::vector<int> needs) const {
  std::set<int> all;
  while (!needs.empty()) {
    const int index = needs.back();
    needs.pop_back();
    if (all.insert(index).second)
      needs.insert(needs.end(), applied_[index].needs.begin(), applied_[index].needs.end());
  }
  return {all.begin(), all.end()};
}

void StepFinder::offer(Deduction deduction) {
  if (deduction.cells.empty()) return;
  std::vector<int> needs;
  int toil = deduction.toil;
  if (charge_ == Charge::with_earlier_steps) {
    const auto need = [&](Spot spot) {
      if (decided_by_[spot] >= 0) needs.push_back(decided_by_[spot]);
    };
    if (deduction.evidence.uses_mine_count) known_.grid().for_each_spot(need);
    for (const Spot clue : deduction.evidence.clues) {
      for (const int step : known_.grid().steps()) need(clue + step);
    }
    const std::vector<int> earlier = with_all_needs(needs);
    if (!earlier.empty() && !budget_.spend(steps_per_offer * earlier.size())) return;
    for (const int index : earlier) toil += applied_[index].deduction.toil;
  }
  budget_.pass_time(steps_per_offer);
  offers_.emplace(toil, Entry{std::move(deduction), std::move(needs)});
}

int StepFinder::least_toil() {
  for (; !offers_.empty(); offers_.erase(offers_.begin())) {
    const std::vector<Spot>& cells = offers_.begin()->second.deduction.cells;
    if (std::any_of(cells.begin(), cells.end(), [&](Spot spot) { return is_undecided(spot); }))
      return offers_.begin()->first;
  }
  return no_offer;
}

void StepFinder::offer_singles() {
  for (const Spot clue : take_clues(known_, for_singles_)) {
    const Neighbours cells = known_.undecided_around(clue);
    const int needed = known_.mines_needed(clue);
    if (needed == 0 || needed == std::popcount(cells)) {
      const Evidence alone{{clue}};
      offer(
          {alone, spots_in(known_.grid(), clue, window_of(cells)), needed != 0, toil::one_number});
    } else {
      for_pairs_.push_back(clue);
    }
  }
}

// If one clue needs as many more mines than another as it has cells of its own, those cells are
// mines and the other's own cells are safe.
void StepFinder::offer_pairs() {
  const PaddedGrid& grid = known_.grid();
  for (const Spot clue : take_clues(known_, for_pairs_)) {
    const Window cells = window_of(known_.undecided_around(clue));
    Window partners = 0;
    for_each_in_window(grid, clue, cells, [&](Spot spot, int place) {
      partners |= window_of(known_.around(spot, Status::open), place);
    });
    for_each_in_window(grid, clue, partners, [&](Spot partner, int place) {
      const Window others = window_of(known_.undecided_around(partner), place);
      const int surplus = known_.mines_needed(clue) - known_.mines_needed(partner);
      // With equal needs, the "mines" are the empty side of two nested clues.
      const Window mines = surplus > 0 || (surplus == 0 && (cells & ~others) == 0)
                               ? cells & ~others
                               : others & ~cells;
      if (std::abs(surplus) != std::popcount(mines)) return;
      const Evidence pair{{clue, partner}};
      offer({pair, spots_in(grid, clue, (cells ^ others) & ~mines), false,
             pair_toil + (mines != 0 ? toil::partial_group : 0)});
      offer({pair, spots_in(grid, clue, mines), true, pair_toil});
    });
  }
}

std::vector<Claim> StepFinder::distinct_goals() {
  std::erase_if(goals_, [&](Claim goal) { return !is_undecided(goal.spot); });
  std::set<std::pair<std::vector<Spot>, bool>> seen;
  std::vector<Claim> distinct;
  for (const Claim goal : goals_) {
    const Window clues = window_of(known_.around(goal.spot, Status::open));
    if (seen.emplace(spots_in(known_.grid(), goal.spot, clues), known_.is_unseen(goal.spot)).second)
      distinct.push_back(goal);
  }
  return distinct;
}

// Takes in ever more clues around each goal. Once some goal follows it widens just once more, since
// proofs from further off are seldom easier.
void StepFinder::offer_wider() {
  has_news_ = false;
  std::vector<Claim> unproved = distinct_goals();
  bool is_last = false;
  for (int reach = 1; !unproved.empty(); reach += 1 + reach / 2) {
    std::vector<Claim> further;
    bool has_offered = false;
    for (const Claim goal : unproved) {
      if (refuter_.ran_out()) return;
      bool has_more = false;
      Evidence evidence{clues_near(goal.spot, reach, has_more)};
      if (!refuter_.proves(evidence, goal)) {
        if (has_more) further.push_back(goal);
        continue;
      }
      refuter_.minimize(evidence, goal);
      if (!budget_.spend(steps_per_reason * evidence.clues.size())) return;
      offer(find_reason(known_, evidence, goal));
      has_offered = true;
    }
    if (is_last) break;
    is_last = has_offered;
    unproved = std::move(further);
  }
  widened_at_ = least_toil();
}

std::vector<Spot> StepFinder::clues_near(Spot spot, int reach, bool& has_more) {
  const PaddedGrid& grid = known_.grid();
  std::vector<Spot> found;
  const auto add_clues_of = [&](Spot cell) {
    grid.for_each_neighbour(cell, known_.around(cell, Status::open), [&](Spot clue) {
      if (!is_reached_[clue]) found.push_back(clue);
      is_reached_[clue] = true;
    });
  };
  add_clues_of(spot);
  std::size_t within = 0;
  for (int ring = 0; ring < reach; ++ring) {
    for (const std::size_t end = found.size(); within < end; ++within) {
      grid.for_each_neighbour(found[within], known_.undecided_around(found[within]), add_clues_of);
    }
  }
  has_more = found.size() > within;
  for (const Spot clue : found) is_reached_[clue] = false;
  found.resize(within);
  std::reverse(found.begin(), found.end());
  return found;
}

void StepFinder::offer_by_count() {
  constexpr std::size_t most_tried_singly = 4;
  std::vector<Claim> goals = distinct_goals();
  if (goals.empty()) return;
  // The goal that touches no number comes first, since it stands for all its like.
  std::stable_partition(goals.begin(), goals.end(),
                        [&](Claim goal) { return known_.around(goal.spot, Status::open) == 0; });
  const Evidence all{all_clues(known_), true};
  for (Step& step : find_direct_reasons(known_, all, goals)) offer(std::move(step));
  if (least_toil() != no_offer) return;
  std::stable_partition(goals.begin(), goals.end(), [](Claim goal) { return !goal.is_mine; });
  goals.resize(std::min(goals.size(), most_tried_singly));
  for (const Claim goal : goals) {
    Evidence evidence = all;
    if (!refuter_.proves(evidence, goal)) continue;
    refuter_.minimize(evidence, goal);
    offer(find_reason(known_, evidence, goal));
  }
}

}  // namespace gridsolve::mines
