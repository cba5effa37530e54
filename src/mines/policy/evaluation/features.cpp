#include "mines/policy/evaluation/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/exponentials.hpp"
#include "mines/policy/evaluation/number_forecast.hpp"

namespace gridsolve::mines::policy {
namespace {

constexpr int most_examined = 10;
constexpr float worst_hazard = 0.5F;
constexpr std::array<float, 2> promise_weights{0.08F, 0.25F};

/// The factors in the formulas only bring typical values near 1. A feature that is not written is
/// 0.
class FeatureWriter {
 public:
  FeatureWriter(const Situation& situation, const RiskMap& risks, Features& features)
      : situation_(situation), odds_(situation.odds()), risks_(risks), features_(features) {}

  void write() {
    features_.survival = risks_.totals().survival;
    add_size();
    add_fifty_fifties();
    add_components();
    add_safe_cells();
    const Safest safest = safest_frontier_cells();
    add_guesses(examine(safest));
    add_safest_group(safest);
  }

 private:
  struct RankedCell {
    float hazard;
    Spot spot;
  };
  struct Safest {
    std::array<RankedCell, most_examined + 1> guesses;
    int count = 0;
  };
  /// The next guess. A cell is living if it can show more than one number.
  struct NextGuess {
    int living = 0;
    std::array<float, 4> hazards{worst_hazard, worst_hazard, worst_hazard, worst_hazard};
    float interior_hazard = worst_hazard;
    float dead_hazard = worst_hazard;
    /// The least of hazard minus promise, for each weight on promise.
    std::array<float, promise_weights.size()> costs{};
    NumberForecast first;
    float first_sunk_risk = 0;
  };

  void set(int feature, float value) { features_.values[feature] = value; }
  static float flag(bool value) { return value ? 1 : 0; }

  void add_size();
  void add_fifty_fifties();
  void add_components();
  void add_safe_cells();
  void add_guesses(const NextGuess& next);
  void add_safest_group(const Safest& safest);
  [[nodiscard]] Safest safest_frontier_cells() const;
  [[nodiscard]] NextGuess examine(const Safest& safest) const;
  [[nodiscard]] float exposure_of(const LayoutGraph& graph) const;

  const Situation& situation_;
  const SituationOdds& odds_;
  const RiskMap& risks_;
  Features& features_;
  bool stuck_ = false;
};

void FeatureWriter::add_size() {
  const auto cells = static_cast<float>(situation_.knowledge().undecided_count());
  const auto interior = static_cast<float>(odds_.interior_count());
  const auto density = static_cast<float>(odds_.interior().mine);
  float frontier_mines = 0;
  float frontier_variance = 0;
  for (const SituationOdds::Part& part : odds_.parts()) {
    for (const LayoutGraph::Member& member : part.graph->members) {
      const float mine = risks_.mine_chance(member.spot);
      frontier_mines += mine;
      frontier_variance += mine * (1 - mine);
    }
  }
  const float mines = frontier_mines + density * interior;
  // Without a mine count there are no layouts to count, so a cell stands for a typical share.
  const float entropy = situation_.knowledge().mine_count()
                            ? std::max(0.0F, static_cast<float>(odds_.log_layouts()))
                            : interior / 2 + frontier_variance;
  const float crowding = density * density * density * density;
  set(feature::log_undecided, portable::log(1 + cells));
  set(feature::undecided, cells / 200);
  set(feature::log_interior, portable::log(1 + interior));
  set(feature::log_mines_left, portable::log(1 + mines));
  set(feature::density, 4 * mines / cells);
  set(feature::interior_density, 4 * density);
  set(feature::interior_crowding, portable::log(1 + 10 * interior * crowding));
  set(feature::interior_rim_mines, 2 * density * std::sqrt(interior) / 5);
  set(feature::no_interior, flag(interior == 0));
  set(feature::little_interior, 4 / (4 + interior));
  set(feature::few_interior_mines, 1 / (1 + density * interior));
  set(feature::log_entropy, portable::log(1 + entropy));
  set(feature::little_entropy, 2 / (1 + entropy));
  set(feature::interior_mines_deviation,
      std::sqrt(static_cast<float>(odds_.interior_mines_variance())));
  set(feature::frontier_cells, (cells - interior) / 20);
  set(feature::frontier_mines, frontier_mines / 8);
  set(feature::frontier_variance, frontier_variance / 4);
}

void FeatureWriter::add_fifty_fifties() {
  const RiskMap::Totals& totals = risks_.totals();
  set(feature::frontier_pair_risk, 2 * totals.frontier_pair_risk);
  set(feature::interior_pair_risk, 8 * totals.interior_pair_risk);
  set(feature::frontier_square_risk, 4 * totals.frontier_square_risk);
  set(feature::interior_square_risk, 16 * totals.interior_square_risk);
  set(feature::largest_risk, 4 * totals.largest_risk);
  set(feature::has_free_guess, flag(risks_.free_guess().has_value()));
  set(feature::log_openings, portable::log(1 + totals.openings));
  set(feature::best_interior_opening, 4 * totals.best_interior_opening);
  set(feature::interior_rim, totals.interior_rim / 40);
}

// How much of a component can still be seen from cells that are not part of it.
float FeatureWriter::exposure_of(const LayoutGraph& graph) const {
  constexpr float plenty = 24;
  constexpr float per_safe_cell = 3;
  const Knowledge& knowledge = situation_.knowledge();
  float exposure = 0;
  for (const LayoutGraph::Member& member : graph.members) {
    exposure += risks_.interior_around(member.spot);
    if (!situation_.safe_cells().empty()) {
      exposure += per_safe_cell * std::popcount(knowledge.around(member.spot, Status::safe));
    }
    if (exposure >= plenty) break;
  }
  return exposure;
}

void FeatureWriter::add_components() {
  constexpr std::array<float, 4> exposure_steps{0.5F, 4.5F, 10.5F, 23.5F};
  std::array<float, exposure_steps.size() + 1> hazards{};
  float enclosed_entropy = 0;
  float enclosed_hazard = 0;
  float enclosed_free_counts = 0;
  float exposed_fixed_counts = 0;
  for (const SituationOdds::Part& part : odds_.parts()) {
    const LayoutGraph& graph = *part.graph;
    float least_hazard = 1;
    for (const LayoutGraph::Group& group : graph.groups) {
      least_hazard = std::min(least_hazard, risks_.hazard(graph.members[group.first_member].spot));
    }
    const float exposure = exposure_of(graph);
    const auto step = std::lower_bound(exposure_steps.begin(), exposure_steps.end(), exposure);
    hazards[step - exposure_steps.begin()] += least_hazard;
    if (exposure > 0) {
      exposed_fixed_counts += flag(graph.ends.size() == 1) * 4 / (4 + exposure);
      continue;
    }
    // Only the mine count will ever tell more about an enclosed component.
    enclosed_free_counts += flag(graph.ends.size() > 1);
    for (int extra = 0; extra < static_cast<int>(graph.ends.size()); ++extra) {
      const double layouts = graph.ends[extra].layouts;
      if (layouts < 2) continue;
      const auto chance = static_cast<float>(layouts * odds_.layout_chance(part, extra));
      enclosed_entropy += chance * static_cast<float>(portable::log(layouts));
      enclosed_hazard += chance * least_hazard;
    }
  }
  int next = feature::hazard_enclosed;
  for (const float hazard : hazards) set(next++, 3 * hazard);
  set(feature::components, static_cast<float>(odds_.parts().size()) / 2);
  set(feature::enclosed_entropy, enclosed_entropy);
  set(feature::enclosed_hazard, 4 * enclosed_hazard);
  set(feature::enclosed_free_counts, enclosed_free_counts);
  set(feature::exposed_fixed_counts, exposed_fixed_counts);
}

void FeatureWriter::add_safe_cells() {
  constexpr float enough_living = 8;
  float living = 0;
  float none_clears = 1;
  float none_fills = 1;
  float best_clear = 0;
  float variance = 0;
  float interior = 0;
  float frontier = 0;
  float interior_gain = 0;
  float frontier_gain = 0;
  float fewest_questions = neighbour_count;
  for (const Spot spot : situation_.safe_cells()) {
    if (situation_.knowledge().around(spot, Status::undecided) == 0) continue;
    const NumberForecast forecast = forecast_number(situation_, risks_, spot);
    if (forecast.questions == 0) continue;
    const auto inside = static_cast<float>(forecast.interior_questions);
    const auto outside = static_cast<float>(forecast.questions) - inside;
    none_clears *= 1 - forecast.all_safe;
    none_fills *= 1 - forecast.all_mines;
    best_clear = std::max(best_clear, forecast.all_safe);
    variance += forecast.variance;
    interior += inside;
    frontier += outside;
    interior_gain += forecast.all_safe * inside;
    frontier_gain += (forecast.all_safe + forecast.all_mines) * outside;
    fewest_questions = std::min(fewest_questions, inside + outside);
    if (++living == enough_living) break;
  }
  stuck_ = living == 0;
  set(feature::stuck, flag(stuck_));
  set(feature::one_living, flag(living == 1));
  set(feature::two_living, flag(living == 2));
  set(feature::none_clears, none_clears);
  set(feature::none_fills, none_fills);
  if (stuck_) return;
  set(feature::log_living, portable::log(living));
  set(feature::best_clear, best_clear);
  set(feature::log_number_variance, portable::log(1 + variance));
  set(feature::log_interior_questions, portable::log(1 + interior));
  set(feature::log_frontier_questions, portable::log(1 + frontier));
  set(feature::log_interior_gain, portable::log(1 + interior_gain));
  set(feature::log_frontier_gain, portable::log(1 + frontier_gain));
  set(feature::few_questions, 1 / fewest_questions);
}

FeatureWriter::Safest FeatureWriter::safest_frontier_cells() const {
  const auto before = [](RankedCell a, RankedCell b) {
    constexpr float same_hazard = 1e-5F;
    return std::abs(a.hazard - b.hazard) > same_hazard ? a.hazard < b.hazard : a.spot < b.spot;
  };
  Safest safest;
  for (const SituationOdds::Part& part : odds_.parts()) {
    for (const LayoutGraph::Member& member : part.graph->members) {
      const RankedCell guess{risks_.hazard(member.spot), member.spot};
      int at = safest.count;
      for (; at > 0 && before(guess, safest.guesses[at - 1]); --at) {
        safest.guesses[at] = safest.guesses[at - 1];
      }
      safest.guesses[at] = guess;
      safest.count = std::min(safest.count + 1, most_examined);
    }
  }
  return safest;
}

FeatureWriter::NextGuess FeatureWriter::examine(const Safest& safest) const {
  NextGuess next;
  if (odds_.interior_count() > 0) {
    next.interior_hazard = static_cast<float>(odds_.interior().mine);
  }
  const float interior_promise =
      risks_.totals().best_interior_opening / (1.001F - next.interior_hazard);
  for (std::size_t index = 0; index < promise_weights.size(); ++index) {
    next.costs[index] = next.interior_hazard - promise_weights[index] * interior_promise;
  }
  const int wanted = situation_.safe_cells().size() > 2 && !stuck_ ? 2 : 6;
  for (int rank = 0; rank < safest.count && next.living < wanted; ++rank) {
    const RankedCell guess = safest.guesses[rank];
    const NumberForecast forecast = forecast_number(situation_, risks_, guess.spot);
    if (forecast.questions == 0) {
      next.dead_hazard = std::min(next.dead_hazard, guess.hazard);
      continue;
    }
    if (next.living == 0) {
      next.first = forecast;
      next.first_sunk_risk = risks_.sunk_risk(guess.spot);
    }
    if (next.living < static_cast<int>(next.hazards.size())) {
      next.hazards[next.living] = std::min(worst_hazard, guess.hazard);
    }
    ++next.living;
    for (std::size_t index = 0; index < promise_weights.size(); ++index) {
      const float cost = guess.hazard - promise_weights[index] * forecast.promise();
      next.costs[index] = std::min(next.costs[index], cost);
    }
  }
  return next;
}

// A guess that is due now and one that may never be needed get separate features.
void FeatureWriter::add_guesses(const NextGuess& next) {
  const bool any_living = next.living > 0 || odds_.interior_count() > 0;
  const float least = any_living ? std::min(next.hazards[0], next.interior_hazard) : 0;
  if (stuck_) features_.survival *= 1 - least;
  const float now = flag(stuck_);
  const float later = 1 - now;
  set(feature::has_living_guess, flag(any_living));
  set(feature::least_hazard_now, 5 * least * now);
  set(feature::least_hazard_later, 5 * least * later);
  set(feature::dead_hazard, 4 * next.dead_hazard);
  set(feature::guess_sunk_risk, 4 * next.first_sunk_risk);
  int gap = feature::first_gap_now;
  for (const float hazard : next.hazards) set(gap++, 5 * std::min(hazard - least, 0.2F) * now);
  set(feature::second_hazard_later, 5 * std::min(next.hazards[1], next.interior_hazard) * later);
  set(feature::interior_gap_now, 5 * (next.interior_hazard - least) * now);
  set(feature::cautious_cost_now, 8 * (next.costs[0] - least) * now);
  set(feature::cautious_cost_later, 8 * (next.costs[0] - least) * later);
  set(feature::bold_cost_now, 8 * (next.costs[1] - least) * now);
  set(feature::bold_cost_later, 8 * (next.costs[1] - least) * later);
  const NumberForecast& first = next.first;
  set(feature::guess_clears_now, first.all_safe * now);
  set(feature::guess_fills_now, first.all_mines * now);
  set(feature::guess_variance_now, first.variance * now);
  set(feature::guess_interior_questions_now,
      static_cast<float>(first.interior_questions) / 4 * now);
  set(feature::guess_questions_now, static_cast<float>(first.questions) / 4 * now);
}

// A guess that survives makes the other cells of its group likelier to be mines.
void FeatureWriter::add_safest_group(const Safest& safest) {
  if (!stuck_ || safest.count == 0) return;
  const SituationOdds::Place place = odds_.place(safest.guesses[0].spot);
  const SituationOdds::GroupOdds& chances = odds_.of(*place.part, place.member->group);
  const auto size = static_cast<float>(place.part->graph->groups[place.member->group].size);
  set(feature::safest_is_alone, flag(size == 1));
  set(feature::safest_group_size, size / 4);
  set(feature::safest_partner_risk,
      size > 1 ? 2 * static_cast<float>(chances.split / chances.safe) : 0);
}

}  // namespace

Features features_of(const Situation& situation, const RiskMap& risks) {
  Features features;
  FeatureWriter(situation, risks, features).write();
  return features;
}

}  // namespace gridsolve::mines::policy
