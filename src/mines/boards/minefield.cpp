#include "mines/boards/minefield.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridsolve::mines {

Minefield::Minefield(int rows, int columns) : grid_(rows, columns) {
  clear();
}

Minefield::Minefield(const Board& board) : Minefield(board.rows, board.columns) {
  auto mine = board.mines.begin();
  grid_.for_each_spot([&](Spot spot) {
    if (*mine++ != 0) flip(spot);
  });
}

void Minefield::clear() {
  cells_.assign(grid_.size(), outside_bit);
  for (int row = 0; row < grid_.rows(); ++row) {
    std::fill_n(&cells_[grid_.spot({row, 0})], grid_.columns(), 0);
  }
  mine_count_ = 0;
}

bool Minefield::is_at_start(Spot spot) const {
  const int distance = std::abs(spot - start_);
  return distance <= 1 || std::abs(distance - grid_.stride()) <= 1;
}

void Minefield::flip(Spot spot) {
  const int change = is_mine(spot) ? -1 : 1;
  // Copies, since a store of a byte could change any member for all that the compiler knows.
  const auto steps = grid_.steps();
  std::uint8_t* const cell = &cells_[spot];
  *cell ^= mine_bit;
  for (const int step : steps) cell[step] += change;
  mine_count_ += change;
}

Spot Minefield::random_spot(Random& random) const {
  const std::uint32_t row = random.below(grid_.rows());
  return grid_.spot({row, random.below(grid_.columns())});
}

void Minefield::deal(int mines, Random& random) {
  clear();
  // Drawing until a free cell turns up takes O(cells log cells) even for a full board.
  while (mine_count_ < mines) {
    const Spot spot = random_spot(random);
    if (!is_mine(spot) && !is_at_start(spot)) flip(spot);
  }
}

Board Minefield::board() const {
  Board board{grid_.rows(), grid_.columns(), {}, grid_.cell(start_)};
  board.mines.reserve(cell_count());
  grid_.for_each_spot([&](Spot spot) { board.mines.push_back(is_mine(spot)); });
  return board;
}

}  // namespace gridsolve::mines
