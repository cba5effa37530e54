#include "mines/engine/deducer.hpp"

#include <algorithm>

namespace gridsolve::mines {

namespace {

/// A board with so few undecided cells cannot have a frontier that needs narrowing first.
constexpr int most_cells_counted_at_once = 500;

}  // namespace

void Deducer::reset(std::optional<int> mine_count) {
  Knowledge::reset(mine_count);
  hardest_ = Reasoning::single;
  complete_ = true;
}

std::optional<Spot> Deducer::find_safe(Reasoning cap) {
  Reasoning needed = hardest_;
  while (true) {
    apply_singles();
    if (contradiction()) return std::nullopt;
    if (const auto spot = take_safe()) {
      hardest_ = needed;
      return spot;
    }
    const auto used = escalate(cap);
    if (!used) return std::nullopt;
    needed = std::max(needed, *used);
  }
}

bool Deducer::deduce_all(Reasoning cap) {
  do {
    apply_singles();
  } while (!contradiction() && escalate(cap));
  return !contradiction();
}

bool Deducer::is_possible() {
  if (!deduce_all(Reasoning::pair)) return false;
  if (undecided_count() > most_cells_counted_at_once && !narrow()) return false;
  const Certainties& found = counter_.settle(*this);
  complete_ = found.exact;
  return found.possible;
}

bool Deducer::narrow() {
  const std::uint64_t budget = counter_.budget();
  counter_.set_budget(0);
  deduce_all(Reasoning::component);
  counter_.set_budget(budget);
  return !contradiction();
}

std::optional<Reasoning> Deducer::escalate(Reasoning cap) {
  if (cap >= Reasoning::pair && apply_pair()) return Reasoning::pair;
  if (contradiction()) return std::nullopt;
  if (cap >= Reasoning::component && adopt(counter_.settle_changed(*this))) {
    return Reasoning::component;
  }
  if (contradiction() || cap < Reasoning::mine_count || !mine_count()) return std::nullopt;
  if (adopt(counter_.settle(*this))) return Reasoning::mine_count;
  return std::nullopt;
}

bool Deducer::adopt(const Certainties& found) {
  if (!found.possible) {
    mark_contradiction();
    return false;
  }
  complete_ &= found.exact;
  for (const Spot spot : found.mines) mark_mine(spot);
  for (const Spot spot : found.safe) mark_safe(spot);
  return !found.mines.empty() || !found.safe.empty();
}

}  // namespace gridsolve::mines
