// Prints a hash of every bit of each solver's answers to seeded problems. Two platforms agree if
// this program prints the same on both.
#include <array>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "gridsolve/ctc.hpp"
#include "gridsolve/maps.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"
#include "gridsolve/mines/simulate.hpp"
#include "gridsolve/series.hpp"

namespace gridsolve {
namespace {

/// Prints its line when it ends.
class Fingerprint {
 public:
  explicit Fingerprint(const char* name) : name_(name) {}
  ~Fingerprint() { std::printf("%016" PRIx64 " %s\n", hash_, name_); }

  template <class... Values>
  void add(const Values&... values) {
    (mix(values), ...);
  }

 private:
  void mix(double value) { hash_ = Random(hash_, std::bit_cast<std::uint64_t>(value)).next(); }
  void mix(std::integral auto value) { mix(static_cast<double>(value)); }
  void mix(Cell cell) { add(cell.row, cell.column); }
  void mix(const Circle& circle) { add(circle.x, circle.y, circle.radius, circle.radius_squared); }
  void mix(const Sphere& sphere) { add(sphere.x, sphere.y, sphere.z, sphere.radius); }
  void mix(const Route& route) { add(std::get<double>(route.total), route.cells); }
  void mix(const Match& match) { add(match.start, match.distance); }
  void mix(const mines::Proof& proof) { add(proof.cell, proof.clues, proof.text); }
  void mix(const mines::Move& move) {
    add(move.cell, move.safety, move.win_probability.value_or(-1), move.reason);
  }
  void mix(const std::ranges::range auto& values) {
    for (const auto& value : values) mix(value);
  }

  const char* name_;
  std::uint64_t hash_ = 0;
};

template <class T = double>
std::vector<T> noise(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(random.unit() - 0.7);
  return values;
}

std::vector<std::uint8_t> mostly_free(std::size_t count) {
  Random random(1);
  std::vector<std::uint8_t> cells(count);
  for (std::uint8_t& cell : cells) cell = random.below(300) == 0 ? 0 : 1;
  return cells;
}

void circles_and_maps() {
  constexpr std::size_t side = 400;
  const auto cells = mostly_free(side * side);
  const GridView mask = grid_view(cells.data(), side, side);
  Fingerprint circles("circles");
  for (const CircleModel model : {CircleModel::corner, CircleModel::exact})
    circles.add(pack_circles(mask, {40}, {.model = model}));
  const CircleOptions oblong{.model = CircleModel::pixel, .pixel_size = {0.3, 0.7}};
  circles.add(clearance_peaks(mask, {40}, oblong));

  Fingerprint maps("maps");
  std::vector<double> map(cells.size());
  signed_distance_map(mask, map, oblong);
  maps.add(map);
  local_thickness(mask, map, oblong);
  maps.add(map, summarize_thickness(map).deviation);
}

void spheres() {
  constexpr VolumeShape shape{40, 50, 70};
  const auto cells = mostly_free(shape.cells());
  const VolumeView mask = volume_view(cells.data(), shape);
  const SphereOptions oblong{.model = CircleModel::pixel, .voxel_size = {0.3, 0.7, 1.1}};
  std::vector<float> map(cells.size());
  distance_map(mask, map, oblong);
  Fingerprint("spheres").add(largest_sphere(mask).value_or(Sphere{}), map,
                             clearance_peaks(mask, {20}, oblong));
}

template <class T>
void routes(const char* name) {
  const auto values = noise<T>(std::size_t{300} * 250, 2);
  const GridView matrix = grid_view(values.data(), 300, 250);
  Fingerprint print(name);
  for (const RouteMode mode :
       {RouteMode::manhattan, RouteMode::dtw, RouteMode::monotonic, RouteMode::seam})
    print.add(best_route(matrix, {.mode = mode}));
  for (const StepPattern steps : {StepPattern::symmetric2, StepPattern::asymmetric_p2})
    print.add(best_route(matrix, {.mode = RouteMode::dtw, .steps = steps}));
  for (const Metric metric : {Metric::euclidean, Metric::cityblock, Metric::cosine})
    print.add(dtw(grid_view(values.data(), 300, 13), grid_view(&values[5000], 200, 13), metric));
  const CtcAlignment speech = ctc_align(matrix, std::array<std::int64_t, 5>{3, 3, 9, 1, 4});
  print.add(speech.total, speech.labels, speech.scores);
}

void series() {
  const auto values = noise(20'000, 3);
  std::vector<GridView> xs(30);
  for (std::size_t i = 0; i < xs.size(); ++i) xs[i] = grid_view(&values[500 * i], 100 + i % 3, 1);
  Fingerprint print("series");
  std::vector<double> distances(xs.size() * xs.size());
  dtw_matrix(xs, distances);
  print.add(distances);
  distances.resize(3 * xs.size());
  std::vector<std::int64_t> indices(distances.size());
  dtw_nearest(xs, xs, 3, distances, indices, {.band = 10});
  print.add(distances, indices,
            dtw_search(xs[1], grid_view(values.data(), values.size(), 1), {5, 8}));
}

void minesweeper() {
  Fingerprint boards("boards");
  Fingerprint odds("odds");
  Fingerprint proofs("proofs");
  Fingerprint moves("moves");
  for (const mines::Board& board : mines::generate({.count = 30})) {
    boards.add(board.mines);
    mines::Game game(board);
    game.open(board.start.value_or(Cell{}));
    const mines::Analysis analysis = analyze(game.position(), {.explain = true});
    odds.add(analysis.mine_probability);
    proofs.add(analysis.proofs);
    // Lone numbers prove little, so the moves are guesses.
    mines::Game stuck(board);
    for (const Cell cell : {Cell{0, 0}, Cell{5, 9}, Cell{15, 20}}) {
      if (!board.is_mine(cell)) stuck.open(cell);
    }
    moves.add(best_moves(stuck.position(), {.count = 5}));
  }
  Fingerprint games("games");
  for (const auto effort : {mines::Effort::fast, mines::Effort::standard, mines::Effort::max}) {
    const mines::Simulation played = mines::simulate({.count = 200}, {effort});
    games.add(played.wins, played.guesses);
  }
}

}  // namespace
}  // namespace gridsolve

int main() try {
  gridsolve::circles_and_maps();
  gridsolve::spheres();
  gridsolve::routes<float>("routes in floats");
  gridsolve::routes<double>("routes in doubles");
  gridsolve::series();
  gridsolve::minesweeper();
} catch (const std::exception& failure) {
  std::puts(failure.what());
  return 1;
}
