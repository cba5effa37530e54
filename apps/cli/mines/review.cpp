#include "cli/mines/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/mines/analyze_text.hpp"
#include "io/mines/files.hpp"
#include "io/reports/analysis.hpp"

namespace gridsolve::cli {
namespace {

// Far more than play needs, yet a player that opens cells all over cannot hold up the judge.
constexpr std::uint64_t review_budget = 5'000'000;

// Fills in the easiest safe cell and its proof. False if the search was cut short.
bool find_safe_cell(Review& review) {
  const mines::Analysis analysis = mines::analyze(
      review.position,
      {.move_count = 0, .budget = review_budget, .count_from = 1, .next_move = true});
  if (!analysis.next_move) return analysis.exact;
  review.safe_cell = analysis.next_move->cell;
  for (const mines::ProofStep& step : analysis.next_move->steps) review.proof.push_back(step.text);
  review.groups = analysis.next_move->groups;
  return true;
}

}  // namespace

Review review_loss(const mines::Position& position, Cell start) {
  Review review{position};
  review.position.mine_count.reset();
  const auto closed = std::count_if(position.tiles.begin(), position.tiles.end(),
                                    [](mines::Tile tile) { return !mines::is_open(tile); });
  if (closed == position.mine_count) {
    review.finding = "every safe cell was open";
    return review;
  }
  bool searched_all = true;
  if (mines::is_open(position.at(start))) {
    find_safe_cell(review);
  } else {
    review.safe_cell = start;
    review.proof = {"The judge named this cell as safe."};
  }
  if (!review.safe_cell) {
    review.position = position;
    searched_all = find_safe_cell(review);
  }
  if (const auto cell = review.safe_cell) {
    review.finding =
        fmt::format("row {}, column {} was safe{}{}", cell->row + 1, cell->column + 1,
                    position.at(*cell) == mines::Tile::flagged ? ", though flagged" : "",
                    review.position.mine_count ? ", for a player who knows the mine count" : "");
  } else {
    review.finding = searched_all ? "no cell was certain to be safe, so a guess was forced"
                                  : "no safe cell was found within the work budget";
  }
  return review;
}

std::string review_text(const Review& review) {
  std::string text =
      fmt::format("{}In this position, {}.\n", io::position_text(review.position), review.finding);
  for (const std::string& step : review.proof) text += fmt::format("  {}\n", step);
  if (review.groups.empty()) return text;
  const std::string board = groups_board(review.position, review.groups, {});
  return text + (board.empty() ? "  " + groups_legend(review.groups) + '\n' : '\n' + board);
}

void add_review(nlohmann::ordered_json& object, const Review& review) {
  object["position"] = io::position_text(review.position);
  if (!review.safe_cell) return;
  object["safe_cell"] = {review.safe_cell->row + 1, review.safe_cell->column + 1};
  object["proof"] = review.proof;
  if (!review.groups.empty()) object["groups"] = io::groups_json(review.groups);
}

}  // namespace gridsolve::cli
