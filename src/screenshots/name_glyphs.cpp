#include <algorithm>

#include "screenshots/findings.hpp"

namespace gridsolve::screenshots {
namespace {

constexpr float sure_chance = 0.85F;

/// Cells whose ink is the same but for noise.
struct Lookalikes {
  const Ink* ink;
  std::vector<std::size_t> cells;
  GlyphChances sum;
};

std::vector<Lookalikes> group_lookalikes(Sheet& sheet, const std::vector<Cell>& cells) {
  constexpr float same_ink = 0.15F;
  constexpr std::size_t most_groups = 300;
  std::vector<Lookalikes> groups;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Sight& sight = sheet[cells[index]];
    // A faint glyph must not be outvoted by the blanks around it.
    if (sight.glyph.of(Glyph::blank) > 0.5F) continue;
    auto group = std::find_if(groups.begin(), groups.end(), [&](const Lookalikes& known) {
      return distance(*known.ink, sight.ink) < same_ink;
    });
    if (group == groups.end()) {
      if (groups.size() == most_groups) continue;
      group = groups.insert(group, {&sight.ink, {}, {}});
    }
    group->cells.push_back(index);
    for (int glyph = 0; glyph < glyph_count; ++glyph)
      group->sum.chances[glyph] += sight.glyph.chances[glyph];
  }
  std::stable_sort(groups.begin(), groups.end(), [](const Lookalikes& a, const Lookalikes& b) {
    return a.sum.confidence() > b.sum.confidence();
  });
  return groups;
}

/// A doubtful cell takes the name of the sure cells that it looks far more like than any others.
void name_after_sure_cells(Sheet& sheet, const std::vector<Cell>& cells, Findings& findings) {
  std::vector<Examples> examples(glyph_count, Examples(Part::whole));
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (!findings[index].is_unsure)
      examples[findings[index].number()].add(sheet[cells[index]].look);
  }
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (!findings[index].is_unsure) continue;
    std::array<std::pair<float, int>, glyph_count> nearest;
    for (int glyph = 0; glyph < glyph_count; ++glyph) {
      nearest[glyph] = {examples[glyph].distance_to(sheet[cells[index]].look), glyph};
    }
    std::sort(nearest.begin(), nearest.end());
    const auto glyph = static_cast<Glyph>(nearest[0].second);
    if (nearest[0].first < std::min(0.5F * nearest[1].first, 14.0F) &&
        findings[index].glyph.of(glyph) > 0.03F) {
      findings[index].settle_as(glyph);
    }
  }
}

}  // namespace

Findings name_glyphs(Sheet& sheet, const Area& area) {
  // A skin draws each digit in one way. One that is drawn in another is misread, or covered.
  constexpr float other_shape = 0.3F;
  const std::vector<Cell> cells = area.cells();
  Findings findings;
  for (const Cell cell : cells) findings.push_back({sheet[cell].glyph});
  std::vector<bool> is_repeated(cells.size());
  std::array<const Ink*, glyph_count> usual_ink{};
  for (const Lookalikes& group : group_lookalikes(sheet, cells)) {
    const Glyph glyph = group.sum.likeliest();
    const Ink*& usual = usual_ink[static_cast<int>(glyph)];
    if (usual == nullptr) usual = group.ink;
    for (const std::size_t index : group.cells) {
      for (int kind = 0; kind < glyph_count; ++kind) {
        float& chance = findings[index].glyph.chances[kind];
        chance = (chance + 2 * group.sum.chances[kind] / group.cells.size()) / 3;
      }
      is_repeated[index] = group.cells.size() > 1;
      findings[index].shape = 1 + group.cells.front();
      findings[index].is_unsure = is_digit(glyph) && distance(*usual, *group.ink) > other_shape;
    }
  }
  for (Finding& finding : findings) {
    finding.is_unsure |= finding.is(Glyph::other) || finding.glyph.confidence() < sure_chance;
  }
  name_after_sure_cells(sheet, cells, findings);
  for (const Cell cell : cells) {
    const auto count_around = [&](const auto& holds) {
      const std::array<Cell, 8> around = cells_around(cell);
      return std::count_if(around.begin(), around.end(), [&](Cell other) {
        return area.holds(other) && holds(findings[area.index_of(other)]);
      });
    };
    const std::size_t index = area.index_of(cell);
    // Far from any number, a button or a pointer is likelier than a flag that has no twin.
    if (findings[index].is(Glyph::flag) && !is_repeated[index]) {
      findings[index].is_unsure =
          count_around([](const Finding& other) { return other.is_number(); }) == 0;
    }
    // A blank amid clutter may be the plain part of whatever covers the board there.
    if (findings[index].is(Glyph::blank)) {
      findings[index].is_unsure = count_around([](const Finding& other) {
                                    return other.glyph.likeliest() == Glyph::other;
                                  }) > 2;
    }
  }
  return findings;
}

}  // namespace gridsolve::screenshots
