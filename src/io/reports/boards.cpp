#include "io/reports/boards.hpp"

#include <nlohmann/json.hpp>

#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

using Json = nlohmann::ordered_json;

Json start_json(Cell start) {
  return Json::array({start.row + 1, start.column + 1});
}

}  // namespace

std::string_view difficulty_name(mines::Difficulty difficulty) {
  return difficulty_names.at(static_cast<std::size_t>(difficulty)).first;
}

Json board_json(const mines::Board& board) {
  const std::string text = board_bytes(board);
  Lines lines(text);
  if (board.start) static_cast<void>(lines.next());
  Json rows = Json::array();
  while (const auto line = lines.next()) rows.push_back(line->text);
  return {{"start", board.start ? start_json(*board.start) : Json()}, {"rows", std::move(rows)}};
}

Json solution_json(const mines::Solution& solution) {
  Json object{{"no_guess", solution.no_guess},
              {"needs_mine_count", solution.needs_mine_count},
              {"difficulty", difficulty_name(solution.difficulty)},
              {"three_bv", solution.three_bv},
              {"start", start_json(solution.start)}};
  if (solution.stuck_position) {
    object["stuck_position"] = position_text(*solution.stuck_position);
    object["exact"] = solution.exact;
  }
  return object;
}

}  // namespace gridsolve::io
