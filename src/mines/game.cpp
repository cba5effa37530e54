#include "gridsolve/mines/game.hpp"

#include <utility>

#include "mines/boards/layout.hpp"

namespace gridsolve::mines {
namespace {

Position all_hidden(const Board& board, int mine_count) {
  return {board.rows, board.columns, mine_count,
          std::vector<Tile>(board.mines.size(), Tile::hidden)};
}

}  // namespace

Game::Game(Board board) : board_(std::move(board)) {
  check_board(board_);
  position_ = all_hidden(board_, count_mines(board_));
  hidden_safe_cells_ = board_.rows * board_.columns - *position_.mine_count;
}

Game::Game(Level level, std::uint64_t seed, Rules rules, std::uint64_t game_number)
    : pending_deal_(Deal{seed, game_number, rules}) {
  check_level(level, rules);
  const int cells = level.rows * level.columns;
  board_ = {level.rows, level.columns, std::vector<std::uint8_t>(cells), std::nullopt};
  position_ = all_hidden(board_, level.mines);
  hidden_safe_cells_ = cells - level.mines;
}

GameState Game::state() const {
  if (exploded_) return GameState::lost;
  return hidden_safe_cells_ == 0 ? GameState::won : GameState::playing;
}

const std::vector<Cell>& Game::open(Cell cell) {
  begin_move(cell);
  if (state() != GameState::playing || tile(cell) != Tile::hidden) return changed_;
  if (pending_deal_) {
    board_ =
        random_board({board_.rows, board_.columns, *position_.mine_count}, pending_deal_->rules,
                     cell, pending_deal_->seed, pending_deal_->game_number);
    pending_deal_.reset();
  }
  reveal(cell);
  return changed_;
}

const std::vector<Cell>& Game::toggle_flag(Cell cell) {
  begin_move(cell);
  if (exploded_ || is_open(tile(cell))) return changed_;
  const bool was_flagged = tile(cell) == Tile::flagged;
  tile(cell) = was_flagged ? Tile::hidden : Tile::flagged;
  flag_count_ += was_flagged ? -1 : 1;
  changed_.push_back(cell);
  return changed_;
}

const std::vector<Cell>& Game::chord(Cell cell) {
  begin_move(cell);
  if (state() != GameState::playing || !is_open(tile(cell))) return changed_;
  int flags = 0;
  for_each_in_block(cell, board_.rows, board_.columns,
                    [&](Cell near) { flags += tile(near) == Tile::flagged; });
  if (flags != number_of(tile(cell))) return changed_;
  for_each_in_block(cell, board_.rows, board_.columns, [&](Cell near) {
    if (!exploded_ && tile(near) == Tile::hidden) reveal(near);
  });
  return changed_;
}

void Game::begin_move(Cell cell) {
  check_inside(cell, board_.rows, board_.columns);
  changed_.clear();
}

void Game::reveal(Cell cell) {
  if (board_.is_mine(cell)) {
    exploded_ = cell;
    return;
  }
  // The list of changes doubles as the flood's queue.
  std::size_t next = changed_.size();
  show_number(cell);
  for (; next < changed_.size(); ++next) {
    if (tile(changed_[next]) != number_tile(0)) continue;
    for_each_in_block(changed_[next], board_.rows, board_.columns, [&](Cell near) {
      if (!is_open(tile(near))) show_number(near);
    });
  }
}

void Game::show_number(Cell cell) {
  int number = 0;
  for_each_in_block(cell, board_.rows, board_.columns,
                    [&](Cell near) { number += board_.is_mine(near); });
  flag_count_ -= tile(cell) == Tile::flagged;
  tile(cell) = number_tile(number);
  --hidden_safe_cells_;
  changed_.push_back(cell);
}

Tile& Game::tile(Cell cell) {
  return position_.tiles[cell.row * position_.columns + cell.column];
}

}  // namespace gridsolve::mines
