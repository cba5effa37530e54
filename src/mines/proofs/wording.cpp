#include "mines/proofs/wording.hpp"

#include <fmt/format.h>

namespace gridsolve::mines {

std::string Names::cells(const std::vector<Cell>& cells) const {
  return list(cells, false);
}

std::string Names::numbers(const std::vector<Cell>& clues) const {
  return list(clues, true);
}

std::string Names::list(const std::vector<Cell>& cells, bool with_numbers) const {
  constexpr std::size_t longest_list = 12;
  const std::size_t named = cells.size() > longest_list ? longest_list - 2 : cells.size();
  std::string text;
  for (std::size_t index = 0; index < named; ++index) {
    const Cell cell = cells[index];
    if (index > 0) text += index + 1 == cells.size() ? " and " : ", ";
    if (with_numbers) text += fmt::format("the {} at ", number_of(position_.at(cell)));
    text += fmt::format("({},{})", cell.row + count_from_, cell.column + count_from_);
  }
  if (named < cells.size()) text += fmt::format(" and {} more", cells.size() - named);
  return text;
}

}  // namespace gridsolve::mines
