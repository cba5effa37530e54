#include <gridsolve/circle.hpp>
#include <gridsolve/error.hpp>
#include <gridsolve/mines/analysis.hpp>
#include <gridsolve/mines/game.hpp>
#include <gridsolve/mines/generate.hpp>
#include <gridsolve/mines/simulate.hpp>
#include <gridsolve/mines/solve.hpp>
#include <gridsolve/route.hpp>

#include <cstdio>
#include <cstdlib>
#include <source_location>

namespace gs = gridsolve;
namespace mines = gridsolve::mines;

namespace {

void expect(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "line %u does not hold\n", static_cast<unsigned>(place.line()));
  std::exit(1);
}

template <class Exception, class Call>
bool throws(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Exception&) {
    return true;
  }
  return false;
}

void use_circles() {
  const std::uint8_t cells[] = {1, 1, 0, 2, 2, 2, 1, 1, 0, 2, 2, 2, 0, 0, 0, 2, 2, 2};
  const gs::GridView grid{cells, gs::ElementType::uint8, 3, 6, 6, 1};
  const auto [x, y, radius, radius_squared] = *gs::largest_circle(grid);
  expect(x == 1 && y == 1 && radius == 1 && radius_squared == 1);
  const gs::CircleOptions pixel{gs::CircleModel::pixel, gs::Border::blocked, {2, 2}, {1, {}}};
  expect(gs::largest_circle(grid, pixel) == gs::Circle{4, 1, 4, 16});
  expect(gs::largest_circle(grid, {.model = gs::CircleModel::exact})->radius > 1.49);
  expect(gs::pack_circles(grid, {2}).size() == 2);
  expect(gs::pack_circles(grid, {.min_radius = 1.0}).size() == 2);
  expect(gs::circles_by_label(grid).at(1) == gs::RegionCircles{2, {{4, 1, 1, 1}}});
  expect(gs::circles_by_component(grid, {}, gs::Packing{1, {}}).size() == 2);

  const auto [rows, columns] = gs::distance_map_shape(grid, gs::CircleModel::corner);
  expect(rows == 4 && columns == 7);
  std::vector<double> doubles(rows * columns);
  std::vector<float> floats(rows * columns);
  gs::distance_map(grid, doubles.data());
  gs::distance_map(grid, floats.data(), pixel);
  expect(doubles[8] == 1 && floats[10] == 4);
  gs::distance_map_by_label(grid, doubles.data(), pixel);
  gs::distance_map_by_label(grid, floats.data());
  expect(doubles[10] == 4 && floats[8] == 1);

  gs::BitMask bits(0, 2);
  bits.reserve_rows(2);
  *bits.append_rows(2) = 3;
  bits.set_free(1, 0);
  expect(bits.is_free(1, 0) && bits.words_per_row() == 1 && !gs::largest_circle(bits));
  bits.row(1)[0] = 3;
  expect(
      throws<gs::NoAnswer>([&] { return gs::largest_circle(bits, {.border = gs::Border::open}); }));
  expect(throws<gs::Error>([] { gs::check_mask_size(gs::max_mask_side + 1, 1); }));
}

void use_routes() {
  const int values[] = {1, 5, 2, 1};
  const gs::GridView matrix = gs::grid_view(values, 2, 2);
  const auto [total, cells, durations] = gs::best_route(matrix);
  expect(std::get<std::int64_t>(total) == 7 && cells[1] == gs::Cell{0, 1} && durations.empty());
  const gs::RouteOptions by_place{
      gs::RouteMode::dtw, true, {gs::Origin::up}, false, 2, std::size_t{1}, false, false, 1 << 20};
  expect(std::get<std::int64_t>(gs::best_route(matrix, by_place, {2}).total) == 3);
  gs::RouteOptions options{.mode = gs::RouteMode::monotonic, .band = 1};
  expect(options.band == std::size_t{1});
  expect(gs::best_routes({matrix, matrix}, options).at(1).durations.size() == 2);
  options.band.reset();
  expect(throws<gs::NoRoute>([&] { return gs::best_route(gs::grid_view(values, 1, 4), options); }));
  expect(gs::best_route(matrix, {.mode = gs::RouteMode::seam}).cells[1] == gs::Cell{1, 1});

  const double a[] = {0, 2, 4};
  const double b[] = {0, 4};
  const auto cost = [&](gs::Metric metric) {
    return std::get<double>(gs::dtw(gs::grid_view(a, 3, 1), gs::grid_view(b, 2, 1), metric).total);
  };
  expect(cost(gs::Metric::euclidean) == 2 && cost(gs::Metric::sqeuclidean) == 4);
  expect(cost(gs::Metric::cityblock) == 2 && static_cast<int>(gs::Metric::cosine) == 3);
}

void use_mines() {
  const mines::Tile hidden = mines::Tile::hidden;
  const mines::Position position{1, 5, 1, {hidden, mines::number_tile(1), hidden, hidden, hidden}};
  const mines::AnalysisOptions options{false, 0.2, true, 2, mines::Effort::fast, 1000000, 1};
  const mines::Analysis analysis = mines::analyze(position, options, {1});
  expect(analysis.safe == std::vector<gs::Cell>{{0, 3}, {0, 4}} && analysis.mines.empty());
  expect(analysis.mine_probability[0] == 0.5 && analysis.exact && !analysis.density);
  expect(analysis.all_proved && analysis.proofs.at(0).uses_mine_count);
  expect(analysis.best_move()->safety == 1 && analysis.wrong_flags.empty());
  expect(mines::best_moves(position, {mines::Effort::max, 1, false, 0.2}).size() == 1);
  expect(throws<mines::ImpossiblePosition>(
      [&] { return mines::analyze({1, 2, 1, {hidden, mines::number_tile(2)}}); }));

  const auto boards = mines::generate({mines::beginner, 7, 2, 0, gs::Cell{4, 4}, false, true, {}});
  const mines::Solution solution = mines::solve(boards.at(1));
  expect(solution.no_guess && !solution.needs_mine_count && solution.start == gs::Cell{4, 4});
  mines::Game game(boards[0]);
  game.open(*boards[0].start);
  while (game.state() == mines::GameState::playing) {
    game.open(mines::best_moves(game.position()).front().cell);
  }
  expect(game.state() == mines::GameState::won && !game.exploded());
  mines::Game dealt(mines::expert, 1, mines::Rules::modern, 3);
  expect(dealt.toggle_flag({0, 0}).size() == 1 && dealt.open({8, 8}).size() >= 9);
  expect(dealt.chord({8, 8}).empty() && mines::number_of(dealt.position().at({8, 8})) == 0);

  expect(mines::simulate_boards(boards, {mines::Effort::fast}).wins == 2);
  const mines::Simulation played = mines::simulate({.level = mines::beginner, .count = 50});
  expect(played.games == 50 && played.ci95().first < played.win_rate());
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): one that escapes fails the test.
  expect(!gs::version().empty() && !gs::instruction_set().empty());
  use_circles();
  use_routes();
  use_mines();
}
