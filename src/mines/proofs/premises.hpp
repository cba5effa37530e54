#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridsolve/mines/analysis.hpp"
#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// What an analysis takes as given. Its cells are those of the caller's position, inside a ring of
/// hidden cells along each cut side.
struct Premises {
  /// Throws `Error` if the counter in `options` makes the mine count negative.
  Premises(const Position& seen, const AnalysisOptions& options);

  /// Its flags are mines: those that are not trusted have become hidden cells.
  Position position;
  std::optional<Crop> crop;
  int count_from = 0;

  [[nodiscard]] Knowledge knowledge() const;
  /// Takes a hidden cell as a mine or as safe; with nothing, as hidden again.
  void assume(Cell cell, std::optional<bool> is_mine);

  [[nodiscard]] bool is_in_view(Cell cell) const { return !crop || crop->view.contains(cell); }
  /// From a cell of `position` to the caller's, and back.
  [[nodiscard]] Cell to_view(Cell cell) const;
  [[nodiscard]] Cell from_view(Cell cell) const;
  /// The caller's cells for those of the spots that are in view.
  [[nodiscard]] std::vector<Cell> in_view(const std::vector<Spot>& spots) const;

  [[nodiscard]] PaddedGrid grid() const { return {position.rows, position.columns}; }
  /// "(2,3), (2,4) and (3,4)"
  [[nodiscard]] std::string name_cells(const std::vector<Spot>& spots) const;
  /// "the 1 at (2,3) and the 2 at (2,4)"
  [[nodiscard]] std::string name_numbers(const std::vector<Spot>& spots) const;
};

/// "a, b and c"
[[nodiscard]] std::string listed(const std::vector<std::string>& items);

}  // namespace gridsolve::mines
