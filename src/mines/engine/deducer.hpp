#pragma once

#include <optional>

#include "mines/engine/counter.hpp"
#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// Kinds of deduction, cheapest first. Each includes those before it.
enum class Reasoning {
  single,     ///< One number.
  pair,       ///< Two numbers.
  component,  ///< Any set of numbers: complete where the mine count is unknown.
  mine_count  ///< The numbers and the mine count: complete.
};

/// Finds the certain cells of a game as it is played. It is told numbers and never sees a board:
///
///     deducer.open(start, number_at(start));
///     while (const auto spot = deducer.next_safe()) deducer.open(*spot, number_at(*spot));
///
/// Work is in proportion to what has changed. To try a move, assign to a spare deducer that is
/// kept for the purpose: it copies the knowledge and keeps its own working memory.
class Deducer : public Knowledge {
 public:
  Deducer(int rows, int columns, std::optional<int> mine_count = std::nullopt)
      : Knowledge(rows, columns, mine_count) {}
  explicit Deducer(const Position& position, bool trust_flags = false)
      : Knowledge(position, trust_flags) {}

  void reset(std::optional<int> mine_count);

  /// A safe cell that is not open and was not given before, by the cheapest reasoning that finds
  /// one. With none, `mines()` holds all mines that reasoning up to `cap` can find, or there is a
  /// `contradiction()`.
  [[nodiscard]] std::optional<Spot> next_safe(Reasoning cap = Reasoning::mine_count) {
    if (contradiction()) return std::nullopt;
    if (const auto spot = take_safe()) return spot;
    return find_safe(cap);
  }

  /// Decides every cell that reasoning up to `cap` can, without waiting for more numbers.
  /// Returns false on a contradiction.
  bool deduce_all(Reasoning cap = Reasoning::mine_count);

  /// Decides the cells that cost no budget, which makes a wide frontier far cheaper to count. Call
  /// it before a count, which finds the rest. Returns false on a contradiction.
  bool narrow();

  /// Whether some layout may fit: it does if `complete()` holds afterwards. It decides no more
  /// cells than that takes.
  [[nodiscard]] bool is_possible();

  /// The hardest reasoning that `next_safe` has needed for a safe cell. If each cell is opened
  /// before the next is asked for, no order of play needs less.
  [[nodiscard]] Reasoning hardest() const { return hardest_; }

  /// False once a frontier has passed the counter's budget, so that a certain cell may be missed.
  [[nodiscard]] bool complete() const { return complete_; }

  /// The counter behind the exact levels. It remembers components, so odds that are taken with it
  /// after a failed `next_safe` come cheaply: `deducer.counter().count(deducer)`.
  [[nodiscard]] Counter& counter() { return counter_; }

 private:
  std::optional<Spot> find_safe(Reasoning cap);
  /// Decides some cells by the cheapest reasoning past single numbers that can, and names it.
  std::optional<Reasoning> escalate(Reasoning cap);
  /// Returns whether it decided a cell.
  bool adopt(const Certainties& found);

  Counter counter_;
  Reasoning hardest_ = Reasoning::single;
  bool complete_ = true;
};

}  // namespace gridsolve::mines
