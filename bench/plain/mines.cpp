// The contest's Minesweeper as a careful entrant would solve it: single numbers from a work list,
// and backtracking over each part of the frontier when those give out.
//
// It speaks the contest's protocol. With any argument it referees itself on the boards of standard
// input, and prints for each the seconds taken and the flags set, or -1 if it did not win.

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

namespace {

constexpr int side = 16;
constexpr int stride = side + 2;
constexpr std::array steps{-stride - 1, -stride,    -stride + 1, -1,
                           1,           stride - 1, stride,      stride + 1};

template <class T>
using Field = std::array<T, stride * stride>;
/// Cells with the numbers that they show.
using Opened = std::vector<std::pair<int, int>>;

class ProtocolJudge {
 public:
  void move(int operation, int cell, Opened& opened) {
    std::printf("%d %d %d\n", operation, cell / stride, cell % stride);
    std::fflush(stdout);
    int count = 0;
    if (std::scanf("%d", &count) != 1) std::exit(EXIT_FAILURE);
    for (; count > 0; --count) {
      int row = 0;
      int column = 0;
      char shown = 0;
      if (std::scanf("%d %d %c", &row, &column, &shown) != 3) std::exit(EXIT_FAILURE);
      if (shown >= '0') opened.emplace_back(row * stride + column, shown - '0');
    }
  }
};

class OwnJudge {
 public:
  bool read() {
    int row = 0;
    int column = 0;
    if (std::scanf("%d %d", &row, &column) != 2) return false;
    start = row * stride + column;
    mine_.fill(false);
    hidden_.fill(false);
    unresolved_ = side * side;
    for (int index = 0; index < side * side; ++index) {
      char shown = 0;
      if (std::scanf(" %c", &shown) != 1) return false;
      const int cell = (index / side + 1) * stride + index % side + 1;
      mine_[cell] = shown == '*';
      hidden_[cell] = true;
    }
    return true;
  }

  void move(int operation, int cell, Opened& opened) {
    if (!hidden_[cell] || mine_[cell] != (operation == 2)) return;
    hidden_[cell] = false;
    --unresolved_;
    if (mine_[cell]) return;
    int number = 0;
    for (const int step : steps) number += mine_[cell + step] ? 1 : 0;
    opened.emplace_back(cell, number);
    if (number != 0) return;
    for (const int step : steps) move(1, cell + step, opened);
  }

  [[nodiscard]] bool is_won() const { return unresolved_ == 0; }

  int start = 0;

 private:
  Field<bool> mine_{};
  Field<bool> hidden_{};
  int unresolved_ = 0;
};

template <class Judge>
class Solver {
 public:
  explicit Solver(Judge& judge) : judge_(judge) {
    for (int row = 1; row <= side; ++row) {
      for (int cell = row * stride + 1; cell <= row * stride + side; ++cell) {
        unknown_[cell] = true;
        for (const int step : steps) ++room_[cell + step];
      }
    }
  }

  /// Returns the number of flags set.
  int play(int start) {
    act(start, false);
    do {
      apply_single_numbers();
    } while (search_frontier());
    return flags_;
  }

 private:
  void learn(int cell, bool mine) {
    unknown_[cell] = false;
    for (const int step : steps) {
      --room_[cell + step];
      needed_[cell + step] -= mine ? 1 : 0;
      if (is_number_[cell + step]) work_.push_back(cell + step);
    }
  }

  void act(int cell, bool mine) {
    if (!unknown_[cell]) return;
    opened_.clear();
    judge_.move(mine ? 2 : 1, cell, opened_);
    flags_ += mine ? 1 : 0;
    if (mine) learn(cell, true);
    for (const auto& [shown, number] : opened_) {
      learn(shown, false);
      is_number_[shown] = true;
      needed_[shown] += number;
      work_.push_back(shown);
    }
  }

  void apply_single_numbers() {
    while (!work_.empty()) {
      const int cell = work_.back();
      work_.pop_back();
      if (room_[cell] == 0 || (needed_[cell] != 0 && needed_[cell] != room_[cell])) continue;
      const bool mine = needed_[cell] != 0;
      for (const int step : steps) act(cell + step, mine);
    }
  }

  /// Lists the unknown cells that numbers connect with `first`, the nearest first.
  void collect_part(int first) {
    Field<bool> listed{};
    part_.assign(1, first);
    listed[first] = true;
    for (std::size_t next = 0; next < part_.size(); ++next) {
      for (const int out : steps) {
        const int number = part_[next] + out;
        if (!is_number_[number] || std::exchange(listed[number], true)) continue;
        for (const int back : steps) {
          const int cell = number + back;
          if (unknown_[cell] && !std::exchange(listed[cell], true)) part_.push_back(cell);
        }
      }
    }
  }

  /// Whether the part can be completed with `mine` at `depth`. A layout marks all its cells'
  /// values.
  bool fits(std::size_t depth, int mine) {
    const int cell = part_[depth];
    bool possible = true;
    for (const int step : steps) {
      const int room = --room_[cell + step];
      const int needed = needed_[cell + step] -= mine;
      if (is_number_[cell + step] && (needed < 0 || needed > room)) possible = false;
    }
    possible = possible && (depth + 1 == part_.size() || fits(depth + 1, 0) || fits(depth + 1, 1));
    for (const int step : steps) {
      ++room_[cell + step];
      needed_[cell + step] += mine;
    }
    if (possible) seen_[mine][cell] = true;
    return possible;
  }

  /// Acts on the first cell that is the same in every layout.
  bool search_frontier() {
    seen_ = {};
    for (int cell = 0; cell < stride * stride; ++cell) {
      if (!unknown_[cell] || (seen_[0][cell] && seen_[1][cell])) continue;
      collect_part(cell);
      for (const int mine : {1, 0}) {
        if (seen_[mine][cell] || fits(0, mine)) continue;
        act(cell, mine == 0);
        return !unknown_[cell];
      }
    }
    return false;
  }

  Judge& judge_;
  Field<bool> unknown_{};
  Field<bool> is_number_{};
  Field<int> room_{};
  Field<int> needed_{};
  std::array<Field<bool>, 2> seen_{};
  std::vector<int> work_;
  std::vector<int> part_;
  Opened opened_;
  int flags_ = 0;
};

void referee_boards() {
  using Clock = std::chrono::steady_clock;
  for (OwnJudge judge; judge.read();) {
    const auto start = Clock::now();
    const int flags = Solver(judge).play(judge.start);
    const std::chrono::duration<double> taken = Clock::now() - start;
    std::printf("%.9f %d\n", taken.count(), judge.is_won() ? flags : -1);
  }
}

}  // namespace

int main(int argument_count, char** /*arguments*/) {
  if (argument_count > 1) {
    referee_boards();
    return EXIT_SUCCESS;
  }
  int row = 0;
  int column = 0;
  if (std::scanf("%d %d", &row, &column) != 2) return EXIT_FAILURE;
  ProtocolJudge judge;
  Solver(judge).play(row * stride + column);
  std::puts("4");
}
