#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mines/engine/budget.hpp"
#include "mines/engine/counting/component.hpp"

namespace gridsolve::mines {

/// Names one choice of how many mines a part of a `Plan` gives to each clue that it shares with the
/// other parts.
using State = std::uint32_t;

/// All layouts of a component, as sums of products. A state stands for the layouts of its part
/// that give the same mines to each shared clue. Only what some full layout uses is kept.
struct Circuit {
  /// The layouts of `sum` include each of `left` with each of `right`.
  struct Pairing {
    State left = 0;
    State right = 0;
    State sum = 0;
  };

  /// A state that gives a group a number of mines.
  struct Leaf {
    State state = 0;
    int group = 0;
    int mines = 0;
  };

  /// In the order of their groups. There are none if no layout fits.
  std::vector<Leaf> leaves;
  /// A state is complete before a pairing uses it.
  std::vector<Pairing> pairings;
  /// The last state is that of the whole component.
  State state_count = 0;

  [[nodiscard]] bool is_possible() const { return !leaves.empty(); }
  [[nodiscard]] State root() const { return state_count - 1; }
};

/// Compiles components, with working memory that it keeps between them.
class CircuitCompiler {
 public:
  CircuitCompiler();
  ~CircuitCompiler();

  /// Returns false past the budget.
  [[nodiscard]] bool compile(const Component& component, Budget& budget, Circuit& circuit);

 private:
  class Builder;
  std::unique_ptr<Builder> builder_;
};

}  // namespace gridsolve::mines
