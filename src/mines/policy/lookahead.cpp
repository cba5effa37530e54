#include "mines/policy/lookahead.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "mines/policy/evaluation/number_forecast.hpp"

namespace gridsolve::mines::policy {
namespace {

// Values within this share count as equal, so that rounding never decides between mirror images.
constexpr double tie = 1e-5;

bool is_better(const Candidate& a, const Candidate& b) {
  return a.dead != b.dead ? b.dead : a.value > b.value * (1 + tie);
}

/// Inserts after all that are as good, which a sort could not do with inexact ties.
void insert_in_order(std::vector<Candidate>& ranked, const Candidate& candidate) {
  auto place = ranked.end();
  while (place != ranked.begin() && is_better(candidate, place[-1])) --place;
  ranked.insert(place, candidate);
}

/// Whether another group of a cell's component has its very odds, which nearly always means that
/// the two are safe together.
bool has_twin(const SituationOdds& odds, Spot spot) {
  const SituationOdds::Place place = odds.place(spot);
  if (place.member == nullptr) return false;
  const double mine = odds.of(*place.part, place.member->group).mine;
  for (int group = 0; group < static_cast<int>(place.part->graph->groups.size()); ++group) {
    const double difference = std::abs(odds.of(*place.part, group).mine - mine);
    if (group != place.member->group && difference < rounding) return true;
  }
  return false;
}

/// A rough chance that a guess leads on, good enough to choose which guesses to weigh.
double promise_of(const SituationOdds& odds, Spot spot, const NumberForecast& forecast) {
  constexpr int few_unknowns = 3;
  constexpr double for_seeing_the_frontier = 0.25;
  constexpr double for_a_twin = 0.6;
  double promise = forecast.promise();
  if (forecast.questions > forecast.interior_questions &&
      forecast.interior_questions <= few_unknowns) {
    promise = std::min(1.0, promise + for_seeing_the_frontier);
  }
  return has_twin(odds, spot) ? promise + (1 - promise) * for_a_twin : promise;
}

/// The safe cell whose number is hardest to predict.
std::optional<Spot> most_telling_safe_cell(const Situation& situation, const RiskMap& risks) {
  std::optional<Spot> best;
  double best_promise = 0;
  for (const Spot spot : situation.safe_cells()) {
    const NumberForecast forecast = forecast_number(situation, risks, spot);
    const double promise = forecast.promise() + forecast.variance;
    if (forecast.questions == 0 || promise <= best_promise * (1 + tie)) continue;
    best = spot;
    best_promise = promise;
  }
  return best;
}

}  // namespace

std::size_t count_contenders(const std::vector<Candidate>& ranked, const Breadth& breadth) {
  std::size_t count = 0;
  while (count < std::min<std::size_t>(ranked.size(), breadth.finalists) && !ranked[count].dead &&
         ranked[count].value >= ranked.front().value * (1 - breadth.close_call)) {
    ++count;
  }
  return count;
}

std::vector<Candidate> Lookahead::rank(const Situation& situation, const Breadth& breadth,
                                       std::size_t wanted) {
  breadth_ = breadth;
  work_limit_ = work() + breadth.work;
  std::vector<Candidate> ranked = compare(situation, 0, breadth.candidates, wanted == 1);
  search_finalists(situation, ranked);
  return ranked;
}

std::uint64_t Lookahead::work() const {
  std::uint64_t sum = 0;
  for (const Situation& child : children_) sum += child.work();
  return sum;
}

double Lookahead::static_value(const Situation& situation) {
  if (situation.won()) return 1;
  risks_.draw(situation);
  return evaluate(features_of(situation, risks_), weights_);
}

std::vector<Candidate> Lookahead::shortlist(const Situation& situation, int count) {
  constexpr double promise_weight = 0.15;
  const Knowledge& knowledge = situation.knowledge();
  risks_.draw(situation);
  std::vector<Candidate> best;
  // Cells out of the frontier's reach differ mainly in their number of neighbours.
  unsigned remote_kinds = 0;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.status(spot) != Status::undecided) return;
    const bool full = best.size() == static_cast<std::size_t>(count);
    const double safety = 1 - risks_.hazard(spot);
    if (full && !best.back().dead && safety * (1 + promise_weight) < best.back().value) return;
    if (risks_.is_interior(spot)) {
      const int neighbours = std::popcount(knowledge.around(spot, Status::undecided));
      if (risks_.interior_around(spot) == static_cast<float>(neighbours)) {
        if ((remote_kinds >> neighbours & 1U) != 0) return;
        remote_kinds |= 1U << neighbours;
      }
    }
    const NumberForecast forecast = forecast_number(situation, risks_, spot);
    const double promise = promise_of(situation.odds(), spot, forecast);
    insert_in_order(best, {spot, safety * (1 + promise_weight * promise), risks_.sunk_risk(spot),
                           forecast.questions == 0});
    if (full) best.pop_back();
  });
  return best;
}

std::vector<Candidate> Lookahead::compare(const Situation& situation, int depth, int count,
                                          bool prune) {
  std::vector<Candidate> ranked;
  double ceiling = 0;
  for (Candidate candidate : shortlist(situation, count)) {
    const bool has_best = !ranked.empty() && !ranked.front().dead;
    if (work() > work_limit_ && (depth == 0 || has_best)) break;
    const double margin = depth == 0 ? breadth_.close_call : 0;
    const double to_beat = prune && has_best ? ranked.front().value * (1 - margin) : 0;
    if (weigh(situation, depth, to_beat, ceiling, candidate)) insert_in_order(ranked, candidate);
  }
  return ranked;
}

// Gives up on a guess that would stay below `to_beat` even if its remaining outcomes were all worth
// `ceiling`, an estimate of the best outcome that the guesses so far have raised.
bool Lookahead::weigh(const Situation& situation, int depth, double to_beat, double& ceiling,
                      Candidate& candidate) {
  constexpr double headroom = 1.17;
  const double safety = situation.safety(candidate.spot);
  Situation& child = children_[depth];
  Outcomes outcomes(situation, candidate.spot, child, breadth_.negligible);
  double sum = 0;
  double best_outcome = 0;
  const double relief = 1 / (1 - candidate.sunk_risk);
  while (true) {
    if (sum + outcomes.chance_left() * std::max(best_outcome, ceiling * relief) < to_beat) {
      return false;
    }
    if (!outcomes.next()) break;
    const double value = static_value(child);
    sum += outcomes.chance() * value;
    best_outcome = std::max(best_outcome, value);
    candidate.dead = outcomes.chance() > safety * (1 - rounding);
  }
  if (outcomes.failed() || !(sum > 0)) return false;
  const double seen = safety - outcomes.chance_left();
  candidate.value = sum * safety / seen;
  ceiling = std::max({ceiling, best_outcome / relief, headroom * sum / seen / relief});
  return true;
}

void Lookahead::search_finalists(const Situation& situation, std::vector<Candidate>& ranked) {
  const std::size_t count = count_contenders(ranked, breadth_);
  if (count < 2 || breadth_.safe_reach >= 1) return;
  std::vector<Candidate> finalists;
  for (std::size_t index = 0; index < count; ++index) {
    Candidate finalist = ranked[index];
    finalist.value = deep_value_after(situation, finalist.spot, 0, 1);
    if (work() > work_limit_ || finalist.value < 0) return;
    insert_in_order(finalists, finalist);
  }
  std::copy(finalists.begin(), finalists.end(), ranked.begin());
}

// Negative if an outcome cannot be counted.
double Lookahead::deep_value_after(const Situation& situation, Spot spot, int depth, double reach) {
  Situation& child = children_[depth];
  Outcomes outcomes(situation, spot, child, breadth_.negligible / reach);
  double sum = 0;
  while (outcomes.next()) {
    sum += outcomes.chance() * deep_value(child, depth + 1, reach * outcomes.chance());
  }
  if (outcomes.failed()) return -1;
  const double safety = situation.safety(spot);
  return sum * safety / (safety - outcomes.chance_left());
}

double Lookahead::deep_value(const Situation& situation, int depth, double reach) {
  const double estimate = static_value(situation);
  if (situation.won() || depth == most_depth || reach < breadth_.safe_reach ||
      work() > work_limit_) {
    return estimate;
  }
  if (const auto safe = most_telling_safe_cell(situation, risks_)) {
    const double value = deep_value_after(situation, *safe, depth, reach);
    return value < 0 ? estimate : value;
  }
  if (reach < breadth_.stuck_reach) return estimate;
  const std::vector<Candidate> replies = compare(situation, depth, breadth_.replies, true);
  return replies.empty() ? estimate : replies.front().value;
}

}  // namespace gridsolve::mines::policy
