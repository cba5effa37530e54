#include "mines/proofs/premises.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/counted.hpp"

namespace gridsolve::mines {

Premises::Premises(const Position& seen, const AnalysisOptions& options)
    : count_from(options.count_from) {
  const Cut cut = options.cut;
  const Cell first{cut.top ? 1 : 0, cut.left ? 1 : 0};
  position.rows = seen.rows + (cut.top ? 1 : 0) + (cut.bottom ? 1 : 0);
  position.columns = seen.columns + (cut.left ? 1 : 0) + (cut.right ? 1 : 0);
  position.tiles.assign(static_cast<std::size_t>(position.rows) * position.columns, Tile::hidden);
  for (std::ptrdiff_t row = 0; row < seen.rows; ++row) {
    std::copy_n(seen.tiles.begin() + row * seen.columns, seen.columns,
                &position.tiles[(first.row + row) * position.columns + first.column]);
  }
  if (!options.trust_flags) {
    std::replace(position.tiles.begin(), position.tiles.end(), Tile::flagged, Tile::hidden);
  }
  if (cut.any()) {
    crop = Crop{{first, {first.row + seen.rows - 1, first.column + seen.columns - 1}},
                options.density / (1 - options.density)};
  }
  position.mine_count = seen.mine_count;
  if (!options.mines_left) return;
  const auto flags =
      static_cast<int>(std::count(seen.tiles.begin(), seen.tiles.end(), Tile::flagged));
  if (*options.mines_left < -flags || *options.mines_left > max_side * max_side) {
    throw Error(fmt::format("with {} in view, the mines left must be from {} to {}, not {}",
                            counted(flags, "flag"), -flags, max_side * max_side,
                            *options.mines_left));
  }
  position.mine_count = *options.mines_left + flags;
}

Knowledge Premises::knowledge() const {
  Knowledge known(position, true);
  known.set_crop(crop);
  return known;
}

void Premises::assume(Cell cell, std::optional<bool> is_mine) {
  position.tiles[cell.row * position.columns + cell.column] = !is_mine   ? Tile::hidden
                                                              : *is_mine ? Tile::flagged
                                                                         : number_tile(0);
}

Cell Premises::to_view(Cell cell) const {
  return crop ? Cell{cell.row - crop->view.first.row, cell.column - crop->view.first.column} : cell;
}

Cell Premises::from_view(Cell cell) const {
  return crop ? Cell{cell.row + crop->view.first.row, cell.column + crop->view.first.column} : cell;
}

std::vector<Cell> Premises::in_view(const std::vector<Spot>& spots) const {
  std::vector<Cell> cells;
  for (const Spot spot : spots) {
    if (is_in_view(grid().cell(spot))) cells.push_back(to_view(grid().cell(spot)));
  }
  return cells;
}

std::string Premises::name_cells(const std::vector<Spot>& spots) const {
  std::vector<std::string> names;
  for (const Spot spot : spots) {
    const Cell cell = to_view(grid().cell(spot));
    names.push_back(fmt::format("{}({},{})", is_in_view(grid().cell(spot)) ? "" : "unseen ",
                                cell.row + count_from, cell.column + count_from));
  }
  return listed(names);
}

std::string Premises::name_numbers(const std::vector<Spot>& spots) const {
  std::vector<std::string> names;
  names.reserve(spots.size());
  for (const Spot spot : spots) {
    names.push_back(
        fmt::format("the {} at {}", number_of(position.at(grid().cell(spot))), name_cells({spot})));
  }
  return listed(names);
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
    text += items[index];
  }
  return text;
}

}  // namespace gridsolve::mines
