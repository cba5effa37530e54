#include <array>
#include <bit>
#include <limits>

#include "mines/engine/counting/plan.hpp"

namespace gridsolve::mines {
namespace {

constexpr std::uint8_t no_slot = std::numeric_limits<std::uint8_t>::max();

class Sweep {
 public:
  Sweep(const Component& component, Plan& plan) : component_(component), plan_(plan) {}

  bool run() {
    const auto group_count = static_cast<int>(component_.groups.size());
    plan_.joins.clear();
    plan_.slots.assign(component_.clues.size(), no_slot);
    // Groups are numbered breadth first, so the last is at an end of the frontier.
    int unvisited = group_count - 1;
    for (int added = 0; added < group_count; ++added) {
      int group = next_group();
      if (group < 0) {
        while (is_added(unvisited)) --unvisited;
        group = unvisited--;
      }
      if (!add(group)) return false;
      if (added > 0) plan_.joins.push_back({swept_, group});
      swept_ = added == 0 ? group : group_count + added - 1;
    }
    return true;
  }

 private:
  struct OpenClue {
    int clue = 0;
    /// Places in the clue's list of groups that are still to come.
    std::uint8_t waiting = 0;
  };

  // Asked only while no clue is open, when each clue that was given a slot has all its groups
  // added. A group whose clues need no slot is not recognised, but `unvisited` never comes back to
  // it.
  [[nodiscard]] bool is_added(int group) const {
    for (const int clue : component_.groups[group].clues) {
      if (plan_.slots[clue] != no_slot) return true;
    }
    return false;
  }

  /// A group of the open clue that is nearest to being closed, or -1.
  [[nodiscard]] int next_group() const {
    const OpenClue* best = nullptr;
    for (std::uint32_t rest = taken_; rest != 0; rest &= rest - 1) {
      const OpenClue& open = open_[std::countr_zero(rest)];
      if (!best || std::popcount(open.waiting) < std::popcount(best->waiting)) best = &open;
    }
    return best ? component_.clues[best->clue].groups[std::countr_zero(best->waiting)] : -1;
  }

  bool add(int group) {
    std::uint32_t closed = 0;
    for (const int index : component_.groups[group].clues) {
      const Clue& clue = component_.clues[index];
      if (!clue.ties_groups()) continue;
      std::uint8_t& slot = plan_.slots[index];
      if (slot == no_slot) {
        if (std::countr_one(taken_) == slot_count) return false;
        slot = static_cast<std::uint8_t>(std::countr_one(taken_));
        taken_ |= 1U << slot;
        open_[slot] = {index, static_cast<std::uint8_t>((1U << clue.groups.size()) - 1)};
      }
      int place = 0;
      while (clue.groups[place] != group) ++place;
      open_[slot].waiting &= ~(1U << place);
      if (open_[slot].waiting == 0) closed |= 1U << slot;
    }
    taken_ &= ~closed;
    return true;
  }

  const Component& component_;
  Plan& plan_;
  std::array<OpenClue, slot_count> open_{};
  std::uint32_t taken_ = 0;
  int swept_ = 0;
};

}  // namespace

bool plan_sweep(const Component& component, Plan& plan) {
  return Sweep(component, plan).run();
}

}  // namespace gridsolve::mines
