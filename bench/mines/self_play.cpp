// Plays games with given weights and records lessons for bench_mines_fit.

#include <cstdio>
#include <exception>
#include <optional>

#include "gridsolve/mines/board.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/guesser.hpp"
#include "training/lessons.hpp"
#include "training/sampler.hpp"

namespace gridsolve::mines::policy::training {
namespace {

using Layout = std::vector<std::uint8_t>;

// A wide margin keeps the runners-up in the list, so that the fit sees what to avoid.
constexpr Breadth breadth{
    .candidates = 24, .negligible = 0.01, .close_call = 0.025, .work = 300'000};
constexpr EndgameLimit root_endgame{1'500, 150'000};
constexpr EndgameLimit trial_endgame{40, 5'000};
constexpr double exploration = 0.15;
// The same few openings come up again and again.
constexpr int bare_opening_cells = 4;
constexpr double opening_share = 0.3;

class Teacher {
 public:
  Teacher(const Weights& weights, std::uint64_t seed, std::ostream& file)
      : random_(seed), lookahead_(weights), file_(file) {}

  void play_game();
  [[nodiscard]] long lessons() const { return lessons_; }

 private:
  [[nodiscard]] bool start_game();
  [[nodiscard]] std::vector<Spot> choose_guesses();
  [[nodiscard]] std::optional<Endgame::Choice> solve(const Situation& situation,
                                                     EndgameLimit limit);
  void record(const std::vector<Spot>& guesses);
  void add_trials(const std::vector<Spot>& guesses, const Layout& layout);
  std::uint8_t add_snapshot(const Situation& situation);
  [[nodiscard]] std::optional<std::uint8_t> add_end_of_trial(const Knowledge& knowledge);

  Random random_;
  Sampler sampler_{random_};
  Lookahead lookahead_;
  std::ostream& file_;
  Deducer game_{1, 1};
  std::vector<Deducer> trials_{most_guesses, game_};
  Situation root_;
  Situation child_;
  RiskMap risks_;
  Layouts layouts_;
  Endgame endgame_;
  Lesson lesson_;
  /// By guess and number: the branch, if it has a safe cell.
  std::array<std::array<std::optional<std::uint8_t>, neighbour_count + 1>, most_guesses> branches_;
  long lessons_ = 0;
};

int number_at(const PaddedGrid& grid, const Layout& layout, Spot spot) {
  int number = 0;
  for (const int step : grid.steps()) number += layout[spot + step];
  return number;
}

/// Opens a cell and all that then prove safe, or stops early once `enough` says so.
template <class Enough>
void play_out(Deducer& deducer, const Layout& layout, Spot first, Enough enough) {
  for (std::optional<Spot> spot = first; spot && !enough(*spot); spot = deducer.next_safe()) {
    deducer.open(*spot, number_at(deducer.grid(), layout, *spot));
  }
}

bool never(Spot /*spot*/) {
  return false;
}

bool Teacher::start_game() {
  const std::uint32_t kind = random_.below(100);
  Level level = kind < 62 ? expert : kind < 80 ? intermediate : beginner;
  if (kind >= 95) {
    level.rows = 5 + static_cast<int>(random_.below(28));
    level.columns = 5 + static_cast<int>(random_.below(36));
    level.mines = static_cast<int>(level.rows * level.columns * (0.1 + 0.15 * random_.unit()));
  }
  game_ = Deducer(level.rows, level.columns, level.mines);
  const bool modern = random_.below(4) == 0;
  const int inset = level.rows * level.columns > 300 ? 3 : 2;
  const Spot start = game_.grid().spot(modern ? Cell{inset, inset} : Cell{});
  modern ? game_.open(start, 0) : game_.mark_safe(start);
  if (root_.load(game_, Counter::default_density) != Counted::done) return false;
  play_out(game_, sampler_.draw(root_), *game_.next_safe(), never);
  return true;
}

void Teacher::play_game() {
  if (!start_game()) return;
  while (game_.undecided_count() > 0 &&
         root_.load(game_, Counter::default_density) == Counted::done &&
         root_.safe_cells().empty() && !root_.won()) {
    const std::vector<Spot> guesses = choose_guesses();
    if (guesses.empty()) return;
    const int decided = game_.grid().rows() * game_.grid().columns() - game_.undecided_count();
    if (decided > bare_opening_cells || random_.unit() < opening_share) record(guesses);
    const bool explore = random_.unit() < exploration;
    const Spot guess = guesses[explore ? random_.below(guesses.size()) : 0];
    // Every other mine is forgiven, so that more games reach their end.
    Layout layout = sampler_.draw(root_);
    if (layout[guess] != 0 && random_.below(2) == 0) return;
    while (layout[guess] != 0) layout = sampler_.draw(root_);
    play_out(game_, layout, guess, never);
  }
}

std::optional<Endgame::Choice> Teacher::solve(const Situation& situation, EndgameLimit limit) {
  if (!list_all_layouts(situation, limit.layouts, layouts_)) return std::nullopt;
  endgame_.begin(layouts_, limit.work);
  return endgame_.best_guess();
}

std::vector<Spot> Teacher::choose_guesses() {
  lesson_ = {};
  if (const auto choice = solve(root_, root_endgame)) {
    lesson_.exact_value = static_cast<float>(choice->wins) / layouts_.mines.size();
    return {layouts_.spots[choice->cell]};
  }
  risks_.draw(root_);
  if (const auto spot = risks_.free_guess()) return {*spot};
  if (list_enclosed_layouts(root_, root_endgame.layouts, layouts_)) {
    endgame_.begin(layouts_, root_endgame.work);
    if (const auto choice = endgame_.best_guess()) return {layouts_.spots[choice->cell]};
  }
  std::vector<Spot> guesses;
  for (const Candidate& candidate : lookahead_.rank(root_, breadth)) {
    if (guesses.empty() || !candidate.dead) guesses.push_back(candidate.spot);
  }
  if (guesses.size() > most_guesses) {
    constexpr int last = most_guesses - 1;
    guesses[last] = guesses[last + random_.below(guesses.size() - last)];
    guesses.resize(most_guesses);
  }
  return guesses;
}

std::uint8_t Teacher::add_snapshot(const Situation& situation) {
  if (situation.won()) {
    lesson_.snapshots.emplace_back();
  } else {
    risks_.draw(situation);
    lesson_.snapshots.push_back(Snapshot::of(features_of(situation, risks_)));
  }
  return static_cast<std::uint8_t>(lesson_.snapshots.size() - 1);
}

void Teacher::record(const std::vector<Spot>& guesses) {
  add_snapshot(root_);
  branches_ = {};
  for (std::size_t guess = 0; guess < guesses.size() && lesson_.exact_value < 0; ++guess) {
    const std::size_t first = lesson_.branches.size();
    Outcomes outcomes(root_, guesses[guess], child_, breadth.negligible);
    while (outcomes.next()) {
      if (!child_.safe_cells().empty())
        branches_[guess][outcomes.number()] = lesson_.branches.size();
      lesson_.branches.push_back({static_cast<float>(outcomes.chance()),
                                  static_cast<std::uint8_t>(guess), add_snapshot(child_)});
    }
    if (outcomes.failed()) return;
    const double safety = root_.safety(guesses[guess]);
    for (std::size_t index = first; index < lesson_.branches.size(); ++index) {
      lesson_.branches[index].chance *= safety / (safety - outcomes.chance_left());
    }
  }
  for (int round = 0; round < layouts_per_lesson && lesson_.exact_value < 0; ++round) {
    add_trials(guesses, sampler_.draw(root_));
  }
  write_lesson(file_, lesson_);
  ++lessons_;
}

// All guesses meet the same layout, so that luck cancels between them.
void Teacher::add_trials(const std::vector<Spot>& guesses, const Layout& layout) {
  std::array<std::optional<std::uint8_t>, most_guesses> ends;
  std::array<bool, most_guesses> played_out{};
  for (std::size_t guess = 0; guess < guesses.size(); ++guess) {
    const Spot spot = guesses[guess];
    const auto branch = branches_[guess][number_at(game_.grid(), layout, spot)];
    if (layout[spot] != 0 || !branch) continue;
    // Two guesses that each prove the other safe end in the same position.
    const auto joins_earlier = [&](Spot opened) {
      for (std::size_t earlier = 0; earlier < guess; ++earlier) {
        if (opened == guesses[earlier] && played_out[earlier] &&
            trials_[earlier].status(spot) == Status::open) {
          ends[guess] = ends[earlier];
        }
      }
      return ends[guess].has_value();
    };
    trials_[guess] = game_;
    play_out(trials_[guess], layout, spot, joins_earlier);
    played_out[guess] = !ends[guess];
    if (!ends[guess]) ends[guess] = add_end_of_trial(trials_[guess]);
    if (ends[guess]) lesson_.trials.push_back({*branch, *ends[guess]});
  }
}

std::optional<std::uint8_t> Teacher::add_end_of_trial(const Knowledge& knowledge) {
  if (child_.load(knowledge, Counter::default_density) != Counted::done) return std::nullopt;
  const bool stuck = !child_.won() && child_.safe_cells().empty();
  const auto choice = stuck ? solve(child_, trial_endgame) : std::nullopt;
  if (!choice) return add_snapshot(child_);
  lesson_.snapshots.push_back({static_cast<float>(choice->wins) / layouts_.mines.size()});
  return lesson_.snapshots.size() - 1;
}

}  // namespace
}  // namespace gridsolve::mines::policy::training

int main(int count, char** arguments) try {
  using namespace gridsolve::mines::policy::training;
  if (count != 5) throw gridsolve::Error("usage: bench_mines_self_play WEIGHTS SEED LESSONS OUT");
  const auto weights = load_weights(arguments[1]);
  std::ofstream file(arguments[4], std::ios::binary);
  Teacher teacher(weights, std::stoull(arguments[2]), file);
  const long lessons = std::stol(arguments[3]);
  while (file && teacher.lessons() < lessons) teacher.play_game();
  if (!file.flush()) throw gridsolve::Error(std::string("cannot write ") + arguments[4]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
