#include "mines/policy/moves.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "mines/policy/guesser.hpp"
#include "mines/policy/what_if.hpp"

namespace gridsolve::mines::policy {
namespace {

std::string percent(double share) {
  return std::to_string(std::lround(100 * share)) + "%";
}

std::string lookahead_reason(const Candidate& candidate, std::optional<double> goes_on) {
  constexpr double least_worth_telling = 0.005;
  if (candidate.dead) return "can show only one number, so it tells little";
  std::string reason = "if it is safe, ";
  if (goes_on.value_or(0) < least_worth_telling) {
    reason += "its number helps the next guess";
  } else if (*goes_on > 1 - least_worth_telling) {
    reason += *goes_on == 1 ? "a safe move always follows" : "a safe move nearly always follows";
  } else {
    reason += "a safe move follows " + percent(*goes_on) + " of the time";
  }
  if (candidate.sunk_risk > 2 * least_worth_telling) reason += "; it also heads off a 50/50";
  return reason;
}

std::string reason_for(const Guess& guess, const Guess& best, std::optional<double> goes_on) {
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
      return lookahead_reason(guess.candidate, goes_on);
    case Motive::safest:
      break;
  }
  return "among the safest cells";
}

std::vector<Guess> safe_moves(const Knowledge& knowledge, std::size_t count,
                              const std::set<Spot>& unsure, Guesser& guesser) {
  std::vector<Guess> moves;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.status(spot) != Status::safe || knowledge.is_unseen(spot) ||
        unsure.contains(spot) || moves.size() == count)
      return;
    // Safe cells cost nothing, so it does not matter which comes first.
    const auto wins =
        moves.empty() ? guesser.win_probability(knowledge, spot) : moves[0].win_probability;
    moves.push_back({Motive::safe, {spot}, 1, wins});
  });
  return moves;
}

bool is_even(const Guess& guess) {
  return std::abs(guess.safety - 0.5) < rounding;
}

/// Puts the other cells of the best guess's 50/50 right behind it, as its equals.
void list_as_equals(const std::vector<Spot>& fifty_fifty, std::size_t count,
                    std::vector<Guess>& guesses) {
  const Guess best = guesses.front();
  std::erase_if(guesses, [&](const Guess& guess) {
    return std::binary_search(fifty_fifty.begin(), fifty_fifty.end(), guess.candidate.spot);
  });
  std::vector<Guess> equals{best};
  for (const Spot spot : fifty_fifty) {
    if (spot != best.candidate.spot)
      equals.push_back({best.motive, {spot}, best.safety, best.win_probability});
  }
  guesses.insert(guesses.begin(), equals.begin(), equals.end());
  guesses.resize(std::min(guesses.size(), count));
}

}  // namespace

Ranking rank_moves(const Knowledge& knowledge, const Odds& odds, const Counter& counter,
                   const MoveOptions& options, const std::set<Spot>& unsure) {
  if (options.count == 0) return {};
  Knowledge settled = knowledge;
  for (const Spot spot : odds.safe) settled.mark_safe(spot);
  for (const Spot spot : odds.mines) settled.mark_mine(spot);
  const auto guesser = std::make_unique<Guesser>(limits_for(options.effort), options.density);
  // A second safe cell shows that the first makes progress.
  std::vector<Guess> guesses =
      safe_moves(settled, std::max<std::size_t>(options.count, 2), unsure, *guesser);
  const bool has_spare_safe_cell = guesses.size() > 1;
  guesses.resize(std::min(guesses.size(), options.count));
  if (guesses.empty() && settled.undecided_count() > 0) {
    guesses = guesser->rank(settled, odds, options.count + unsure.size());
    std::erase_if(guesses,
                  [&](const Guess& guess) { return unsure.contains(guess.candidate.spot); });
    guesses.resize(std::min(guesses.size(), options.count));
  }
  Ranking ranking;
  WhatIf what_if(settled, counter, options.density);
  if (odds.exact && !guesses.empty() && is_even(guesses.front())) {
    const std::vector<Spot> cells = what_if.fifty_fifty_of(guesses.front().candidate.spot);
    if (!cells.empty()) list_as_equals(cells, options.count, guesses);
    for (const Spot spot : cells) ranking.fifty_fifty.push_back(settled.grid().cell(spot));
  }
  for (const Guess& guess : guesses) {
    const Spot spot = guess.candidate.spot;
    std::optional<double> goes_on;
    if (has_spare_safe_cell) goes_on = 1;
    if (!goes_on && odds.exact) goes_on = what_if.chance_to_go_on(spot);
    const bool is_pure = ranking.moves.size() < ranking.fifty_fifty.size() ||
                         (odds.exact && is_even(guess) && !what_if.fifty_fifty_of(spot).empty());
    ranking.moves.push_back(
        {settled.grid().cell(spot), guess.safety, guess.win_probability,
         is_pure ? "a 50/50 that nothing can settle, in which each cell is as good as the other"
                 : reason_for(guess, guesses.front(), goes_on),
         goes_on ? std::optional(guess.safety * *goes_on) : std::nullopt});
  }
  return ranking;
}

}  // namespace gridsolve::mines::policy
