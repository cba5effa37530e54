#include "mines/policy/moves.hpp"

#include <cmath>
#include <memory>
#include <string>

#include "mines/policy/guesser.hpp"

namespace gridsolve::mines::policy {
namespace {

std::string percent(double share) {
  return std::to_string(std::lround(100 * share)) + "%";
}

std::string lookahead_reason(const Candidate& candidate) {
  constexpr double least_worth_telling = 0.005;
  if (candidate.dead) return "can show only one number, so it tells little";
  std::string reason = "if it is safe, ";
  if (candidate.progress < least_worth_telling) {
    reason += "its number helps the next guess";
  } else if (candidate.progress > 1 - least_worth_telling) {
    reason += "a safe move nearly always follows";
  } else {
    reason += "a safe move follows " + percent(candidate.progress) + " of the time";
  }
  if (candidate.sunk_risk > 2 * least_worth_telling) reason += "; it also heads off a 50/50";
  return reason;
}

std::string reason_for(const Guess& guess, const Guess& best) {
  switch (guess.motive) {
    case Motive::safe:
      return "certainly safe";
    case Motive::corner:
      return "a cell with few neighbours is likeliest to open an area";
    case Motive::fifty_fifty:
      return "safe unless it is in a 50/50 that nothing can settle, so it is taken at once";
    case Motive::enclosed:
      return "the best guess in an enclosed region, which nothing outside can settle";
    case Motive::endgame:
      return guess.win_probability >= best.win_probability
                 ? "no move wins more often, by a search of every layout"
                 : "wins less often than the best move, by a search of every layout";
    case Motive::lookahead:
      return lookahead_reason(guess.candidate);
    case Motive::safest:
      break;
  }
  return "among the safest cells";
}

std::vector<Guess> safe_moves(const Knowledge& knowledge, std::size_t count, Guesser& guesser) {
  std::vector<Guess> moves;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.status(spot) != Status::safe || moves.size() == count) return;
    // Safe cells cost nothing, so it does not matter which comes first.
    const auto wins =
        moves.empty() ? guesser.win_probability(knowledge, spot) : moves[0].win_probability;
    moves.push_back({Motive::safe, {spot}, 1, wins});
  });
  return moves;
}

}  // namespace

std::vector<Move> best_moves_from(const Knowledge& knowledge, const Odds& odds,
                                  const MoveOptions& options) {
  if (options.count == 0) return {};
  Knowledge settled = knowledge;
  for (const Spot spot : odds.safe) settled.mark_safe(spot);
  for (const Spot spot : odds.mines) settled.mark_mine(spot);
  const auto guesser = std::make_unique<Guesser>(limits_for(options.effort), options.density);
  std::vector<Guess> guesses = safe_moves(settled, options.count, *guesser);
  if (guesses.empty() && settled.undecided_count() > 0) {
    guesses = guesser->rank(settled, odds, options.count);
  }
  std::vector<Move> moves;
  moves.reserve(guesses.size());
  for (const Guess& guess : guesses) {
    moves.push_back({knowledge.grid().cell(guess.candidate.spot), guess.safety,
                     guess.win_probability, reason_for(guess, guesses.front())});
  }
  return moves;
}

}  // namespace gridsolve::mines::policy
