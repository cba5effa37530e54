#include "io/reports/analysis.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace gridsolve::io {
namespace {

using Json = nlohmann::ordered_json;

Json cell_json(Cell cell) {
  return Json::array({cell.row + 1, cell.column + 1});
}

Json move_json(const mines::Move& move) {
  Json object{
      {"row", move.cell.row + 1}, {"column", move.cell.column + 1}, {"safety", move.safety}};
  object["progress"] = move.progress ? Json(*move.progress) : Json();
  if (move.win_probability) object["win_probability"] = *move.win_probability;
  object["reason"] = move.reason;
  return object;
}

template <class Item, class Convert>
Json list_json(const std::vector<Item>& items, Convert convert) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(convert(item));
  return list;
}

Json proof_json(const mines::Proof& proof) {
  Json object{{"cell", cell_json(proof.cell)},
              {"is_mine", proof.is_mine},
              {"clues", list_json(proof.clues, cell_json)},
              {"uses_mine_count", proof.uses_mine_count},
              {"text", proof.text}};
  if (!proof.groups.empty()) object["groups"] = groups_json(proof.groups);
  return object;
}

Json step_json(const mines::ProofStep& step) {
  return {{"text", step.text},
          {"numbers", list_json(step.numbers, cell_json)},
          {"safe", list_json(step.safe, cell_json)},
          {"mines", list_json(step.mines, cell_json)},
          {"uses_mine_count", step.uses_mine_count}};
}

Json next_move_json(const mines::NextMove& next) {
  return {{"cell", cell_json(next.cell)},
          {"steps", list_json(next.steps, step_json)},
          {"groups", groups_json(next.groups)}};
}

Json probability_rows(const mines::Position& position, const mines::Analysis& analysis) {
  Json rows = Json::array();
  for (std::size_t index = 0; index < analysis.mine_probability.size(); ++index) {
    if (index % position.columns == 0) rows.push_back(Json::array());
    const double probability = analysis.mine_probability[index];
    rows.back().push_back(std::isnan(probability) ? Json() : Json(probability));
  }
  return rows;
}

}  // namespace

Json groups_json(const std::vector<mines::CellGroup>& groups) {
  Json object = Json::object();
  for (const mines::CellGroup& group : groups)
    object[group.name] = list_json(group.cells, cell_json);
  return object;
}

Json analysis_json(const mines::Position& position, const mines::Analysis& analysis,
                   const mines::AnalysisOptions& options) {
  Json object;
  object["mine_probability"] = probability_rows(position, analysis);
  object["safe"] = list_json(analysis.safe, cell_json);
  object["mines"] = list_json(analysis.mines, cell_json);
  object["wrong_flags"] = list_json(analysis.wrong_flags, cell_json);
  object["exact"] = analysis.exact;
  if (analysis.density) object["density"] = *analysis.density;
  object["best_move"] = analysis.moves.empty() ? Json() : move_json(analysis.moves.front());
  object["moves"] = list_json(analysis.moves, move_json);
  if (!analysis.fifty_fifty.empty())
    object["fifty_fifty"] = list_json(analysis.fifty_fifty, cell_json);
  if (options.next_move)
    object["next_move"] = analysis.next_move ? next_move_json(*analysis.next_move) : Json();
  if (options.explain) {
    object["all_proved"] = analysis.all_proved;
    object["proofs"] = list_json(analysis.proofs, proof_json);
  }
  return object;
}

}  // namespace gridsolve::io
