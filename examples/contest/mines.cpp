// Plays 16x16 Minesweeper against a judge, without the mine count and without a guess.
//
// A cell is safe if no layout of mines that fits the numbers has a mine there, and it is a mine if
// none leaves it empty. So suppose one of the two, search for a layout, and see whether that fails.

#include <array>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <vector>

// The board has a frame of unused cells, so that each real one has eight neighbours.
constexpr int side = 16;
constexpr int width = side + 2;
constexpr int cell_count = width * width;
constexpr std::array<int, 8> steps = {-width - 1, -width,    -width + 1, -1,
                                      1,          width - 1, width,      width + 1};

struct Cell {
  bool is_unknown = false;
  bool is_number = false;
  int unknown_around = 0;
  int mines_missing = 0;  // Its number, less the mines that are known around it.
};

std::array<Cell, cell_count> board;

// Counts a cell as a mine (1) or as safe (0). False if that breaks a number beside it.
bool settle(int cell, int mine) {
  bool fits = true;
  board[cell].is_unknown = false;
  for (const int step : steps) {
    Cell& other = board[cell + step];
    other.unknown_around -= 1;
    other.mines_missing -= mine;
    if (!other.is_number) continue;
    fits = fits && other.mines_missing >= 0 && other.mines_missing <= other.unknown_around;
  }
  return fits;
}

void unsettle(int cell, int mine) {
  board[cell].is_unknown = true;
  for (const int step : steps) {
    board[cell + step].unknown_around += 1;
    board[cell + step].mines_missing += mine;
  }
}

// Flags a mine or opens a safe cell, and takes in the judge's reply.
void play(int cell, int mine) {
  std::cout << (mine == 1 ? 2 : 1) << ' ' << cell / width << ' ' << cell % width << '\n'
            << std::flush;
  int count = 0;
  if (!(std::cin >> count)) std::exit(EXIT_FAILURE);
  for (; count > 0; --count) {
    int row = 0;
    int column = 0;
    char sign = 0;
    std::cin >> row >> column >> sign;
    const int shown = row * width + column;
    settle(shown, sign == '*' ? 1 : 0);
    if (sign == '*') continue;
    board[shown].is_number = true;
    board[shown].mines_missing += sign - '0';
  }
}

// The unknown cells that a chain of numbers links to `first`, the nearest first. No other cell
// has a say in what `first` can be.
std::vector<int> linked_cells(int first) {
  std::vector<int> cells = {first};
  std::array<bool, cell_count> is_listed{};
  is_listed[first] = true;
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const int out : steps) {
      if (!board[cells[next] + out].is_number) continue;
      for (const int back : steps) {
        const int cell = cells[next] + out + back;
        if (board[cell].is_unknown && !is_listed[cell]) cells.push_back(cell);
        is_listed[cell] = true;
      }
    }
  }
  return cells;
}

// For each cell, whether some layout was seen to leave it safe, and whether one gave it a mine.
using Seen = std::array<std::array<bool, 2>, cell_count>;

// Whether the cells from `index` on have a layout that begins with `mine`.
bool has_layout(const std::vector<int>& cells, std::size_t index, int mine, Seen& seen) {
  const bool found = settle(cells[index], mine) &&
                     (index + 1 == cells.size() || has_layout(cells, index + 1, 0, seen) ||
                      has_layout(cells, index + 1, 1, seen));
  unsettle(cells[index], mine);
  if (found) seen[cells[index]][mine] = true;
  return found;
}

// Plays a cell that is certain, if there is one. Most need no search: one number settles them.
bool play_certain_cell(bool search) {
  Seen seen{};
  for (int cell = 0; cell < cell_count; ++cell) {
    for (const int mine : {1, 0}) {
      if (!board[cell].is_unknown || seen[cell][mine]) continue;
      if (has_layout(search ? linked_cells(cell) : std::vector{cell}, 0, mine, seen)) continue;
      play(cell, 1 - mine);
      return true;
    }
  }
  return false;
}

int main() {
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) unsettle(row * width + column, 0);
  }
  int row = 0;
  int column = 0;
  if (!(std::cin >> row >> column)) return EXIT_FAILURE;
  play(row * width + column, 0);
  while (play_certain_cell(false) || play_certain_cell(true)) {
  }
  std::cout << "4\n";
}
