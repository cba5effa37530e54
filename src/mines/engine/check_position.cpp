#include "mines/engine/check_position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridsolve/error.hpp"

namespace gridsolve::mines {

void check_position(const Position& position) {
  if (std::min(position.rows, position.columns) < 1 ||
      std::max(position.rows, position.columns) > max_side) {
    throw Error(fmt::format("a position has 1 to {} rows and columns, not {} rows and {} columns",
                            max_side, position.rows, position.columns));
  }
  const std::size_t cells = static_cast<std::size_t>(position.rows) * position.columns;
  if (position.tiles.size() != cells) {
    throw Error(fmt::format("the position has {} tiles, but its size asks for {}",
                            position.tiles.size(), cells));
  }
  if (*std::max_element(position.tiles.begin(), position.tiles.end()) > Tile::flagged) {
    throw Error("a tile must be a number from 0 to 8, hidden or flagged");
  }
  if (position.mine_count.value_or(0) < 0) throw Error("the mine count cannot be negative");
}

void check_density(double density) {
  if (density > 0 && density < 1) return;
  throw Error("the density must lie strictly between 0 and 1, such as 0.2");
}

}  // namespace gridsolve::mines
