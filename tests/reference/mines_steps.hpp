#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::reference {

/// True for a mine. Cells past a cut side have rows or columns outside the position.
using Assignment = std::map<Cell, bool>;

/// Tries every way to lay mines around some numbers of a position. It shares no code with the
/// solver.
class StepChecker {
 public:
  /// With a cut, the position's mine count is a limit on the mines in view.
  explicit StepChecker(mines::Position position, mines::Cut cut = {})
      : position_(std::move(position)), cut_(cut) {}

  /// What earlier steps, or the flags, have settled.
  Assignment known;

  /// Calls `visit` with each layout of the hidden cells around `numbers`, known ones included. It
  /// also gets whether the other hidden cells in view can hold a safe cell, and a mine.
  void for_each_layout(const std::vector<Cell>& numbers, bool uses_mine_count,
                       const std::function<void(const Assignment&, bool, bool)>& visit) const {
    std::vector<Cell> free;
    for (const Cell number : numbers) {
      for (const Cell cell : hidden_around(number)) {
        if (!known.contains(cell) && std::count(free.begin(), free.end(), cell) == 0)
          free.push_back(cell);
      }
    }
    Assignment layout = known;
    const std::function<void(std::size_t)> extend = [&](std::size_t index) {
      if (!std::all_of(numbers.begin(), numbers.end(),
                       [&](Cell number) { return can_hold(number, layout); }))
        return;
      if (index == free.size())
        return uses_mine_count ? visit_if_count_fits(layout, visit) : visit(layout, true, true);
      for (const bool is_mine : {false, true}) {
        layout[free[index]] = is_mine;
        extend(index + 1);
      }
      layout.erase(free[index]);
    };
    extend(0);
  }

  /// Whether some layout fits the step's numbers, and all that do agree with it on `cells`.
  [[nodiscard]] bool proves(const mines::ProofStep& step, const std::vector<Cell>& cells,
                            bool are_mines) const {
    bool has_layout = false;
    bool all_agree = true;
    for_each_layout(step.numbers, step.uses_mine_count,
                    [&](const Assignment& layout, bool rest_can_be_safe, bool rest_can_be_mine) {
                      has_layout = true;
                      for (const Cell cell : cells) {
                        const auto found = layout.find(cell);
                        all_agree &= found != layout.end()
                                         ? found->second == are_mines
                                         : !(are_mines ? rest_can_be_safe : rest_can_be_mine);
                      }
                    });
    return has_layout && all_agree;
  }

  [[nodiscard]] bool is_in_view(Cell cell) const {
    return cell.row >= 0 && cell.row < position_.rows && cell.column >= 0 &&
           cell.column < position_.columns;
  }

 private:
  [[nodiscard]] std::vector<Cell> hidden_around(Cell centre) const {
    std::vector<Cell> cells;
    for (std::int64_t row = centre.row - 1; row <= centre.row + 1; ++row) {
      for (std::int64_t column = centre.column - 1; column <= centre.column + 1; ++column) {
        const bool exists = (row >= 0 || cut_.top) && (row < position_.rows || cut_.bottom) &&
                            (column >= 0 || cut_.left) &&
                            (column < position_.columns || cut_.right);
        if (exists && !(is_in_view({row, column}) && is_open(position_.at({row, column}))))
          cells.push_back({row, column});
      }
    }
    return cells;
  }

  [[nodiscard]] bool can_hold(Cell number, const Assignment& layout) const {
    int mines = 0;
    int undecided = 0;
    for (const Cell cell : hidden_around(number)) {
      const auto found = layout.find(cell);
      if (found == layout.end()) ++undecided;
      if (found != layout.end() && found->second) ++mines;
    }
    const int wanted = number_of(position_.at(number));
    return mines <= wanted && wanted <= mines + undecided;
  }

  void visit_if_count_fits(const Assignment& layout,
                           const std::function<void(const Assignment&, bool, bool)>& visit) const {
    int left = position_.mine_count.value();
    auto rest = std::count_if(position_.tiles.begin(), position_.tiles.end(),
                              [](mines::Tile tile) { return !is_open(tile); });
    for (const auto& [cell, is_mine] : layout) {
      if (!is_in_view(cell)) continue;
      --rest;
      left -= is_mine ? 1 : 0;
    }
    if (left >= 0 && (cut_.any() || left <= rest))
      visit(layout, cut_.any() || left < rest, left > 0);
  }

  mines::Position position_;
  mines::Cut cut_;
};

}  // namespace gridsolve::reference
