#include <fmt/format.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>

#include "core/elements.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"
#include "gridsolve/mines/simulate.hpp"
#include "gridsolve/mines/solve.hpp"
#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

using namespace mines;

using CellPair = std::array<std::int64_t, 2>;
using LevelTriple = std::array<int, 3>;
using Threads = std::optional<std::int64_t>;

// What Python's arrays hold in place of `Tile::hidden` and `Tile::flagged`.
constexpr std::int8_t hidden_code = -1;
constexpr std::int8_t flagged_code = -2;

Level level_from(LevelTriple level) {
  return {level[0], level[1], level[2]};
}

Effort effort_from(std::string_view name) {
  return io::named(io::effort_names, name, "effort");
}
Rules rules_from(std::string_view name) {
  return io::named(io::rules_names, name, "rules");
}
nb::tuple level_named(std::string_view name) {
  const Level level = io::named(io::level_names, name, "level");
  return nb::make_tuple(level.rows, level.columns, level.mines);
}

std::optional<Cell> cell_from(std::optional<CellPair> cell) {
  return cell ? std::optional(Cell{(*cell)[0], (*cell)[1]}) : std::nullopt;
}

/// Converts each value of an int8 array, which the Python side has checked.
template <class Value, class Convert>
std::vector<Value> cells_from(const GridView& grid, const Convert& convert) {
  std::vector<Value> cells;
  cells.reserve(grid.rows * grid.columns);
  for (std::size_t row = 0; row < grid.rows; ++row) {
    for (std::size_t column = 0; column < grid.columns; ++column) {
      cells.push_back(convert(element_at<std::int8_t>(grid, row, column)));
    }
  }
  return cells;
}

Position position_from(nb::handle array, std::optional<int> mine_count) {
  const HeldGrid tiles(array);
  return {static_cast<int>(tiles.view.rows), static_cast<int>(tiles.view.columns), mine_count,
          cells_from<Tile>(tiles.view, [](std::int8_t code) {
            return code == hidden_code    ? Tile::hidden
                   : code == flagged_code ? Tile::flagged
                                          : number_tile(code);
          })};
}

Board board_from(nb::handle array, std::optional<CellPair> start) {
  const HeldGrid layout(array);
  return {static_cast<int>(layout.view.rows), static_cast<int>(layout.view.columns),
          cells_from<std::uint8_t>(layout.view, [](std::int8_t mine) { return mine != 0; }),
          cell_from(start)};
}

template <class Grid>
nb::tuple shape_of(const Grid& grid) {
  return nb::make_tuple(grid.rows, grid.columns);
}

nb::object tile_array(const Position& position) {
  std::vector<std::int8_t> codes(position.tiles.size());
  std::transform(position.tiles.begin(), position.tiles.end(), codes.begin(), [](Tile tile) {
    return is_open(tile)          ? static_cast<std::int8_t>(tile)
           : tile == Tile::hidden ? hidden_code
                                  : flagged_code;
  });
  return to_numpy(codes.data(), shape_of(position), "int8");
}

nb::object cell_tuple(Cell cell) {
  return nb::make_tuple(cell.row, cell.column);
}
nb::list cell_list(const std::vector<Cell>& cells) {
  return to_list(cells, cell_tuple);
}

nb::tuple board_fields(const Board& board) {
  return nb::make_tuple(to_numpy(board.mines.data(), shape_of(board), "bool"),
                        board.start ? cell_tuple(*board.start) : nb::none());
}

nb::tuple parse_position(std::string_view text) {
  io::Input input = io::Input::from_memory(text);
  io::Doubts doubts;
  const Position position = io::read_position(input, doubts);
  return nb::make_tuple(tile_array(position), position.mine_count, doubt_list(doubts));
}

nb::tuple parse_boards(std::string_view text) {
  io::Input input = io::Input::from_memory(text);
  io::Doubts doubts;
  const nb::list boards = to_list(io::read_boards(input, doubts), board_fields);
  return nb::make_tuple(boards, doubt_list(doubts));
}

nb::dict group_dict(const std::vector<CellGroup>& groups) {
  nb::dict cells;
  for (const CellGroup& group : groups) cells[group.name.c_str()] = cell_list(group.cells);
  return cells;
}

nb::object next_move_fields(const std::optional<NextMove>& next) {
  if (!next) return nb::none();
  const nb::list steps = to_list(next->steps, [](const ProofStep& step) {
    return nb::make_tuple(step.text, cell_list(step.numbers), cell_list(step.safe),
                          cell_list(step.mines), step.uses_mine_count);
  });
  return nb::make_tuple(cell_tuple(next->cell), steps, group_dict(next->groups));
}

Analysis analysis_of(const Position& position, const AnalysisOptions& options) {
  try {
    return analyze(position, options, interruptible({}));
  } catch (const ImpossiblePosition& conflict) {
    if (!conflict.fits_if_cut) throw;
    throw NoAnswer(fmt::format(
        "{}; if this is only a part of the board, name the sides where it goes on with cut=",
        conflict.what()));
  }
}

nb::tuple analyze_position(nb::handle tiles, std::optional<int> mine_count, bool trust_flags,
                           double density, bool explain, std::int64_t moves,
                           std::string_view effort, bool next_move, std::string_view cut,
                           std::optional<int> mines_left, const std::vector<CellPair>& unsure) {
  const Position position = position_from(tiles, mine_count);
  AnalysisOptions options{.trust_flags = trust_flags,
                          .density = density,
                          .explain = explain,
                          .move_count = at_least(0, moves, "moves"),
                          .effort = effort_from(effort),
                          .next_move = next_move,
                          .cut = io::parse_cut(cut),
                          .mines_left = mines_left};
  for (const auto& [row, column] : unsure) options.unsure.push_back({row, column});
  const Analysis analysis = without_gil([&] { return analysis_of(position, options); });
  return nb::make_tuple(
      to_numpy(analysis.mine_probability.data(), shape_of(position), "float64"),
      cell_list(analysis.safe), cell_list(analysis.mines), cell_list(analysis.wrong_flags),
      analysis.exact, analysis.density,
      to_list(analysis.moves,
              [](const Move& move) {
                return nb::make_tuple(move.cell.row, move.cell.column, move.safety,
                                      move.win_probability, move.reason, move.progress);
              }),
      to_list(analysis.proofs,
              [](const Proof& proof) {
                return nb::make_tuple(cell_tuple(proof.cell), proof.is_mine, cell_list(proof.clues),
                                      proof.uses_mine_count, proof.text, group_dict(proof.groups));
              }),
      next_move_fields(analysis.next_move), cell_list(analysis.fifty_fifty));
}

nb::list generate_boards(LevelTriple level, std::uint64_t seed, std::int64_t count,
                         std::optional<CellPair> start, bool uniform, bool without_count,
                         std::optional<std::string_view> difficulty, Threads threads) {
  GenerateOptions options{.level = level_from(level),
                          .seed = seed,
                          .count = at_least(1, count, "count"),
                          .start = cell_from(start),
                          .uniform = uniform,
                          .without_count = without_count};
  if (difficulty) options.difficulty = io::named(io::difficulty_names, *difficulty, "difficulty");
  return to_list(without_gil([&] { return generate(options, interruptible(threads)); }),
                 board_fields);
}

nb::tuple solve_board(nb::handle layout, std::optional<CellPair> start) {
  const Board board = board_from(layout, start);
  const Solution solution = without_gil([&] { return solve(board, interruptible({})); });
  return nb::make_tuple(
      solution.no_guess, solution.needs_mine_count,
      std::string(io::difficulty_names.at(static_cast<std::size_t>(solution.difficulty)).first),
      solution.three_bv,
      solution.stuck_position ? tile_array(*solution.stuck_position) : nb::none(), solution.exact);
}

nb::tuple simulate_games(LevelTriple level, std::string_view rules, std::uint64_t seed,
                         std::uint64_t first_game, std::uint64_t count,
                         std::optional<CellPair> start, std::string_view effort, Threads threads) {
  const RandomGames games{level_from(level), rules_from(rules), seed, first_game, count,
                          cell_from(start)};
  const PlayerOptions player{effort_from(effort)};
  const Simulation result =
      without_gil([&] { return simulate(games, player, interruptible(threads)); });
  const auto [low, high] = result.ci95();
  return nb::make_tuple(result.games, result.wins, result.win_rate(), nb::make_tuple(low, high),
                        result.guesses, result.seconds);
}

void bind_game(nb::module_& module) {
  const auto move = [](const std::vector<Cell>& (Game::*make)(Cell)) {
    return [make](Game& game, std::int64_t row, std::int64_t column) {
      return cell_list((game.*make)({row, column}));
    };
  };
  nb::class_<Game>(module, "Game")
      .def_static(
          "on_board",
          [](nb::handle layout, std::optional<CellPair> start) {
            return Game(board_from(layout, start));
          },
          nb::arg(), nb::arg().none())
      .def_static("random",
                  [](LevelTriple level, std::uint64_t seed, std::string_view rules) {
                    return Game(level_from(level), seed, rules_from(rules));
                  })
      .def("open", move(&Game::open))
      .def("flag", move(&Game::toggle_flag))
      .def("chord", move(&Game::chord))
      .def("state", [](const Game& game) { return static_cast<int>(game.state()); })
      .def("visible", [](const Game& game) { return tile_array(game.position()); })
      .def("mine_count", [](const Game& game) { return game.position().mine_count; })
      .def("board", [](const Game& game) { return board_fields(game.board()); });
}

}  // namespace

void bind_mines(nb::module_& module) {
  const nb::arg any;
  const auto maybe = nb::arg().none();
  module.attr("hidden") = hidden_code;
  module.attr("flagged") = flagged_code;
  module.attr("max_side") = max_side;
  module.def("level_named", level_named);
  module.def("parse_position", parse_position);
  module.def("parse_boards", parse_boards);
  module.def("analyze", analyze_position, any, maybe, any, any, any, any, any, any, any, maybe,
             any);
  module.def("generate", generate_boards, any, any, any, maybe, any, any, maybe, maybe);
  module.def("solve", solve_board, any, maybe);
  module.def("simulate", simulate_games, any, any, any, any, any, maybe, any, maybe);
  bind_game(module);
}

}  // namespace gridsolve::python
