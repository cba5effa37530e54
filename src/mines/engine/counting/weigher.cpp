#include "mines/engine/counting/weigher.hpp"

#include <algorithm>
#include <limits>

#include "core/exponentials.hpp"
#include "mines/engine/counting/estimate.hpp"

namespace gridsolve::mines {
namespace {

/// The verdict alone decides what is 0 or 1, so that rounding neither makes nor hides a certainty.
double probability_of(Verdict verdict, double computed) {
  if (verdict != Verdict::either) return verdict == Verdict::mine ? 1 : 0;
  return std::clamp(computed, std::numeric_limits<double>::min(),
                    1 - std::numeric_limits<double>::epsilon() / 2);
}

}  // namespace

void Weigher::weigh(Frontier& frontier, const Knowledge& knowledge, double density, Budget& budget,
                    Odds& odds) {
  group_mines_.clear();
  const std::optional<int> mines = knowledge.mines_left();
  // An estimate can aim at a total, but has no use for a limit.
  const std::optional<int> total = knowledge.crop() ? std::nullopt : mines;
  odds.exact = odds.exact && (!mines || frontier.total.weigh(budget));
  const double interior = !odds.exact ? estimate(frontier, total, density, budget, odds)
                          : mines     ? weigh_by_count(frontier, budget, odds)
                                      : weigh_by_density(frontier, density, budget, odds);
  odds.interior_probability = probability_of(frontier.interior, interior);
  std::size_t index = 0;
  for (const WorkedComponent* worked : frontier.components) {
    for (const Group& group : worked->component.groups) {
      const double probability =
          probability_of(frontier.verdicts[index], group_mines_[index] / group.size);
      for (const Spot cell : worked->component.cells_of(group)) {
        odds.frontier.push_back({cell, probability, odds.component_count});
      }
      ++index;
    }
    ++odds.component_count;
  }
}

double Weigher::weigh_by_count(const Frontier& frontier, Budget& budget, Odds& odds) {
  for (std::size_t index = 0; index < frontier.components.size(); ++index) {
    frontier.total.chances(index, chances_);
    add_counted(*frontier.components[index], budget);
  }
  odds.log_layouts = frontier.total.log_layouts();
  return frontier.total.interior_probability();
}

double Weigher::weigh_by_density(const Frontier& frontier, double density, Budget& budget,
                                 Odds& odds) {
  for (WorkedComponent* worked : frontier.components) {
    const BigFloat mass =
        chances_by_weight(worked->tally.layouts(), density / (1 - density), chances_);
    const auto cells = static_cast<double>(worked->component.cells.size());
    odds.log_layouts += mass.log() + cells * portable::log1p(-density);
    add_counted(*worked, budget);
  }
  return density;
}

// The mine count is replaced by the weight per mine under which it is the expected total.
double Weigher::estimate(const Frontier& frontier, std::optional<int> mines, double density,
                         Budget& budget, Odds& odds) {
  std::vector<Estimate> estimates;
  std::vector<const ByTotal*> counted;
  for (const WorkedComponent* worked : frontier.components) {
    if (worked->is_tallied) {
      counted.push_back(&worked->tally.layouts());
    } else {
      estimates.emplace_back(worked->component);
    }
  }
  constexpr double usual_weight = Counter::default_density / (1 - Counter::default_density);
  const double mine_weight =
      refine_estimates(estimates, counted, odds.interior_count, mines,
                       mines ? usual_weight : density / (1 - density), budget);
  auto next_estimate = estimates.begin();
  for (WorkedComponent* worked : frontier.components) {
    if (worked->is_tallied) {
      chances_by_weight(worked->tally.layouts(), mine_weight, chances_);
      add_counted(*worked, budget);
    } else {
      const std::vector<double>& estimated = next_estimate++->group_mines();
      group_mines_.insert(group_mines_.end(), estimated.begin(), estimated.end());
    }
  }
  return mine_weight / (1 + mine_weight);
}

void Weigher::add_counted(WorkedComponent& worked, Budget& budget) {
  worked.tally.weigh_leaves(worked.circuit, chances_, budget, leaf_weights_);
  const std::size_t first = group_mines_.size();
  group_mines_.resize(first + worked.component.groups.size());
  for (std::size_t index = 0; index < leaf_weights_.size(); ++index) {
    const Circuit::Leaf& leaf = worked.circuit.leaves[index];
    group_mines_[first + leaf.group] += leaf.mines * leaf_weights_[index];
  }
}

}  // namespace gridsolve::mines
