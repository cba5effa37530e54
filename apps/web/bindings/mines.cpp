#include <fmt/format.h>

#include <utility>

#include "call.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"
#include "gridsolve/mines/solve.hpp"
#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "io/mines/screenshot.hpp"
#include "io/reports/analysis.hpp"

namespace gridsolve::web {
namespace {

using namespace mines;

/// The page's character for each value of `Tile`.
constexpr std::string_view tile_characters = "012345678HF";

/// A fifth of the command's, which could outgrow the module's memory.
constexpr std::uint64_t analysis_budget = 20'000'000;

Json position_json(const Position& position) {
  std::string tiles;
  for (const Tile tile : position.tiles) tiles += tile_characters[static_cast<std::size_t>(tile)];
  return {{"rows", position.rows},
          {"columns", position.columns},
          {"mine_count", position.mine_count ? Json(*position.mine_count) : Json()},
          {"tiles", std::move(tiles)}};
}

Position position_of(const Json& json) {
  Position position{json.at("rows"), json.at("columns"), {}, {}};
  if (!json.at("mine_count").is_null()) position.mine_count = json.at("mine_count").get<int>();
  for (const char character : json.at("tiles").get<std::string>()) {
    position.tiles.push_back(static_cast<Tile>(tile_characters.find(character)));
  }
  return position;
}

std::string board_id(const Board& board) {
  std::string id = io::board_bytes(board, io::MinesFormat::tatham);
  id.pop_back();
  return id;
}

Board board_of(std::string_view id) {
  io::Input input = io::Input::from_memory(id);
  io::Doubts doubts;
  return io::read_boards(input, doubts, io::MinesFormat::tatham).at(0);
}

Level level_of(const Request& request) {
  return {request.get<int>("rows"), request.get<int>("columns"), request.get<int>("mines")};
}

Board deal(const Request& request) {
  const Level level = level_of(request);
  const Cell start{request.parameters.at("start").at(0), request.parameters.at("start").at(1)};
  const auto seed = request.get<std::uint64_t>("seed");
  const auto kind = request.get<std::string>("kind");
  if (kind == "luck") {
    Game game(level, seed);
    game.open(start);
    return game.board();
  }
  GenerateOptions options{.level = level, .seed = seed, .start = start};
  for (const auto& [name, difficulty] : io::difficulty_names) {
    if (kind == name) options.difficulty = difficulty;
  }
  return generate(options, request.execution).at(0);
}

void make_move(Game& game, const Json& move) {
  const auto action = move.at(0).get<std::string>();
  const Cell cell{move.at(1), move.at(2)};
  if (action == "open") {
    game.open(cell);
  } else if (action == "flag") {
    game.toggle_flag(cell);
  } else {
    game.chord(cell);
  }
}

std::vector<std::size_t> mine_numbers(const Board& board) {
  std::vector<std::size_t> numbers;
  for (std::size_t cell = 0; cell < board.mines.size(); ++cell) {
    if (board.mines[cell] != 0) numbers.push_back(cell);
  }
  return numbers;
}

void check_size(int rows, int columns, int most) {
  if (rows <= most && columns <= most) return;
  throw Error(fmt::format("this is {0}x{1}, but the page shows at most {2}x{2}; use the command",
                          columns, rows, most));
}

/// A board that the page can start on: one without a first click gets its best.
Json known_board_json(Board board, const Execution& execution) {
  const Solution solution = solve(board, execution);
  board.start = solution.start;
  return {{"board", board_id(board)},
          {"rows", board.rows},
          {"columns", board.columns},
          {"mines", mine_numbers(board).size()},
          {"start", {solution.start.row, solution.start.column}},
          {"no_guess", solution.no_guess}};
}

Json screenshot_json(const PictureReading& reading, int most) {
  check_size(reading.position.rows, reading.position.columns, most);
  Json shot = io::reading_json(reading);
  const auto [left, top, width, height] = reading.places;
  shot["places"] = {{"left", left}, {"top", top}, {"width", width}, {"height", height}};
  return {{"position", position_json(reading.position)}, {"screenshot", std::move(shot)}};
}

}  // namespace

Reply mines_levels(const Request& /*request*/) {
  Json levels = Json::array();
  for (const auto& [name, level] : io::level_names) {
    levels.push_back(
        {{"name", name}, {"rows", level.rows}, {"columns", level.columns}, {"mines", level.mines}});
  }
  return {{{"levels", std::move(levels)}}};
}

Reply mines_check(const Request& request) {
  const bool is_random = request.get<std::string>("kind") == "luck";
  const Game refuses_a_crowded_board(level_of(request), 0,
                                     is_random ? Rules::classic : Rules::modern);
  return {Json::object()};
}

Reply mines_deal(const Request& request) {
  return {{{"board", board_id(deal(request))}}};
}

Reply mines_play(const Request& request) {
  Game game(board_of(request.get<std::string>("board")));
  const Json& moves = request.parameters.at("moves");
  // A chord can open safe cells before it meets a mine, and the player had not seen those.
  Position before_last_move = game.position();
  for (const Json& move : moves) {
    if (&move == &moves.back()) before_last_move = game.position();
    make_move(game, move);
  }
  Json table = {{"position", position_json(game.position())}, {"state", "playing"}};
  if (game.state() == GameState::playing) return {table};
  table["mines"] = mine_numbers(game.board());
  if (const auto exploded = game.exploded()) {
    table["state"] = "lost";
    table["exploded"] = exploded->row * game.board().columns + exploded->column;
    table["before_loss"] = position_json(before_last_move);
  } else {
    table["state"] = "won";
    table["three_bv"] = solve(game.board()).three_bv;
  }
  return {table};
}

Reply mines_read(const Request& request) {
  io::Input input = request.open(0);
  io::Doubts doubts;
  const int most = request.get<int>("max_side");
  if (io::is_screenshot(input)) {
    Json result = screenshot_json(io::read_screenshot(input, doubts).reading, most);
    result["doubts"] = doubts_json(doubts);
    return {std::move(result)};
  }
  const io::MinesFile file = io::read_mines_file(input, doubts);
  if (file.position) {
    check_size(file.position->rows, file.position->columns, most);
    return {{{"position", position_json(*file.position)}, {"doubts", doubts_json(doubts)}}};
  }
  const Board& board = file.boards.at(0);
  check_size(board.rows, board.columns, most);
  if (file.boards.size() > 1) {
    doubts.warn("boards", fmt::format("this is the first of its {} boards", file.boards.size()));
  }
  return {{{"board", known_board_json(board, request.execution)}, {"doubts", doubts_json(doubts)}}};
}

Reply mines_analyze(const Request& request) {
  const Position position = position_of(request.parameters.at("position"));
  std::vector<Cell> unsure;
  for (const int cell : request.parameters.value("unsure", std::vector<int>())) {
    unsure.push_back({cell / position.columns, cell % position.columns});
  }
  const AnalysisOptions options{.trust_flags = request.get<bool>("trust_flags"),
                                .explain = request.get<bool>("explain"),
                                .budget = analysis_budget,
                                .count_from = 1,
                                .next_move = request.get<bool>("next_move"),
                                .cut = io::parse_cut(request.find<std::string>("cut").value_or("")),
                                .mines_left = request.find<int>("mines_left"),
                                .unsure = std::move(unsure)};
  try {
    const Analysis analysis = analyze(position, options, request.execution);
    return {{{"json", io::analysis_json(position, analysis, options).dump() + '\n'}}};
  } catch (const ImpossiblePosition& conflict) {
    Json clues = Json::array();
    for (const Cell clue : conflict.clues) clues.push_back({clue.row + 1, clue.column + 1});
    return {{{"conflict", conflict.what()},
             {"clues", std::move(clues)},
             {"fits_if_cut", conflict.fits_if_cut}}};
  }
}

}  // namespace gridsolve::web
