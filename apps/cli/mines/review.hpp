#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::cli {

/// What a player could have done in the position where it lost or gave up.
struct Review {
  /// Players are not told the mine count, so it has one only if nothing is safe without it.
  mines::Position position;
  std::optional<Cell> safe_cell = {};
  /// Why that cell is safe, step by step.
  std::vector<std::string> proof = {};
  /// The letters of the proof.
  std::vector<mines::CellGroup> groups = {};
  /// One sentence: the cell that was missed, or that there was none.
  std::string finding = {};
};

/// `position` has its mine count, and `start` is the cell that the judge named.
[[nodiscard]] Review review_loss(const mines::Position& position, Cell start);

/// The position as `analyze` reads it, the finding and the proof.
[[nodiscard]] std::string review_text(const Review& review);

/// Adds `position`, and `safe_cell`, `proof` and its `groups` if a cell was missed.
void add_review(nlohmann::ordered_json& object, const Review& review);

}  // namespace gridsolve::cli
