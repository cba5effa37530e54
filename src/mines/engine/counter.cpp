#include "mines/engine/counter.hpp"

#include <utility>

#include "mines/engine/counting/weigher.hpp"

namespace gridsolve::mines {
namespace {

/// Components with more clues are first searched patch by patch, which narrows them cheaply.
constexpr int most_clues_without_patches = 64;

}  // namespace

class Counter::Workspace {
 public:
  const Odds& count(const Knowledge& knowledge, double density, Budget budget) {
    begin(knowledge, budget);
    find_components(knowledge);
    if (settle_components(knowledge, true)) {
      weigher_.weigh(frontier_, knowledge, density, budget_, odds_);
    }
    return odds_;
  }

  const Certainties& settle(const Knowledge& knowledge, Budget budget) {
    begin(knowledge, budget);
    const std::optional<int> mines = knowledge.mines_left();
    find_components(knowledge);
    // With mines and room to spare in the interior, the count restricts nothing.
    const int frontier_cells = knowledge.undecided_count() - odds_.interior_count;
    const bool is_slack =
        !mines || (*mines > frontier_cells && (knowledge.crop() || *mines < odds_.interior_count));
    settle_components(knowledge, !is_slack);
    return odds_;
  }

  const Certainties& settle_changed(Knowledge& knowledge, Budget budget) {
    begin(knowledge, budget);
    knowledge.take_changed_clues(changed_);
    is_changed_.resize(knowledge.grid().size());
    for (const Spot clue : changed_) is_changed_[clue] = true;
    for (const Spot clue : changed_) {
      if (!finder_.is_outlined(clue) && odds_.possible) settle_changed_component(knowledge, clue);
    }
    for (const Spot clue : changed_) is_changed_[clue] = false;
    return odds_;
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_before_ + budget_.spent(); }

 private:
  void begin(const Knowledge& knowledge, Budget budget) {
    spent_before_ = spent();
    budget_ = budget;
    finder_.begin(knowledge);
    cache_.begin();
    frontier_.components.clear();
    frontier_.verdicts.clear();
    frontier_.interior = Verdict::either;
    odds_.possible = !knowledge.contradiction();
    odds_.exact = true;
    odds_.safe.clear();
    odds_.mines.clear();
    odds_.frontier.clear();
    odds_.log_layouts = 0;
    odds_.component_count = 0;
  }

  void settle_changed_component(const Knowledge& knowledge, Spot clue) {
    const Outline outline = finder_.outline(knowledge, clue);
    if (outline.clue_count > most_clues_without_patches) {
      std::vector<Spot> changed;
      for (const Spot member : finder_.outlined_clues()) {
        if (is_changed_[member]) changed.push_back(member);
      }
      // What is found changes the component, so that its remains come up again.
      if (settle_patches(knowledge, std::move(changed), finder_, budget_, odds_)) return;
    }
    cache_.begin();
    WorkedComponent& worked = cache_.find(knowledge, outline, finder_);
    if (compile(worked)) {
      frontier_.verdicts.clear();
      add_verdicts(worked.component, worked.circuit, nullptr, frontier_.verdicts, odds_);
    }
  }

  /// Returns whether the component has a circuit with layouts.
  bool compile(WorkedComponent& worked) {
    if (!cache_.compile(worked, budget_)) {
      odds_.exact = false;
      return false;
    }
    odds_.possible &= worked.circuit.is_possible();
    return worked.circuit.is_possible();
  }

  void find_components(const Knowledge& knowledge) {
    odds_.interior_count = knowledge.undecided_count();
    knowledge.grid().for_each_spot([&](Spot spot) {
      if (knowledge.status(spot) != Status::open) return;
      if (knowledge.undecided_around(spot) == 0) {
        odds_.possible &= knowledge.mines_needed(spot) == 0;
      } else if (!finder_.is_outlined(spot)) {
        const Outline outline = finder_.outline(knowledge, spot);
        frontier_.components.push_back(&cache_.find(knowledge, outline, finder_));
        odds_.interior_count -= outline.cell_count;
      }
    });
    if (!knowledge.crop()) return;
    odds_.interior_count = 0;
    knowledge.grid().for_each_spot(
        [&](Spot spot) { odds_.interior_count += is_interior(knowledge, spot) ? 1 : 0; });
  }

  [[nodiscard]] bool is_interior(const Knowledge& knowledge, Spot spot) const {
    return knowledge.status(spot) == Status::undecided && !finder_.is_outlined(spot) &&
           !knowledge.is_unseen(spot);
  }

  /// Finds the certainties, and returns whether the position is possible.
  bool settle_components(const Knowledge& knowledge, bool with_tallies) {
    const std::optional<int> mines = knowledge.mines_left();
    if (mines)
      odds_.possible &= *mines >= 0 && (knowledge.crop() || *mines <= knowledge.undecided_count());
    for (WorkedComponent* worked : frontier_.components) {
      if (!odds_.possible) return false;
      if (compile(*worked) && with_tallies) odds_.exact &= cache_.tally(*worked, budget_);
    }
    const bool uses_count =
        mines && with_tallies && odds_.possible && settle_total(*mines, knowledge.crop());
    if (!odds_.possible) return false;
    for (std::size_t index = 0; index < frontier_.components.size(); ++index) {
      WorkedComponent& worked = *frontier_.components[index];
      if (!worked.is_compiled) {
        frontier_.verdicts.insert(frontier_.verdicts.end(), worked.component.groups.size(),
                                  Verdict::either);
        continue;
      }
      const bool is_restricted = uses_count && weigh_allowed_leaves(index);
      add_verdicts(worked.component, worked.circuit, is_restricted ? &leaf_weights_ : nullptr,
                   frontier_.verdicts, odds_);
    }
    if (uses_count && odds_.interior_count > 0) settle_interior(knowledge);
    return true;
  }

  bool settle_total(int mines, const std::optional<Crop>& crop) {
    if (!odds_.exact) return false;
    frontier_.total.begin(mines, odds_.interior_count,
                          crop ? std::optional(crop->mine_weight) : std::nullopt);
    for (const WorkedComponent* worked : frontier_.components)
      frontier_.total.add(worked->tally.layouts());
    odds_.exact = frontier_.total.settle(budget_);
    odds_.possible = !odds_.exact || frontier_.total.is_possible();
    return odds_.exact;
  }

  /// If the count rules out some of a component's totals, finds the leaves that remain in use.
  bool weigh_allowed_leaves(std::size_t index) {
    WorkedComponent& worked = *frontier_.components[index];
    const ByTotal& layouts = worked.tally.layouts();
    bool allows_all = true;
    worth_.clear();
    for (int mines = layouts.fewest; mines <= layouts.most(); ++mines) {
      const bool allowed = frontier_.total.allows(index, mines);
      allows_all &= allowed;
      worth_.emplace_back(allowed ? 1 : 0);
    }
    if (!allows_all) worked.tally.weigh_leaves(worked.circuit, worth_, budget_, leaf_weights_);
    return !allows_all;
  }

  void settle_interior(const Knowledge& knowledge) {
    frontier_.interior = verdict_of(frontier_.total.interior_can_hold_safe_cell(),
                                    frontier_.total.interior_can_hold_mine());
    if (frontier_.interior == Verdict::either) return;
    knowledge.grid().for_each_spot([&](Spot spot) {
      if (!is_interior(knowledge, spot)) return;
      (frontier_.interior == Verdict::mine ? odds_.mines : odds_.safe).push_back(spot);
    });
  }

  Budget budget_{0};
  std::uint64_t spent_before_ = 0;
  ComponentFinder finder_;
  ComponentCache cache_;
  Frontier frontier_;
  Weigher weigher_;
  std::vector<Spot> changed_;
  std::vector<bool> is_changed_;
  std::vector<BigFloat> worth_;
  std::vector<double> leaf_weights_;
  Odds odds_;
};

Counter::Counter() = default;
Counter::Counter(const Counter& other) : budget_(other.budget_), execution_(other.execution_) {}
Counter::~Counter() = default;

// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies two plain values.
Counter& Counter::operator=(const Counter& other) {
  budget_ = other.budget_;
  execution_ = other.execution_;
  return *this;
}

Counter::Workspace& Counter::workspace() {
  if (!workspace_) workspace_ = std::make_unique<Workspace>();
  return *workspace_;
}

std::uint64_t Counter::spent() const {
  return workspace_ ? workspace_->spent() : 0;
}

const Odds& Counter::count(const Knowledge& knowledge, double density) {
  return workspace().count(knowledge, density, Budget(budget_, execution_));
}

const Certainties& Counter::settle(const Knowledge& knowledge) {
  return workspace().settle(knowledge, Budget(budget_, execution_));
}

const Certainties& Counter::settle_changed(Knowledge& knowledge) {
  return workspace().settle_changed(knowledge, Budget(budget_, execution_));
}

}  // namespace gridsolve::mines
