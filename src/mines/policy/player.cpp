#include "mines/policy/player.hpp"

namespace gridsolve::mines::policy {
namespace {

constexpr std::size_t opening_length = std::size_t{2} * opening_cells;
constexpr std::size_t most_openings = 100'000;

}  // namespace

int Player::play(Level level, std::optional<Cell> safe_start, const Open& open) {
  begin(level);
  if (safe_start) deducer_.mark_safe(deducer_.grid().spot(*safe_start));
  int guesses = 0;
  while (true) {
    std::optional<Spot> spot = deducer_.next_safe();
    if (!spot) {
      if (deducer_.undecided_count() == *deducer_.mines_left()) return guesses;
      const Guess chosen = guess();
      spot = chosen.candidate.spot;
      guesses += chosen.motive == Motive::safe ? 0 : 1;
    }
    const std::optional<int> number = open(*spot);
    if (!number) return guesses;
    deducer_.open(*spot, *number);
    if (history_.size() <= opening_length) history_.insert(history_.end(), {*spot, *number});
  }
}

void Player::begin(Level level) {
  history_.clear();
  if (level.rows == level_.rows && level.columns == level_.columns && level.mines == level_.mines) {
    deducer_.reset(level.mines);
    return;
  }
  level_ = level;
  deducer_ = Deducer(level.rows, level.columns, level.mines);
  openings_.clear();
}

Guess Player::guess() {
  if (history_.size() > opening_length) return guesser_.choose(deducer_);
  if (const auto known = openings_.find(history_); known != openings_.end()) return known->second;
  const Guess chosen = guesser_.choose(deducer_);
  if (openings_.size() < most_openings) openings_.emplace(history_, chosen);
  return chosen;
}

}  // namespace gridsolve::mines::policy
