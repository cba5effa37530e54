#include "io/mines/contestant.hpp"

#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/guesser.hpp"

namespace gridsolve::io {

struct Contestant::Solver {
  explicit Solver(const mines::Position& start) : deducer(start) {}

  mines::Deducer deducer;
  mines::policy::Guesser guesser{mines::policy::limits_for(mines::Effort::standard),
                                 mines::Counter::default_density};
};

Contestant::Contestant(mines::Level level, bool knows_mine_count)
    : position_(mines::Game(level, 0).position()) {
  if (!knows_mine_count) position_.mine_count.reset();
  solver_ = std::make_unique<Solver>(position_);
  solver_->deducer.counter().set_budget(mines::AnalysisOptions().budget);
}

Contestant::~Contestant() = default;

bool Contestant::contradicted() const {
  return solver_->deducer.contradiction();
}

void Contestant::see(Cell cell, int number) {
  mines::Deducer& deducer = solver_->deducer;
  if (tile(cell) == mines::number_tile(number)) return;
  if (tile(cell) != mines::Tile::hidden) return deducer.mark_contradiction();
  tile(cell) = mines::number_tile(number);
  deducer.open(deducer.grid().spot(cell), number);
}

std::optional<Contestant::Turn> Contestant::next_turn() {
  mines::Deducer& deducer = solver_->deducer;
  deducer.apply_singles();
  if (const auto flag = next_flag()) return flag;
  if (const auto spot = deducer.next_safe()) return Turn{deducer.grid().cell(*spot)};
  if (const auto flag = next_flag()) return flag;
  if (contradicted()) return std::nullopt;
  if (deducer.undecided_count() > 0) {
    const mines::policy::Guess guess = solver_->guesser.choose(deducer);
    return Turn{deducer.grid().cell(guess.candidate.spot), false, guess.safety};
  }
  if (deducer.mines_left().value_or(0) != 0) deducer.mark_contradiction();
  return std::nullopt;
}

std::optional<Contestant::Turn> Contestant::next_flag() {
  const mines::Deducer& deducer = solver_->deducer;
  if (contradicted() || flags_ == deducer.mines().size()) return std::nullopt;
  const Cell cell = deducer.grid().cell(deducer.mines()[flags_++]);
  tile(cell) = mines::Tile::flagged;
  return Turn{cell, true};
}

mines::Tile& Contestant::tile(Cell cell) {
  return position_.tiles[cell.row * position_.columns + cell.column];
}

}  // namespace gridsolve::io
