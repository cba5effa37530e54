#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "mines/engine/counting/circuit.hpp"
#include "mines/engine/counting/component.hpp"
#include "mines/engine/counting/tally.hpp"

namespace gridsolve::mines {

/// A component with as much as has been worked out for it.
struct WorkedComponent {
  Component component;
  int stride = 0;
  /// Valid once `is_compiled`.
  Circuit circuit;
  bool is_compiled = false;
  /// Valid once `is_tallied`.
  Tally tally;
  bool is_tallied = false;
};

/// Remembers recent components by their content. A component is always built from its first clue,
/// and only work that was free is reused in a later round, so results do not depend on history.
class ComponentCache {
 public:
  /// Begins a round. What `find` returns lasts until the next.
  void begin();
  WorkedComponent& find(const Knowledge& knowledge, const Outline& outline,
                        ComponentFinder& finder);

  /// Each works out its stage unless that is known, and returns false past the budget.
  [[nodiscard]] bool compile(WorkedComponent& worked, Budget& budget);
  [[nodiscard]] bool tally(WorkedComponent& worked, Budget& budget);

 private:
  static constexpr int table_bits = 7;

  struct Entry {
    std::unique_ptr<WorkedComponent> worked;
    std::uint64_t round = 0;
  };

  std::array<Entry, 1U << table_bits> table_;
  /// For components whose entry is taken in this round.
  std::vector<std::unique_ptr<WorkedComponent>> overflow_;
  std::size_t overflow_used_ = 0;
  std::vector<WorkedComponent*> paid_for_;
  std::uint64_t round_ = 0;
  CircuitCompiler compiler_;
};

}  // namespace gridsolve::mines
