#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "mines/engine/counter.hpp"
#include "mines/policy/effort_limits.hpp"
#include "mines/policy/endgame.hpp"
#include "mines/policy/lookahead.hpp"

namespace gridsolve::mines::policy {

/// How a move was chosen.
enum class Motive { safe, corner, fifty_fifty, enclosed, endgame, lookahead, safest };

struct Guess {
  Motive motive = Motive::safest;
  Candidate candidate;
  double safety = 0;
  std::optional<double> win_probability = std::nullopt;
};

/// The guessing policy. It is given what a player knows, and its choice depends on nothing else.
/// It holds only working memory, so keep one for many guesses.
class Guesser {
 public:
  Guesser(const EffortLimits& limits, double density, const Weights& weights = fitted_weights)
      : usual_limits_(limits), density_(density), lookahead_(weights) {}

  /// The best move, in a possible position with an undecided cell and no cell known to be safe.
  [[nodiscard]] Guess choose(const Knowledge& knowledge);
  /// That move and the next best, with exact chances of winning where the budget allows.
  [[nodiscard]] std::vector<Guess> rank(const Knowledge& knowledge, const Odds& odds,
                                        std::size_t count);
  /// The exact chance of winning a position that has a safe cell, if the budget allows.
  [[nodiscard]] std::optional<double> win_probability(const Knowledge& knowledge, Spot safe);

 private:
  [[nodiscard]] bool load(const Knowledge& knowledge);
  [[nodiscard]] std::optional<Guess> look_ahead();
  [[nodiscard]] Candidate play_off(const std::vector<Candidate>& contenders);
  [[nodiscard]] std::optional<Guess> choose_counted(const Knowledge& knowledge);
  [[nodiscard]] std::optional<Guess> search_layouts(Motive motive);
  [[nodiscard]] std::vector<Guess> rank_exactly();
  [[nodiscard]] Guess guess_at(Spot spot, Motive motive) const;

  EffortLimits usual_limits_;
  EffortLimits limits_;
  double density_;
  Situation situation_;
  RiskMap risks_;
  Layouts layouts_;
  Endgame endgame_;
  Lookahead lookahead_;
  Counter counter_;
};

}  // namespace gridsolve::mines::policy
