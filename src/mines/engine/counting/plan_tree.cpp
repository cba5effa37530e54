#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

#include "core/random.hpp"
#include "mines/engine/counting/plan.hpp"

namespace gridsolve::mines {
namespace {

constexpr double hopeless = std::numeric_limits<double>::infinity();
/// What one order costs, in steps for each group.
constexpr std::uint64_t steps_per_planned_group = 100;
/// Orders are tried while the count is expected to cost this many times all orders so far.
constexpr double count_to_planning_ratio = 8;
constexpr int most_orders = 300;
/// Estimates ignore that clues exclude each other's sums, and can be this much too high.
constexpr double overestimate = 1000;

/// A clue of which a part has some cells, but not all.
struct SharedClue {
  int clue = 0;
  int cells = 0;
};

/// In the order of their clues.
using Boundary = std::vector<SharedClue>;

/// Eliminates the clues one by one, the cheapest first, by joining the parts that hold them.
class Elimination {
 public:
  Elimination(const Component& component, Random& random, double noise)
      : component_(component), holders_(component.clues.size()) {
    for (const Group& group : component.groups) {
      Boundary boundary;
      for (const int clue : group.clues) {
        if (component.clues[clue].ties_groups()) boundary.push_back({clue, group.size});
      }
      std::sort(boundary.begin(), boundary.end(),
                [](SharedClue a, SharedClue b) { return a.clue < b.clue; });
      add_part(std::move(boundary));
    }
    for (std::size_t clue = 0; clue < holders_.size(); ++clue) {
      bias_.push_back(1 + noise * random.unit());
    }
  }

  /// Returns the estimated number of pairs that the joins try; `hopeless` past `limit`.
  double run(double limit) {
    scores_.resize(holders_.size());
    for (std::size_t clue = 0; clue < holders_.size(); ++clue) rescore(static_cast<int>(clue));
    while (!queue_.empty()) {
      const auto [score, clue] = queue_.top();
      queue_.pop();
      if (score != scores_[clue] || holders_[clue].empty()) continue;
      while (!holders_[clue].empty()) join_best_pair(holders_[clue]);
      if (cost_ > limit || cost_ == hopeless) return hopeless;
      for (const SharedClue shared : boundaries_.back()) rescore(shared.clue);
    }
    join_the_rest();
    return cost_;
  }

  /// From the root down, a clue takes a free slot at the join that closes it.
  void write(Plan& plan) const {
    plan.joins = joins_;
    plan.slots.assign(holders_.size(), 0);
    for (std::size_t index = joins_.size(); index-- > 0;) {
      const Boundary& outer = boundaries_[component_.groups.size() + index];
      std::uint32_t taken = 0;
      for (const SharedClue shared : outer) taken |= 1U << plan.slots[shared.clue];
      for (const SharedClue shared : boundaries_[joins_[index].left]) {
        const auto same_clue = [&](SharedClue other) { return other.clue == shared.clue; };
        if (std::any_of(outer.begin(), outer.end(), same_clue)) continue;
        plan.slots[shared.clue] = static_cast<std::uint8_t>(std::countr_one(taken));
        taken |= 1U << plan.slots[shared.clue];
      }
    }
  }

 private:
  [[nodiscard]] int sum_count(SharedClue shared) const {
    const Clue& clue = component_.clues[shared.clue];
    return 1 +
           std::min({shared.cells, clue.size - shared.cells, clue.needed, clue.size - clue.needed});
  }

  [[nodiscard]] double state_count(const Boundary& boundary) const {
    double states = 1;
    for (const SharedClue shared : boundary) states *= sum_count(shared);
    return states;
  }

  /// Writes the boundary of two parts together, and returns the estimated pairs of their join.
  double merge(const Boundary& left, const Boundary& right, Boundary& merged) const {
    merged.clear();
    double pairs = 1;
    int involved = 0;
    auto a = left.begin();
    auto b = right.begin();
    for (; a != left.end() || b != right.end(); ++involved) {
      if (a == left.end() || b == right.end() || a->clue != b->clue) {
        const bool from_left = b == right.end() || (a != left.end() && a->clue < b->clue);
        merged.push_back(from_left ? *a++ : *b++);
        pairs *= sum_count(merged.back());
        continue;
      }
      const SharedClue both{a->clue, a->cells + b->cells};
      pairs *= sum_count(*a++);
      if (both.cells < component_.clues[both.clue].size) {
        merged.push_back(both);
        pairs *= sum_count(*b);
      }
      ++b;
    }
    return involved > slot_count ? hopeless : pairs;
  }

  // The score is the states that joining the clue's parts would give, less those that the largest
  // of them has already. So a join that adds few states comes early, even between large parts.
  void rescore(int clue) {
    if (holders_[clue].empty()) return;
    double largest = 1;
    scratch_.clear();
    for (const int part : holders_[clue]) {
      merge(scratch_, boundaries_[part], other_scratch_);
      std::swap(scratch_, other_scratch_);
      largest = std::max(largest, states_[part]);
    }
    scores_[clue] = (state_count(scratch_) * bias_[clue]) - largest;
    queue_.emplace(scores_[clue], clue);
  }

  void join_best_pair(const std::vector<int>& parts) {
    Plan::Join best{parts[0], parts[1]};
    double best_pairs = hopeless;
    for (std::size_t second = 1; second < parts.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const double pairs = merge(boundaries_[parts[first]], boundaries_[parts[second]], scratch_);
        if (pairs >= best_pairs) continue;
        best_pairs = pairs;
        best = {parts[first], parts[second]};
      }
    }
    join(best);
  }

  void join(Plan::Join parts) {
    cost_ += merge(boundaries_[parts.left], boundaries_[parts.right], scratch_);
    for (const int part : {parts.left, parts.right}) {
      is_joined_[part] = true;
      for (const SharedClue shared : boundaries_[part]) {
        std::vector<int>& holders = holders_[shared.clue];
        holders.erase(std::find(holders.begin(), holders.end(), part));
      }
    }
    joins_.push_back(parts);
    add_part(scratch_);
  }

  /// Parts remain apart where only clues that tie nothing connect them.
  void join_the_rest() {
    int waiting = -1;
    for (int part = 0; part < static_cast<int>(boundaries_.size()); ++part) {
      if (is_joined_[part]) continue;
      if (waiting >= 0) join({waiting, part});
      waiting = waiting >= 0 ? -1 : part;
    }
  }

  void add_part(Boundary boundary) {
    const auto part = static_cast<int>(boundaries_.size());
    for (const SharedClue shared : boundary) holders_[shared.clue].push_back(part);
    states_.push_back(state_count(boundary));
    boundaries_.push_back(std::move(boundary));
    is_joined_.push_back(false);
  }

  using Entry = std::pair<double, int>;

  const Component& component_;
  std::vector<Boundary> boundaries_;
  std::vector<double> states_;
  std::vector<bool> is_joined_;
  /// For each clue, the parts not yet joined that share it.
  std::vector<std::vector<int>> holders_;
  std::vector<double> bias_;
  std::vector<double> scores_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<Plan::Join> joins_;
  Boundary scratch_;
  Boundary other_scratch_;
  double cost_ = 0;
};

}  // namespace

bool plan_tree(const Component& component, Budget& budget, Plan& plan) {
  const std::uint64_t steps_per_order = steps_per_planned_group * component.groups.size();
  const std::uint64_t planning_limit = budget.left() / 3;
  double best = overestimate * static_cast<double>(budget.left());
  bool found = false;
  Random random(0);
  std::uint64_t planned = 0;
  for (int order = 0; order < most_orders; ++order) {
    if (found && best < count_to_planning_ratio * static_cast<double>(planned)) break;
    planned += steps_per_order;
    if (planned > planning_limit || !budget.spend(steps_per_order)) break;
    Elimination elimination(component, random, order == 0 ? 0 : 2 * random.unit());
    const double cost = elimination.run(best);
    if (cost >= best) continue;
    best = cost;
    found = true;
    elimination.write(plan);
  }
  return found;
}

}  // namespace gridsolve::mines
