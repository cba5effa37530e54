#include "mines/boards/player.hpp"

#include <utility>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::mines {

Player::Player(Position start)
    : position_(std::move(start)),
      deducer_(position_.rows, position_.columns, position_.mine_count),
      guesser_(policy::budget_for(Effort::standard), Counter::default_density) {
  deducer_.counter().set_budget(AnalysisOptions().budget);
}

void Player::see(Cell cell, int number) {
  if (tile(cell) == number_tile(number)) return;
  if (tile(cell) != Tile::hidden) return deducer_.mark_contradiction();
  tile(cell) = number_tile(number);
  deducer_.open(deducer_.grid().spot(cell), number);
}

std::optional<Player::Step> Player::next_step() {
  deducer_.apply_singles();
  if (const auto flag = next_flag()) return flag;
  if (const auto spot = deducer_.next_safe()) return Step{deducer_.grid().cell(*spot)};
  if (const auto flag = next_flag()) return flag;
  if (contradicted()) return std::nullopt;
  if (deducer_.undecided_count() > 0) return guess();
  if (deducer_.mines_left().value_or(0) != 0) deducer_.mark_contradiction();
  return std::nullopt;
}

std::optional<Player::Step> Player::next_flag() {
  if (contradicted() || flags_ == deducer_.mines().size()) return std::nullopt;
  const Cell cell = deducer_.grid().cell(deducer_.mines()[flags_++]);
  tile(cell) = Tile::flagged;
  return Step{cell, true};
}

Player::Step Player::guess() {
  const policy::Guess guess = guesser_.choose(deducer_);
  return {deducer_.grid().cell(guess.candidate.spot), false, guess.safety};
}

Tile& Player::tile(Cell cell) {
  return position_.tiles[cell.row * position_.columns + cell.column];
}

}  // namespace gridsolve::mines
