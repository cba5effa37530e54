// Slow, plain solutions of the contest problems: `mistakes PROBLEM MISTAKE` makes that one mistake.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

namespace {

using Number = long long;
using Matrix = std::vector<std::vector<Number>>;

std::string mistake;

Number squared_gap(int across, int down) {
  const Number steps = mistake == "manhattan" ? across + down : std::max(across, down);
  if (mistake == "manhattan" || mistake == "square") return steps * steps;
  return across * across + down * down;
}

Number room_at(const std::vector<std::string>& cells, int x, int y) {
  const int rows = static_cast<int>(cells.size());
  const int columns = static_cast<int>(cells[0].size());
  const int margin = std::min({x, y, columns - x, mistake == "no_floor" ? rows : rows - y});
  const int cell_side = mistake == "points" ? 0 : 1;
  Number room = margin * margin;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (cells[row][column] == '1') continue;
      room = std::min(room, squared_gap(std::abs(std::clamp(x, column, column + cell_side) - x),
                                        std::abs(std::clamp(y, row, row + cell_side) - y)));
    }
  }
  return room;
}

void solve_circle() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  if (mistake == "small_array" && rows > 20) std::abort();
  std::vector<std::string> cells(rows);
  for (std::string& row : cells) std::cin >> row;
  int best_x = 0;
  int best_y = 0;
  Number best = 0;
  for (int y = 1; y < rows; ++y) {
    for (int x = 1; x < columns; ++x) {
      const Number room = room_at(cells, x, y);
      const bool wins_tie = mistake == "x_first" && room == best && x < best_x;
      if (room <= best && !wins_tie) continue;
      best_x = x;
      best_y = y;
      best = room;
    }
  }
  if (mistake == "swapped") std::swap(best_x, best_y);
  if (mistake == "radius") best = std::llround(std::sqrt(best));
  std::cout << best_x << ' ' << best_y << ' ' << best << '\n';
}

Number kept(Number sum) {
  if (mistake == "double") return static_cast<Number>(static_cast<double>(sum));
  return mistake == "int" ? static_cast<int>(sum) : sum;
}

void solve_route() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  const Number outside = mistake == "zero_outside" ? 0 : std::numeric_limits<Number>::min();
  Matrix sums(rows + 1, std::vector<Number>(columns + 1, outside));
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      Number value = 0;
      std::cin >> value;
      const bool alone = mistake == "greedy" || row + column == 2;
      sums[row][column] =
          kept(value + (alone ? 0 : std::max(sums[row - 1][column], sums[row][column - 1])));
    }
  }
  const int first = mistake == "from_one" ? 0 : 1;
  std::vector<std::string> route;
  for (int row = rows, column = columns; row > 0 && column > 0;) {
    route.push_back(std::to_string(row - first) + ',' + std::to_string(column - first));
    const Number above = sums[row - 1][column];
    const Number left = sums[row][column - 1];
    const bool prefers_left = left > above || (left == above && mistake == "left_first");
    --(row == 1 || (column > 1 && prefers_left) ? column : row);
  }
  if (mistake != "backwards") std::reverse(route.begin(), route.end());
  for (const std::string& cell : route) std::cout << cell << ' ';
}

// It looks at one number at a time, which is a mistake in itself.
class Player {
 public:
  void play() {
    int row = 0;
    int column = 0;
    std::cin >> row >> column;
    move(1, row * width + column);
    while (use_a_number() || (mistake == "guess" && guess())) {
    }
    std::cout << "4\n";
  }

 private:
  static constexpr int width = 18;

  void move(int operation, int cell) {
    shown_[cell] = '*';
    if (operation == 2 && mistake == "no_flags") return;
    std::cout << operation << ' ' << cell / width << ' ' << cell % width << '\n' << std::flush;
    int count = 0;
    if (!(std::cin >> count)) std::exit(EXIT_SUCCESS);
    for (int row = 0, column = 0; count > 0; --count) {
      std::cin >> row >> column;
      std::cin >> shown_[row * width + column];
    }
  }

  [[nodiscard]] bool is_hidden(int cell) const {
    return shown_[cell] == '?' && (cell / width + 1) % width > 1 && (cell + 1) % width > 1;
  }

  bool use_a_number() {
    for (int cell = 0; cell < width * width; ++cell) {
      if (shown_[cell] < '0' || shown_[cell] > '8') continue;
      int missing = shown_[cell] - '0';
      std::vector<int> hidden;
      for (int step = 0; step < 9; ++step) {
        const int other = cell + (step / 3 - 1) * width + step % 3 - 1;
        if (shown_[other] == '*') --missing;
        if (is_hidden(other)) hidden.push_back(other);
      }
      if (hidden.empty() || (missing != 0 && missing != static_cast<int>(hidden.size()))) continue;
      move(missing == 0 ? 1 : 2, hidden[0]);
      return true;
    }
    return false;
  }

  bool guess() {
    int cell = 0;
    while (cell < width * width && !is_hidden(cell)) ++cell;
    if (cell < width * width) move(1, cell);
    return cell < width * width;
  }

  std::vector<char> shown_ = std::vector<char>(width * width, '?');
};

}  // namespace

int main(int /*count*/, char** arguments) {
  const std::string problem = arguments[1];
  mistake = arguments[2];
  if (problem == "circle") solve_circle();
  if (problem == "route") solve_route();
  if (problem == "mines") Player().play();
}
