#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "screenshots/findings.hpp"

namespace gridsolve::screenshots {
namespace {

mines::Analysis deduce(const Extent& extent, const Findings& findings,
                       std::optional<int> mines_left = {}) {
  // Positions from play need none of the budget, and other pictures should not take long.
  return mines::analyze(
      position_of(extent.area, findings),
      {.move_count = 0, .budget = 200'000, .cut = extent.cut, .mines_left = mines_left});
}

/// Numbers that cannot all hold, as places in `findings`. Empty if there are none.
std::vector<std::size_t> conflict_in(const Extent& extent, const Findings& findings) {
  std::vector<std::size_t> conflict;
  try {
    deduce(extent, findings);
  } catch (const mines::ImpossiblePosition& impossible) {
    for (const Cell cell : impossible.clues)
      conflict.push_back(cell.row * extent.area.columns() + cell.column);
  }
  return conflict;
}

/// Settles a doubtful digit if only one of its readings fits the numbers around it.
void try_each_reading(const Extent& extent, const Findings& findings, Finding& finding) {
  const Finding doubtful = finding;
  std::vector<Glyph> fitting;
  for (int number = 1; number <= 8; ++number) {
    if (doubtful.glyph.chances[number] < 0.002F) continue;
    finding.settle_as(static_cast<Glyph>(number));
    if (conflict_in(extent, findings).empty()) fitting.push_back(static_cast<Glyph>(number));
  }
  finding = doubtful;
  if (fitting.size() == 1 && doubtful.glyph.of(fitting[0]) > 0.2F) finding.settle_as(fitting[0]);
}

bool is_likely_a_digit(const Finding& finding) {
  float chance = 0;
  for (int number = 1; number <= 8; ++number) chance += finding.glyph.chances[number];
  return chance > 0.8F;
}

/// Flags are drawn in all manner of ways. A doubtful glyph is one if it mostly stands on mines.
void name_what_stands_on_mines(const Extent& extent, Findings& findings) {
  const std::vector<double> odds = deduce(extent, findings).mine_probability;
  std::map<std::size_t, int> majority;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    majority[findings[index].shape] += odds[index] == 1 ? 1 : -1;
  }
  for (std::size_t index = 0; index < findings.size(); ++index) {
    Finding& finding = findings[index];
    const Glyph glyph = finding.glyph.likeliest();
    const bool is_on_mines =
        odds[index] == 1 || (finding.shape != 0 && majority[finding.shape] >= 0);
    if (!finding.is_unsure || !is_on_mines || glyph == Glyph::mine ||
        finding.glyph.of(Glyph::question_mark) > 0.2F)
      continue;
    if (finding.glyph.of(Glyph::blank) > 0.7F) finding.settle_as(Glyph::blank);
    if (finding.glyph.of(Glyph::blank) < 0.3F && finding.glyph.of(Glyph::flag) > 0.1F)
      finding.settle_as(Glyph::flag);
  }
}

}  // namespace

bool cut_another_side(Extent& extent, const Findings& findings) {
  const std::vector<std::size_t> conflict = conflict_in(extent, findings);
  const auto is_plain = [&](std::size_t index) {
    return findings[index].glyph.confidence() > 0.98F;
  };
  if (conflict.empty() || !extent.cut.any() ||
      !std::all_of(conflict.begin(), conflict.end(), is_plain))
    return false;
  for (const auto side :
       {&mines::Cut::top, &mines::Cut::right, &mines::Cut::bottom, &mines::Cut::left}) {
    if (std::exchange(extent.cut.*side, true)) continue;
    const std::vector<std::size_t> next = conflict_in(extent, findings);
    if (std::find_first_of(next.begin(), next.end(), conflict.begin(), conflict.end()) ==
        next.end())
      return true;
    extent.cut.*side = false;
  }
  return false;
}

bool settle_by_rules(const Extent& extent, Findings& findings) {
  // These bound the time that a picture of something else can take.
  constexpr int most_conflicts = 12;
  constexpr std::size_t most_trials = 30;
  std::vector<Finding*> doubtful;
  for (Finding& finding : findings) {
    if (finding.is_unsure && is_likely_a_digit(finding) && doubtful.size() < most_trials)
      doubtful.push_back(&finding);
  }
  for (int round = 0;; ++round) {
    const std::vector<std::size_t> conflict = conflict_in(extent, findings);
    if (conflict.empty()) break;
    if (round == most_conflicts) return false;
    for (const std::size_t index : conflict) findings[index].is_unsure = true;
  }
  for (Finding* finding : doubtful) try_each_reading(extent, findings, *finding);
  name_what_stands_on_mines(extent, findings);
  return true;
}

mines::Position position_of(const Area& area, const Findings& findings) {
  mines::Position position{area.rows(), area.columns(), {}, {}};
  for (const Finding& finding : findings) {
    const bool is_open = finding.is_number() || (finding.is(Glyph::blank) && finding.is_empty);
    position.tiles.push_back(is_open                   ? mines::number_tile(finding.number())
                             : finding.is(Glyph::flag) ? mines::Tile::flagged
                                                       : mines::Tile::hidden);
  }
  return position;
}

bool fits_counter(const Extent& extent, const Findings& findings, int mines_left) {
  try {
    deduce(extent, findings, mines_left);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gridsolve::screenshots
