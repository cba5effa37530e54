// The files that Simon Tatham's puzzles save: a line KEY:LENGTH:VALUE for each fact and each move.
#include <fmt/format.h>

#include <limits>
#include <utility>

#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Tile;

// Each costs a pass over the board.
constexpr int max_restarts = 1000;

// Plays by that program's rules, which differ from `Game`'s: a zero leaves flags alone, and a chord
// does not count them. A mine stays hidden, so a lost game gives the position before the loss.
class Replay {
 public:
  explicit Replay(const mines::Board& board) : board_(board) { restart(); }

  void restart() {
    if (++restarts_ > max_restarts) {
      throw Error(fmt::format("this game passes the limit of {} restarts", max_restarts));
    }
    position_ = {board_.rows, board_.columns, 0, std::vector(board_.mines.size(), Tile::hidden)};
    for (const std::uint8_t mine : board_.mines) *position_.mine_count += mine;
    if (board_.start) open(*board_.start);
  }

  // Such as "O3,4;F0,1": open, flag or chord, at a column and a row.
  void play(std::string_view moves) {
    for (; !moves.empty(); take_prefix(moves, ";")) {
      const char kind = moves.front();
      moves.remove_prefix(1);
      const auto x = take_number(moves);
      const auto y = take_prefix(moves, ",") ? take_number(moves) : std::nullopt;
      const bool on_board = x && y && *x < board_.columns && *y < board_.rows;
      if (!on_board || (kind != 'O' && kind != 'F' && kind != 'C')) throw Error("this is no move");
      const Cell cell{*y, *x};
      if (kind == 'O') open(cell);
      if (kind == 'C') for_neighbours(board_, cell, [&](Cell other) { open(other); });
      if (kind == 'F' && !mines::is_open(tile(cell))) {
        tile(cell) = tile(cell) == Tile::hidden ? Tile::flagged : Tile::hidden;
      }
    }
  }

  [[nodiscard]] const mines::Position& position() const { return position_; }

 private:
  Tile& tile(Cell cell) { return position_.tiles[cell.row * board_.columns + cell.column]; }

  void open(Cell first) {
    for (std::vector<Cell> waiting = {first}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (tile(cell) != Tile::hidden || board_.is_mine(cell)) continue;
      const int number = mines_around(board_, cell);
      tile(cell) = mines::number_tile(number);
      if (number == 0) for_neighbours(board_, cell, [&](Cell other) { waiting.push_back(other); });
    }
  }

  const mines::Board& board_;
  mines::Position position_;
  int restarts_ = 0;
};

class SaveReader {
 public:
  MinesFile read(std::string_view text) {
    Lines lines(text);
    while (const auto line = next_bare(lines)) on_line(line->number, [&] { take(line->text); });
    if (!replay_ || states_left_ > 0) throw Error("this saved game is cut off");
    file_.position = replay_->position();
    return std::move(file_);
  }

 private:
  void take(std::string_view record) {
    const std::string_view key = trim(record.substr(0, record.find(':')));
    std::string_view value = record.substr(record.find(':') + 1);
    if (!take_number(value) || !take_prefix(value, ":")) return;
    if (key == "GAME" && value != "Mines") {
      throw Error(fmt::format("this is a saved game of {}, not of Mines", quote(value)));
    }
    if (key == "CPARAMS") parameters_ = value;
    if (key == "DESC" && !replay_) {
      add_board(file_.boards, parse_tatham_id(fmt::format("{}:{}", parameters_, value)));
      replay_.emplace(file_.boards.front());
    }
    // The start is the first state. Moves past the current one have been undone.
    if (key == "STATEPOS") states_left_ = take_number(value).value_or(1) - 1;
    if (!replay_ || states_left_ <= 0) return;
    if (key == "MOVE") replay_->play(value);
    if (key == "RESTART") replay_->restart();
    if (key == "MOVE" || key == "RESTART" || key == "SOLVE") --states_left_;
  }

  std::string_view parameters_;
  MinesFile file_;
  std::optional<Replay> replay_;
  int states_left_ = std::numeric_limits<int>::max();
};

}  // namespace

bool is_tatham_save(std::string_view line) {
  return line.starts_with("SAVEFILE:");
}

MinesFile parse_tatham_save(std::string_view text) {
  return SaveReader().read(text);
}

}  // namespace gridsolve::io
