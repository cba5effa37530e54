#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// Names the cells and numbers of a position. Long lists end in "and 12 more".
class Names {
 public:
  /// The position must outlive the names. `count_from` is the name of the first row and column.
  Names(const Position& position, int count_from) : position_(position), count_from_(count_from) {}

  /// "(2,3), (2,4) and (3,4)"
  [[nodiscard]] std::string cells(const std::vector<Cell>& cells) const;
  /// "the 1 at (2,3) and the 2 at (2,4)"
  [[nodiscard]] std::string numbers(const std::vector<Cell>& clues) const;

 private:
  [[nodiscard]] std::string list(const std::vector<Cell>& cells, bool with_numbers) const;

  const Position& position_;
  int count_from_;
};

}  // namespace gridsolve::mines
