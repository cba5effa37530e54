#include "mines/engine/counting/estimate.hpp"

#include <algorithm>
#include <numeric>

#include "core/exponentials.hpp"

namespace gridsolve::mines {
namespace {

/// The share of a message that is kept, which stops loops from oscillating.
constexpr double damping = 0.3;
/// No message rules anything out, so no belief can vanish.
constexpr double least_weight = 1e-6;
constexpr int no_clue = -1;
constexpr int rounds = 30;
constexpr double longest_step = 0.5;
constexpr std::uint64_t steps_per_refined_group = 10;

}  // namespace

Estimate::Estimate(const Component& component)
    : component_(&component), group_mines_(component.groups.size()) {
  for (const Group& group : component.groups) {
    first_message_.push_back(messages_.size());
    messages_.insert(messages_.end(), static_cast<std::size_t>(group.size + 1) * group.clues.size(),
                     1.0F / static_cast<float>(group.size + 1));
  }
}

std::size_t Estimate::message_offset(int group, int clue) const {
  const Group& members = component_->groups[group];
  const auto place = std::find(members.clues.begin(), members.clues.end(), clue);
  return first_message_[group] + (place - members.clues.begin()) * (members.size + 1);
}

Estimate::Belief Estimate::belief(int group, double mine_weight, int ignored_clue) const {
  const Group& members = component_->groups[group];
  Belief weights{};
  double factor = 1;
  double sum = 0;
  for (int mines = 0; mines <= members.size; ++mines, factor *= mine_weight) {
    double weight = ways_to_place[members.size][mines] * factor;
    std::size_t offset = first_message_[group] + mines;
    for (const int clue : members.clues) {
      if (clue != ignored_clue) weight *= messages_[offset];
      offset += members.size + 1;
    }
    weights[mines] = weight;
    sum += weight;
  }
  for (int mines = 0; mines <= members.size; ++mines) weights[mines] /= sum;
  return weights;
}

void Estimate::update_clue(int clue, double mine_weight) {
  const Links& groups = component_->clues[clue].groups;
  const int needed = std::clamp(component_->clues[clue].needed, 0, neighbour_count);
  const auto with_group = [&](const Belief& totals, const Belief& own, int place) {
    Belief sum{};
    for (int mines = 0; mines <= component_->groups[groups[place]].size; ++mines) {
      for (int total = mines; total <= needed; ++total) {
        sum[total] += own[mines] * totals[total - mines];
      }
    }
    return sum;
  };
  std::array<Belief, neighbour_count> own;
  std::array<Belief, neighbour_count + 1> before;
  before[0] = {1};
  for (int place = 0; place < groups.size(); ++place) {
    own[place] = belief(groups[place], mine_weight, clue);
    before[place + 1] = with_group(before[place], own[place], place);
  }
  Belief after{1};
  for (int place = groups.size(); place-- > 0;) {
    const int size = component_->groups[groups[place]].size;
    Belief message{};
    for (int mines = 0; mines <= std::min(size, needed); ++mines) {
      for (int earlier = 0; earlier <= needed - mines; ++earlier) {
        message[mines] += before[place][earlier] * after[needed - mines - earlier];
      }
    }
    const double sum = std::accumulate(message.begin(), message.end(), 0.0);
    float* const stored = &messages_[message_offset(groups[place], clue)];
    for (int mines = 0; mines <= size && sum > 0; ++mines) {
      const double fresh = std::max(message[mines] / sum, least_weight);
      stored[mines] = static_cast<float>(damping * stored[mines] + (1 - damping) * fresh);
    }
    after = with_group(after, own[place], place);
  }
}

Moments Estimate::refine(double mine_weight) {
  for (std::size_t clue = 0; clue < component_->clues.size(); ++clue) {
    update_clue(static_cast<int>(clue), mine_weight);
  }
  // Clues make groups offset each other, so the total varies far less than its groups do.
  constexpr double shared_variance = 0.3;
  Moments total;
  for (std::size_t group = 0; group < group_mines_.size(); ++group) {
    const Belief weights = belief(static_cast<int>(group), mine_weight, no_clue);
    double mean = 0;
    double square = 0;
    for (int mines = 1; mines <= component_->groups[group].size; ++mines) {
      mean += weights[mines] * mines;
      square += weights[mines] * mines * mines;
    }
    group_mines_[group] = mean;
    total.mean += mean;
    total.variance += shared_variance * (square - mean * mean);
  }
  return total;
}

double refine_estimates(std::vector<Estimate>& estimates,
                        const std::vector<const ByTotal*>& counted, int interior_cells,
                        std::optional<int> mines, double mine_weight, Budget& budget) {
  for (int round = 0; round < rounds; ++round) {
    const double density = mine_weight / (1 + mine_weight);
    double mean = interior_cells * density;
    double variance = mean * (1 - density);
    const auto add = [&](const Moments& part) {
      mean += part.mean;
      variance += part.variance;
    };
    for (Estimate& estimate : estimates) {
      add(estimate.refine(mine_weight));
      budget.pass_time(steps_per_refined_group * estimate.group_mines().size());
    }
    if (!mines) continue;
    for (const ByTotal* layouts : counted) add(moments(*layouts, mine_weight));
    // Newton's step: the variance is the mean's derivative by the logarithm of the weight.
    const double step = (*mines - mean) / (variance + 1);
    mine_weight *= portable::exp(std::clamp(step, -longest_step, longest_step));
  }
  return mine_weight;
}

}  // namespace gridsolve::mines
