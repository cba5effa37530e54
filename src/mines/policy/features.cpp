#include "mines/policy/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <initializer_list>

#include "mines/policy/prospect.hpp"

namespace gridsolve::mines::policy {
namespace {

constexpr int most_examined = 10;
constexpr float worst_hazard = 0.5F;
constexpr std::array<float, 2> promise_weights{0.08F, 0.25F};

/// Writes the features in order. Their factors only bring typical values near 1.
class Describer {
 public:
  Describer(const Situation& situation, const Survey& survey, Features& features)
      : situation_(situation),
        census_(situation.census()),
        survey_(survey),
        features_(features),
        next_(features.values.data()) {}

  void describe() {
    features_.survival = survey_.totals().survival;
    add_size();
    add_fifty_fifties();
    add_components();
    add_safe_cells();
    const Safest safest = safest_frontier_cells();
    add_guesses(examine(safest));
    add_safest_box(safest);
  }

 private:
  struct Guess {
    float hazard;
    Spot spot;
  };
  struct Safest {
    std::array<Guess, most_examined + 1> guesses;
    int count = 0;
  };
  /// The next guess. A cell is living if it can show more than one number.
  struct Options {
    int living = 0;
    std::array<float, 4> hazards{worst_hazard, worst_hazard, worst_hazard, worst_hazard};
    float interior_hazard = worst_hazard;
    float dead_hazard = worst_hazard;
    /// The least of hazard minus promise, for each weight on promise.
    std::array<float, promise_weights.size()> costs{};
    Prospect first;
    float first_sunk_risk = 0;
  };

  void add(std::initializer_list<float> values) {
    next_ = std::copy(values.begin(), values.end(), next_);
  }
  static float flag(bool value) { return value ? 1 : 0; }

  void add_size();
  void add_fifty_fifties();
  void add_components();
  void add_safe_cells();
  void add_guesses(const Options& options);
  void add_safest_box(const Safest& safest);
  [[nodiscard]] Safest safest_frontier_cells() const;
  [[nodiscard]] Options examine(const Safest& safest) const;
  [[nodiscard]] float exposure_of(const Component& component) const;

  const Situation& situation_;
  const Census& census_;
  const Survey& survey_;
  Features& features_;
  float* next_;
  bool stuck_ = false;
};

void Describer::add_size() {
  const auto cells = static_cast<float>(situation_.knowledge().undecided_count());
  const auto interior = static_cast<float>(census_.interior_count());
  const auto density = static_cast<float>(census_.interior().mine);
  float frontier_mines = 0;
  float frontier_variance = 0;
  for (const Census::Part& part : census_.parts()) {
    for (const Component::Member& member : part.component->members) {
      const float mine = survey_.doubt(member.spot);
      frontier_mines += mine;
      frontier_variance += mine * (1 - mine);
    }
  }
  const float mines = frontier_mines + density * interior;
  // Without a mine count there are no layouts to count, so a cell stands for a typical share.
  const float entropy = situation_.knowledge().mine_count()
                            ? std::max(0.0F, static_cast<float>(census_.log_layouts()))
                            : interior / 2 + frontier_variance;
  const float crowding = density * density * density * density;
  add({std::log(1 + cells), cells / 200, std::log(1 + interior), std::log(1 + mines),
       4 * mines / cells, 4 * density, std::log(1 + 10 * interior * crowding),
       2 * density * std::sqrt(interior) / 5, flag(interior == 0), 4 / (4 + interior),
       1 / (1 + density * interior), std::log(1 + entropy), 2 / (1 + entropy),
       std::sqrt(static_cast<float>(census_.interior_mines_variance())), (cells - interior) / 20,
       frontier_mines / 8, frontier_variance / 4});
}

void Describer::add_fifty_fifties() {
  const Survey::Totals& totals = survey_.totals();
  add({2 * totals.frontier_pair_risk, 8 * totals.interior_pair_risk,
       4 * totals.frontier_square_risk, 16 * totals.interior_square_risk, 4 * totals.largest_risk,
       flag(survey_.free_guess().has_value()), std::log(1 + totals.openings),
       4 * totals.best_interior_opening, totals.interior_rim / 40});
}

// How much of a component can still be seen from cells that are not part of it.
float Describer::exposure_of(const Component& component) const {
  constexpr float plenty = 24;
  constexpr float per_safe_cell = 3;
  const Knowledge& knowledge = situation_.knowledge();
  float exposure = 0;
  for (const Component::Member& member : component.members) {
    exposure += survey_.interior_around(member.spot);
    if (!situation_.safe_cells().empty()) {
      exposure += per_safe_cell * std::popcount(knowledge.around(member.spot, Status::safe));
    }
    if (exposure >= plenty) break;
  }
  return exposure;
}

void Describer::add_components() {
  constexpr std::array<float, 4> exposure_steps{0.5F, 4.5F, 10.5F, 23.5F};
  std::array<float, exposure_steps.size() + 1> hazards{};
  float enclosed_entropy = 0;
  float enclosed_doubt = 0;
  float enclosed_free_counts = 0;
  float exposed_fixed_counts = 0;
  for (const Census::Part& part : census_.parts()) {
    const Component& component = *part.component;
    float least_hazard = 1;
    for (const Component::Box& box : component.boxes) {
      least_hazard =
          std::min(least_hazard, survey_.hazard(component.members[box.first_member].spot));
    }
    const float exposure = exposure_of(component);
    const auto step = std::lower_bound(exposure_steps.begin(), exposure_steps.end(), exposure);
    hazards[step - exposure_steps.begin()] += least_hazard;
    if (exposure > 0) {
      exposed_fixed_counts += flag(component.ends.size() == 1) * 4 / (4 + exposure);
      continue;
    }
    // Only the mine count will ever tell more about an enclosed component.
    enclosed_free_counts += flag(component.ends.size() > 1);
    for (int extra = 0; extra < static_cast<int>(component.ends.size()); ++extra) {
      const double layouts = component.ends[extra].layouts;
      if (layouts < 2) continue;
      const auto chance = static_cast<float>(layouts * census_.layout_chance(part, extra));
      enclosed_entropy += chance * static_cast<float>(std::log(layouts));
      enclosed_doubt += chance * least_hazard;
    }
  }
  for (const float hazard : hazards) add({3 * hazard});
  add({static_cast<float>(census_.parts().size()) / 2, enclosed_entropy, 4 * enclosed_doubt,
       enclosed_free_counts, exposed_fixed_counts});
}

void Describer::add_safe_cells() {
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
    const Prospect prospect = prospect_of(situation_, survey_, spot);
    if (prospect.questions == 0) continue;
    const auto inside = static_cast<float>(prospect.interior_questions);
    const auto outside = static_cast<float>(prospect.questions) - inside;
    none_clears *= 1 - prospect.all_safe;
    none_fills *= 1 - prospect.all_mines;
    best_clear = std::max(best_clear, prospect.all_safe);
    variance += prospect.variance;
    interior += inside;
    frontier += outside;
    interior_gain += prospect.all_safe * inside;
    frontier_gain += (prospect.all_safe + prospect.all_mines) * outside;
    fewest_questions = std::min(fewest_questions, inside + outside);
    if (++living == enough_living) break;
  }
  stuck_ = living == 0;
  if (stuck_) {
    add({1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0});
    return;
  }
  add({0, flag(living == 1), flag(living == 2), std::log(living), none_clears, none_fills,
       best_clear, std::log(1 + variance), std::log(1 + interior), std::log(1 + frontier),
       std::log(1 + interior_gain), std::log(1 + frontier_gain), 1 / fewest_questions});
}

Describer::Safest Describer::safest_frontier_cells() const {
  const auto before = [](Guess a, Guess b) {
    constexpr float same_hazard = 1e-5F;
    return std::abs(a.hazard - b.hazard) > same_hazard ? a.hazard < b.hazard : a.spot < b.spot;
  };
  Safest safest;
  for (const Census::Part& part : census_.parts()) {
    for (const Component::Member& member : part.component->members) {
      const Guess guess{survey_.hazard(member.spot), member.spot};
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

Describer::Options Describer::examine(const Safest& safest) const {
  Options options;
  if (census_.interior_count() > 0) {
    options.interior_hazard = static_cast<float>(census_.interior().mine);
  }
  const float interior_promise =
      survey_.totals().best_interior_opening / (1.001F - options.interior_hazard);
  for (std::size_t index = 0; index < promise_weights.size(); ++index) {
    options.costs[index] = options.interior_hazard - promise_weights[index] * interior_promise;
  }
  const int wanted = situation_.safe_cells().size() > 2 && !stuck_ ? 2 : 6;
  for (int rank = 0; rank < safest.count && options.living < wanted; ++rank) {
    const Guess guess = safest.guesses[rank];
    const Prospect prospect = prospect_of(situation_, survey_, guess.spot);
    if (prospect.questions == 0) {
      options.dead_hazard = std::min(options.dead_hazard, guess.hazard);
      continue;
    }
    if (options.living == 0) {
      options.first = prospect;
      options.first_sunk_risk = survey_.sunk_risk(guess.spot);
    }
    if (options.living < static_cast<int>(options.hazards.size())) {
      options.hazards[options.living] = std::min(worst_hazard, guess.hazard);
    }
    ++options.living;
    for (std::size_t index = 0; index < promise_weights.size(); ++index) {
      const float cost = guess.hazard - promise_weights[index] * prospect.promise();
      options.costs[index] = std::min(options.costs[index], cost);
    }
  }
  return options;
}

// A guess that is due now and one that may never be needed get separate features.
void Describer::add_guesses(const Options& options) {
  const bool any_living = options.living > 0 || census_.interior_count() > 0;
  const float least = any_living ? std::min(options.hazards[0], options.interior_hazard) : 0;
  if (stuck_) features_.survival *= 1 - least;
  const float now = flag(stuck_);
  const float later = 1 - now;
  add({flag(any_living), 5 * least * now, 5 * least * later, 4 * options.dead_hazard,
       4 * options.first_sunk_risk});
  for (const float hazard : options.hazards) add({5 * std::min(hazard - least, 0.2F) * now});
  add({5 * std::min(options.hazards[1], options.interior_hazard) * later,
       5 * (options.interior_hazard - least) * now});
  for (const float cost : options.costs)
    add({8 * (cost - least) * now, 8 * (cost - least) * later});
  const Prospect& first = options.first;
  add({first.all_safe * now, first.all_mines * now, first.variance * now,
       static_cast<float>(first.interior_questions) / 4 * now,
       static_cast<float>(first.questions) / 4 * now});
}

// A guess that survives makes the other cells of its box likelier to be mines.
void Describer::add_safest_box(const Safest& safest) {
  if (!stuck_ || safest.count == 0) return add({0, 0, 0});
  const Census::Place place = census_.place(safest.guesses[0].spot);
  const Census::BoxOdds& odds = census_.odds(*place.part, place.member->box);
  const auto size = static_cast<float>(place.part->component->boxes[place.member->box].size);
  add({flag(size == 1), size / 4, size > 1 ? 2 * static_cast<float>(odds.split / odds.safe) : 0});
}

}  // namespace

Features features_of(const Situation& situation, const Survey& survey) {
  Features features;
  Describer(situation, survey, features).describe();
  return features;
}

}  // namespace gridsolve::mines::policy
