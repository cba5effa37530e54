#include "mines/proofs/letters.hpp"

#include <fmt/format.h>

#include <set>
#include <string_view>

namespace gridsolve::mines {
namespace {

using GroupList = std::vector<const std::vector<Spot>*>;

/// In the order in which the text names them.
void list_groups(const Inference& inference, GroupList& groups) {
  for (const Inference& group : inference.groups) {
    list_groups(group, groups);
    groups.push_back(&group.cells);
  }
}

void list_groups(const Refutation& refutation, GroupList& groups) {
  for (const Inference& link : refutation.links) list_groups(link, groups);
  for (const Refutation& branch : refutation.cases) list_groups(branch, groups);
}

void list_groups(const Step& step, GroupList& groups) {
  if (step.direct) list_groups(*step.direct, groups);
  if (step.refutation) list_groups(*step.refutation, groups);
}

std::string letter(std::size_t piece) {
  // F, H, S and X have meanings on a board, and I and O look like numbers.
  constexpr std::string_view alphabet = "ABCDEGJKLMNPQRTUVWYZ";
  const std::string earlier = piece < alphabet.size() ? "" : letter(piece / alphabet.size() - 1);
  return earlier + alphabet[piece % alphabet.size()];
}

}  // namespace

Letters::Letters(const std::vector<const Step*>& steps) {
  GroupList groups;
  for (const Step* step : steps) list_groups(*step, groups);
  std::map<Spot, std::vector<std::size_t>> groups_of;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    for (const Spot spot : *groups[index]) groups_of[spot].push_back(index);
  }
  std::map<std::vector<std::size_t>, std::vector<Spot>> pieces;
  for (const auto& [spot, its_groups] : groups_of) pieces[its_groups].push_back(spot);
  for (auto& [its_groups, spots] : pieces) {
    for (const Spot spot : spots) piece_of_[spot] = pieces_.size();
    pieces_.push_back(std::move(spots));
  }
}

std::string Letters::name_of(const std::vector<Spot>& group) const {
  if (spelt_out_ != nullptr) return "{" + spelt_out_->name_cells(group) + "}";
  std::set<std::size_t> pieces;
  for (const Spot spot : group) pieces.insert(piece_of_.at(spot));
  std::string name;
  for (const std::size_t piece : pieces) name.append(name.empty() ? "" : "+").append(letter(piece));
  return name;
}

std::vector<CellGroup> Letters::drawn(const Premises& premises) const {
  std::vector<CellGroup> groups;
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
    std::vector<Cell> cells = premises.in_view(pieces_[piece]);
    if (!cells.empty()) groups.push_back({letter(piece), std::move(cells)});
  }
  return groups;
}

std::string Letters::unseen_parts(const Step& step, const Premises& premises) const {
  if (!premises.crop || spelt_out_ != nullptr) return "";
  GroupList groups;
  list_groups(step, groups);
  std::set<std::size_t> pieces;
  for (const std::vector<Spot>* group : groups) {
    for (const Spot spot : *group) pieces.insert(piece_of_.at(spot));
  }
  std::string text;
  for (const std::size_t piece : pieces) {
    std::vector<Spot> unseen = pieces_[piece];
    const bool is_drawn = std::erase_if(unseen, [&](Spot spot) {
                            return premises.is_in_view(premises.grid().cell(spot));
                          }) > 0;
    if (unseen.empty()) continue;
    text += fmt::format(" Here {} {} {}.", letter(piece), is_drawn ? "also takes in" : "is",
                        premises.name_cells(unseen));
  }
  return text;
}

}  // namespace gridsolve::mines
