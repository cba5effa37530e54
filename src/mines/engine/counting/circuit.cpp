#include "mines/engine/counting/circuit.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "mines/engine/counting/plan.hpp"
#include "mines/engine/counting/sums.hpp"

namespace gridsolve::mines {

/// The states of a part. For each clue that it shares with other parts, a slot holds how many of
/// the clue's cells are in this part, how many it has in all, and the mines that it needs.
struct CircuitPart {
  State first = 0;
  State end = 0;
  Sums cells = 0;
  Sums clue_sizes = 0;
  Sums needed = 0;

  [[nodiscard]] State size() const { return end - first; }
};

/// Tests all clues of a join at once: none may get too many mines, or too many safe cells.
class JoinLimits {
 public:
  explicit JoinLimits(const CircuitPart& part)
      : mine_bias_(in_each_slot(7) - part.needed),
        safe_bias_(in_each_slot(7) - (part.clue_sizes - part.needed) + part.cells) {}

  // A count that passes its limit by 1 reaches 8 with the bias, and none reaches 16.
  [[nodiscard]] bool allow(Sums mines) const {
    return (((mines + mine_bias_) | (safe_bias_ - mines)) & in_each_slot(8)) == 0;
  }

 private:
  Sums mine_bias_;
  Sums safe_bias_;
};

namespace {

constexpr std::uint64_t steps_per_state = 3;
/// Up to this many states on the right, trying them all beats looking up those that fit.
constexpr State few_states = 8;

}  // namespace

class CircuitCompiler::Builder {
 public:
  bool compile(const Component& component, Budget& budget, Circuit& circuit) {
    circuit_ = &circuit;
    Budget allowance(thin_steps_per_group * component.groups.size());
    if (plan_sweep(component, plan_) && build(component, allowance)) {
      return budget.spend_on_thin(allowance.spent());
    }
    budget.pass_time(allowance.spent());
    return plan_tree(component, budget, plan_) && build(component, budget);
  }

 private:
  bool build(const Component& component, Budget& budget) {
    circuit_->leaves.clear();
    circuit_->pairings.clear();
    parts_.clear();
    sums_.clear();
    for (const Group& group : component.groups) add_leaves(component, group);
    for (const Plan::Join join : plan_.joins) {
      if (!add_join(parts_[join.left], parts_[join.right], budget)) return false;
    }
    circuit_->state_count = state_count();
    drop_dead_ends();
    return true;
  }

  [[nodiscard]] State state_count() const { return static_cast<State>(sums_.size()); }

  void add_leaves(const Component& component, const Group& group) {
    CircuitPart part{state_count()};
    Sums ones = 0;
    for (const int index : group.clues) {
      const Clue& clue = component.clues[index];
      if (!clue.ties_groups()) continue;
      const Sums one = one_in_slot(plan_.slots[index]);
      ones += one;
      part.clue_sizes += one * static_cast<unsigned>(clue.size);
      part.needed += one * static_cast<unsigned>(clue.needed);
    }
    part.cells = ones * static_cast<unsigned>(group.size);
    for (int mines = group.fewest_mines; mines <= group.most_mines; ++mines) {
      circuit_->leaves.push_back({state_count(), static_cast<int>(parts_.size()), mines});
      sums_.push_back(ones * static_cast<unsigned>(mines));
    }
    part.end = state_count();
    parts_.push_back(part);
  }

  bool add_join(CircuitPart left, CircuitPart right, Budget& budget) {
    if (left.size() < right.size()) std::swap(left, right);
    CircuitPart joined{state_count(), 0, left.cells + right.cells,
                       left.clue_sizes | right.clue_sizes, left.needed | right.needed};
    const JoinLimits limits(joined);
    const Sums open = nonzero_slots(joined.clue_sizes - joined.cells);
    const bool looks_up = right.size() > few_states;
    if (looks_up) sort_into_buckets(right, ~open);
    states_.clear(joined.first, left.size());

    for (State a = left.first; a < left.end; ++a) {
      const Sums left_sums = sums_[a];
      const State states_before = state_count();
      const auto try_pair = [&](State b) {
        const Sums both = left_sums + sums_[b];
        if (!limits.allow(both)) return;
        circuit_->pairings.push_back({a, b, states_.find_or_add(both & open, sums_)});
      };
      std::size_t tried = right.size();
      if (looks_up) {
        const std::span<const State> fitting =
            bucket((joined.needed - (left_sums & ~open)) & ~open);
        for (const State b : fitting) try_pair(b);
        tried = fitting.size();
      } else {
        for (State b = right.first; b < right.end; ++b) try_pair(b);
      }
      if (!budget.spend(tried + steps_per_state * (state_count() - states_before))) return false;
    }
    parts_.push_back({joined.first, state_count(), joined.cells & open, joined.clue_sizes & open,
                      joined.needed & open});
    return true;
  }

  /// Sorts a part's states by their sums at the clues that a join closes.
  void sort_into_buckets(const CircuitPart& part, Sums closed) {
    bucket_sums_.clear();
    buckets_.clear(0, part.size());
    bucket_of_.clear();
    for (State state = part.first; state < part.end; ++state) {
      bucket_of_.push_back(buckets_.find_or_add(sums_[state] & closed, bucket_sums_));
    }
    bucket_starts_.assign(bucket_sums_.size() + 1, 0);
    for (const State bucket : bucket_of_) ++bucket_starts_[bucket];
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    sorted_.resize(part.size());
    for (State index = part.size(); index-- > 0;) {
      sorted_[--bucket_starts_[bucket_of_[index]]] = part.first + index;
    }
  }

  [[nodiscard]] std::span<const State> bucket(Sums wanted) const {
    const State found = buckets_.find(wanted, bucket_sums_);
    if (found == SumsIndex::none) return {};
    return {sorted_.data() + bucket_starts_[found],
            bucket_starts_[found + 1] - bucket_starts_[found]};
  }

  void drop_dead_ends() {
    std::vector<Circuit::Pairing>& pairings = circuit_->pairings;
    is_used_.assign(state_count(), 0);
    if (parts_.back().size() != 0) is_used_.back() = 1;
    auto kept = pairings.end();
    for (auto pairing = pairings.end(); pairing != pairings.begin();) {
      if (is_used_[(--pairing)->sum] == 0) continue;
      is_used_[pairing->left] = is_used_[pairing->right] = 1;
      *--kept = *pairing;
    }
    pairings.erase(pairings.begin(), kept);
    std::erase_if(circuit_->leaves,
                  [&](const Circuit::Leaf& leaf) { return is_used_[leaf.state] == 0; });
  }

  Circuit* circuit_ = nullptr;
  Plan plan_;
  std::vector<CircuitPart> parts_;
  /// For each state, the mines that it gives to each clue.
  std::vector<Sums> sums_;
  SumsIndex states_;
  std::vector<std::uint8_t> is_used_;

  SumsIndex buckets_;
  std::vector<Sums> bucket_sums_;
  std::vector<State> bucket_of_;
  std::vector<State> bucket_starts_;
  std::vector<State> sorted_;
};

CircuitCompiler::CircuitCompiler() : builder_(std::make_unique<Builder>()) {}
CircuitCompiler::~CircuitCompiler() = default;

bool CircuitCompiler::compile(const Component& component, Budget& budget, Circuit& circuit) {
  return builder_->compile(component, budget, circuit);
}

}  // namespace gridsolve::mines
