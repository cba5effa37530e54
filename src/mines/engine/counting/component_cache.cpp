#include "mines/engine/counting/component_cache.hpp"

#include <algorithm>

namespace gridsolve::mines {
namespace {

// Unchanged clues are still connected, so as many of them as the outline has are all of it.
bool is_outlined_component(const Component& component, const Knowledge& knowledge,
                           const Outline& outline) {
  const auto is_unchanged = [&](const Clue& clue) {
    return static_cast<std::size_t>(clue.spot) < knowledge.grid().size() &&
           knowledge.status(clue.spot) == Status::open &&
           knowledge.undecided_around(clue.spot) == clue.cells &&
           knowledge.mines_needed(clue.spot) == clue.needed;
  };
  return (component.unseen_weight != 0) == knowledge.crop().has_value() &&
         static_cast<int>(component.clues.size()) == outline.clue_count &&
         component.clues.front().spot == outline.first_clue &&
         std::all_of(component.clues.begin(), component.clues.end(), is_unchanged);
}

}  // namespace

void ComponentCache::begin() {
  ++round_;
  overflow_used_ = 0;
  for (WorkedComponent* worked : paid_for_) *worked = {};
  paid_for_.clear();
}

WorkedComponent& ComponentCache::find(const Knowledge& knowledge, const Outline& outline,
                                      ComponentFinder& finder) {
  Entry& entry = table_[outline.hash >> (64 - table_bits)];
  std::unique_ptr<WorkedComponent>* place = &entry.worked;
  if (entry.round == round_) {
    if (overflow_used_ == overflow_.size()) overflow_.emplace_back();
    place = &overflow_[overflow_used_++];
  }
  entry.round = round_;
  if (!*place) *place = std::make_unique<WorkedComponent>();
  WorkedComponent& worked = **place;
  if (worked.stride != knowledge.grid().stride() ||
      !is_outlined_component(worked.component, knowledge, outline)) {
    worked.stride = knowledge.grid().stride();
    worked.is_compiled = worked.is_tallied = false;
    worked.component.clues.reserve(outline.clue_count);
    worked.component.groups.reserve(outline.cell_count);
    worked.component.cells.reserve(outline.cell_count);
    finder.build(knowledge, outline.first_clue, worked.component);
  }
  return worked;
}

bool ComponentCache::compile(WorkedComponent& worked, Budget& budget) {
  if (worked.is_compiled) return true;
  const std::uint64_t before = budget.spent();
  worked.is_compiled = compiler_.compile(worked.component, budget, worked.circuit);
  if (budget.spent() != before) paid_for_.push_back(&worked);
  if (!worked.is_compiled) worked.circuit = {};
  return worked.is_compiled;
}

bool ComponentCache::tally(WorkedComponent& worked, Budget& budget) {
  if (worked.is_tallied || !worked.is_compiled) return worked.is_tallied;
  const std::uint64_t before = budget.spent();
  worked.is_tallied = worked.tally.count(worked.component, worked.circuit, budget);
  if (budget.spent() != before) paid_for_.push_back(&worked);
  return worked.is_tallied;
}

}  // namespace gridsolve::mines
