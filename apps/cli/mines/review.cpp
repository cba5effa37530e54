#include "cli/mines/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "gridsolve/mines/analysis.hpp"
#include "io/mines/files.hpp"

namespace gridsolve::cli {
namespace {

// Far more than play needs, yet a player that opens cells all over cannot hold up the judge.
constexpr std::uint64_t review_budget = 5'000'000;

// Fills in the easiest safe cell and its proof. False if the search was cut short.
bool find_safe_cell(Review& review) {
  const mines::Analysis analysis =
      mines::analyze(review.position,
                     {.explain = true, .move_count = 0, .budget = review_budget, .count_from = 1});
  const auto& proofs = analysis.proofs;
  const auto safe = std::find_if(proofs.begin(), proofs.end(),
                                 [](const mines::Proof& proof) { return !proof.is_mine; });
  if (safe == proofs.end()) return analysis.exact && analysis.all_proved;
  review.safe_cell = safe->cell;
  for (auto step = proofs.begin(); step <= safe; ++step) {
    const bool needed = std::includes(safe->clues.begin(), safe->clues.end(), step->clues.begin(),
                                      step->clues.end());
    if (needed && (review.proof.empty() || review.proof.back() != step->text)) {
      review.proof.push_back(step->text);
    }
  }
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
  return text;
}

void add_review(nlohmann::ordered_json& object, const Review& review) {
  object["position"] = io::position_text(review.position);
  if (!review.safe_cell) return;
  object["safe_cell"] = {review.safe_cell->row + 1, review.safe_cell->column + 1};
  object["proof"] = review.proof;
}

}  // namespace gridsolve::cli
