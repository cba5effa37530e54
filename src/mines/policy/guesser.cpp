#include "mines/policy/guesser.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

namespace gridsolve::mines::policy {
namespace {

// Weighing every cell exactly takes longer than finding the best.
constexpr std::int64_t ranking_work_factor = 8;

bool is_untouched(const Knowledge& knowledge) {
  return knowledge.undecided_count() == knowledge.grid().rows() * knowledge.grid().columns();
}

bool is_plain_fifty_fifty(const Guess& guess) {
  return guess.motive == Motive::fifty_fifty && guess.safety < 0.5 + rounding;
}

// Among equally safe cells, one with few undecided neighbours is likeliest to open some.
std::vector<Guess> rank_by_safety(const Knowledge& knowledge, const Odds& odds, std::size_t count) {
  std::vector<double> mine_chances(knowledge.grid().size(), odds.interior_probability);
  for (const CellOdds& cell : odds.frontier) mine_chances[cell.spot] = cell.mine_probability;
  std::vector<std::tuple<float, int, Spot>> order;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.status(spot) != Status::undecided || knowledge.is_unseen(spot)) return;
    const int neighbours = std::popcount(knowledge.around(spot, Status::undecided));
    order.emplace_back(mine_chances[spot], neighbours > 0 ? neighbours : neighbour_count, spot);
  });
  count = std::min(count, order.size());
  std::partial_sort(order.begin(), order.begin() + count, order.end());
  const Motive motive =
      is_untouched(knowledge) && !knowledge.crop() ? Motive::corner : Motive::safest;
  std::vector<Guess> ranked;
  for (std::size_t index = 0; index < count; ++index) {
    const Spot spot = std::get<2>(order[index]);
    ranked.push_back({motive, {spot}, 1 - mine_chances[spot]});
  }
  return ranked;
}

}  // namespace

bool Guesser::load(const Knowledge& knowledge) {
  // The look-ahead plays the game on, and so needs all of the board.
  if (knowledge.crop() || situation_.load(knowledge, density_) != Counted::done) return false;
  const Knowledge& settled = situation_.knowledge();
  const int known_safe = settled.grid().rows() * settled.grid().columns() -
                         settled.undecided_count() - static_cast<int>(settled.mines().size());
  limits_ = known_safe <= opening_cells ? for_opening(usual_limits_) : usual_limits_;
  return true;
}

Guess Guesser::choose(const Knowledge& knowledge) {
  if (const auto guess = choose_counted(knowledge)) return *guess;
  return rank_by_safety(knowledge, counter_.count(knowledge, density_), 1).front();
}

std::optional<Guess> Guesser::choose_counted(const Knowledge& knowledge) {
  if (!load(knowledge)) return std::nullopt;
  // The engine misses a safe cell only when it runs out of budget.
  if (!situation_.safe_cells().empty()) return guess_at(situation_.safe_cells()[0], Motive::safe);
  if (situation_.won()) return std::nullopt;
  risks_.draw(situation_);
  if (list_enclosed_layouts(situation_, limits_.exact.layouts, layouts_)) {
    if (const auto guess = search_layouts(Motive::enclosed)) return guess;
  }
  if (list_all_layouts(situation_, limits_.exact.layouts, layouts_)) {
    if (const auto guess = search_layouts(Motive::endgame)) return guess;
  }
  if (const auto spot = risks_.free_guess()) return guess_at(*spot, Motive::fifty_fifty);
  return is_untouched(situation_.knowledge()) ? std::nullopt : look_ahead();
}

std::optional<Guess> Guesser::look_ahead() {
  std::vector<Candidate> ranked = lookahead_.rank(situation_, limits_.breadth);
  if (ranked.empty()) return std::nullopt;
  ranked.resize(std::max<std::size_t>(1, count_contenders(ranked, limits_.breadth)));
  const Candidate best = play_off(ranked);
  return Guess{Motive::lookahead, best, situation_.safety(best.spot)};
}

Candidate Guesser::play_off(const std::vector<Candidate>& contenders) {
  Candidate best = contenders.front();
  if (contenders.size() == 1 || !list_all_layouts(situation_, limits_.playoff.layouts, layouts_)) {
    return best;
  }
  endgame_.begin(layouts_, limits_.playoff.work, limits_.playoff_width);
  int most_wins = -1;
  for (const Candidate& contender : contenders) {
    const auto wins = endgame_.wins_after(layouts_.cell_at(contender.spot), most_wins);
    if (!wins) break;
    if (*wins <= most_wins) continue;
    most_wins = *wins;
    best = contender;
  }
  return best;
}

std::optional<Guess> Guesser::search_layouts(Motive motive) {
  endgame_.begin(layouts_, limits_.exact.work);
  const auto choice = endgame_.best_guess();
  if (!choice) return std::nullopt;
  Guess guess = guess_at(layouts_.spots[choice->cell], motive);
  // Among equally good moves, a 50/50 is the one that a person can check.
  const std::optional<Spot> free = risks_.free_guess();
  if (free && std::binary_search(layouts_.spots.begin(), layouts_.spots.end(), *free) &&
      endgame_.wins_after(layouts_.cell_at(*free), choice->wins - 1) == choice->wins) {
    guess = guess_at(*free, Motive::fifty_fifty);
  }
  if (layouts_.spots.size() == static_cast<std::size_t>(situation_.knowledge().undecided_count()) &&
      situation_.knowledge().mine_count()) {
    guess.win_probability = choice->wins / static_cast<double>(layouts_.mines.size());
  }
  return guess;
}

std::vector<Guess> Guesser::rank(const Knowledge& knowledge, const Odds& odds, std::size_t count) {
  const std::optional<Guess> best = choose_counted(knowledge);
  if (!best) return rank_by_safety(knowledge, odds, count);
  std::vector<Guess> ranked{*best};
  const auto append = [&](const Guess& guess) {
    const auto same = std::find_if(ranked.begin(), ranked.end(), [&](const Guess& listed) {
      return listed.candidate.spot == guess.candidate.spot;
    });
    if (same == ranked.end()) {
      if (ranked.size() < count) ranked.push_back(guess);
    } else if (!same->win_probability) {
      same->win_probability = guess.win_probability;
    }
  };
  // After a search that ran out of budget, exact values could contradict the first move.
  const Motive motive = ranked.front().motive;
  if (best->win_probability || motive == Motive::enclosed || is_plain_fifty_fifty(*best)) {
    for (const Guess& guess : rank_exactly()) append(guess);
  }
  if (ranked.size() < count && motive != Motive::safe) {
    for (const Candidate& candidate : lookahead_.rank(situation_, limits_.breadth, count)) {
      append({Motive::lookahead, candidate, situation_.safety(candidate.spot)});
    }
  }
  if (ranked.size() < count) {
    for (const Guess& guess : rank_by_safety(knowledge, odds, count)) append(guess);
  }
  return ranked;
}

std::vector<Guess> Guesser::rank_exactly() {
  if (!list_all_layouts(situation_, limits_.exact.layouts, layouts_)) return {};
  endgame_.begin(layouts_, limits_.exact.work * ranking_work_factor);
  std::vector<Guess> ranked;
  for (int cell = 0; cell < static_cast<int>(layouts_.spots.size()); ++cell) {
    const auto wins = endgame_.wins_after(cell);
    if (!wins) return {};
    ranked.push_back(guess_at(layouts_.spots[cell], Motive::endgame));
    ranked.back().win_probability = *wins / static_cast<double>(layouts_.mines.size());
  }
  std::sort(ranked.begin(), ranked.end(), [](const Guess& a, const Guess& b) {
    return std::pair(-*a.win_probability, a.candidate.spot) <
           std::pair(-*b.win_probability, b.candidate.spot);
  });
  return ranked;
}

std::optional<double> Guesser::win_probability(const Knowledge& knowledge, Spot safe) {
  if (knowledge.undecided_count() == 0 && !knowledge.crop()) return 1;
  if (knowledge.undecided_count() > most_listed_cells || !load(knowledge) ||
      !list_all_layouts(situation_, limits_.exact.layouts, layouts_)) {
    return std::nullopt;
  }
  endgame_.begin(layouts_, limits_.exact.work * ranking_work_factor);
  const auto wins = endgame_.wins_after(layouts_.cell_at(safe));
  if (!wins) return std::nullopt;
  return *wins / static_cast<double>(layouts_.mines.size());
}

Guess Guesser::guess_at(Spot spot, Motive motive) const {
  return {motive, {spot}, situation_.safety(spot)};
}

}  // namespace gridsolve::mines::policy
