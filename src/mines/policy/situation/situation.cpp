#include "mines/policy/situation/situation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/exponentials.hpp"

namespace gridsolve::mines::policy {

Counted Situation::load(const Knowledge& knowledge, double density) {
  if (knowledge.grid().size() > most_spots) return Counted::too_large;
  knowledge_ = knowledge;
  density_ = density;
  safe_cells_.clear();
  // The first round decides the certain cells. The second then starts from a state, and builds the
  // components in an order, that are the same whatever was known before.
  for (bool settled = false; !settled;) {
    knowledge_.apply_singles();
    knowledge_.take_changed_clues(changed_clues_);
    changed_clues_.clear();
    knowledge_.grid().for_each_spot([&](Spot spot) {
      if (knowledge_.is_clue(spot)) changed_clues_.push_back(spot);
    });
    graphs_.clear();
    pool_used_ = 0;
    const Counted counted = recount();
    if (counted != Counted::done) return counted;
    settled = !decide_certain_cells();
  }
  while (knowledge_.take_safe()) {
  }
  knowledge_.grid().for_each_spot([&](Spot spot) {
    if (knowledge_.status(spot) == Status::safe) safe_cells_.push_back(spot);
  });
  return Counted::done;
}

Counted Situation::suppose(const Situation& parent, Spot spot, int number) {
  constexpr std::size_t spots_per_work = 2;
  knowledge_ = parent.knowledge_;
  density_ = parent.density_;
  graphs_ = parent.graphs_;
  pool_used_ = 0;
  overhead_ += knowledge_.grid().size() / spots_per_work;
  knowledge_.open(spot, number);
  const Counted counted = settle();
  if (counted != Counted::done) return counted;
  safe_cells_ = parent.safe_cells_;
  std::erase(safe_cells_, spot);
  while (const auto safe = knowledge_.take_safe()) safe_cells_.push_back(*safe);
  return Counted::done;
}

Counted Situation::settle() {
  while (true) {
    knowledge_.apply_singles();
    changed_clues_.clear();
    knowledge_.take_changed_clues(changed_clues_);
    const Counted counted = recount();
    if (counted != Counted::done || !decide_certain_cells()) return counted;
  }
}

Counted Situation::recount() {
  if (knowledge_.contradiction()) return Counted::impossible;
  builder_.begin(knowledge_.grid());
  const std::size_t first_new = pool_used_;
  for (const Spot clue : changed_clues_) {
    if (!knowledge_.is_clue(clue) || builder_.taken(clue)) continue;
    if (pool_used_ == pool_.size()) pool_.push_back(std::make_unique<LayoutGraph>());
    const Counted counted = builder_.build(knowledge_, clue, *pool_[pool_used_++]);
    if (counted != Counted::done) return counted;
  }
  // A graph is out of date if its first clue has been settled, or is now in a new graph.
  std::erase_if(graphs_, [&](const LayoutGraph* graph) {
    return !knowledge_.is_clue(graph->first_clue) || builder_.taken(graph->first_clue);
  });
  for (std::size_t index = first_new; index < pool_used_; ++index) {
    graphs_.push_back(pool_[index].get());
  }
  return odds_.count(knowledge_, graphs_, density_);
}

bool Situation::decide_certain_cells() {
  const int undecided = knowledge_.undecided_count();
  const auto is_certain = [](const SituationOdds::GroupOdds& chances) {
    return chances.mine == 0 || chances.safe == 0;
  };
  const auto decide = [&](Spot spot, const SituationOdds::GroupOdds& chances) {
    chances.mine == 0 ? knowledge_.mark_safe(spot) : knowledge_.mark_mine(spot);
  };
  if (odds_.interior_count() > 0 && is_certain(odds_.interior())) {
    knowledge_.grid().for_each_spot([&](Spot spot) {
      if (knowledge_.status(spot) != Status::undecided) return;
      if (odds_.place(spot).member == nullptr) decide(spot, odds_.interior());
    });
  }
  for (const SituationOdds::Part& part : odds_.parts()) {
    for (const LayoutGraph::Member& member : part.graph->members) {
      const SituationOdds::GroupOdds& chances = odds_.of(part, member.group);
      if (is_certain(chances)) decide(member.spot, chances);
    }
  }
  return knowledge_.undecided_count() != undecided;
}

Outcomes::Outcomes(const Situation& parent, Spot spot, Situation& child, double negligible)
    : parent_(parent), child_(child), spot_(spot), chance_left_(parent.safety(spot)) {
  const Knowledge& knowledge = parent.knowledge();
  const Neighbours undecided = knowledge.around(spot, Status::undecided);
  least_ = std::popcount(knowledge.around(spot, Status::mine));
  most_ = least_ + std::popcount(undecided);
  expected_ = least_;
  knowledge.grid().for_each_neighbour(
      spot, undecided, [&](Spot neighbour) { expected_ += parent.odds().of(neighbour).mine; });
  // Sums of simple fractions fall on ties, which rounding must not decide.
  constexpr double tie_break = 1e-6;
  expected_ -= tie_break;
  below_ = static_cast<int>(std::floor(expected_));
  above_ = below_ + 1;
  enough_ = chance_left_ * negligible;
}

bool Outcomes::next() {
  while (chance_left_ > enough_ && (below_ >= least_ || above_ <= most_)) {
    const bool downward =
        above_ > most_ || (below_ >= least_ && expected_ - below_ < above_ - expected_);
    number_ = downward ? below_-- : above_++;
    const Counted counted = child_.suppose(parent_, spot_, number_);
    if (counted == Counted::impossible) continue;
    failed_ = counted == Counted::too_large;
    if (failed_) return false;
    chance_ = portable::exp(child_.odds().log_layouts() - parent_.odds().log_layouts());
    chance_left_ = std::max(0.0, chance_left_ - chance_);
    return true;
  }
  return false;
}

}  // namespace gridsolve::mines::policy
