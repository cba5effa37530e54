#include "mines/proofs/reasons.hpp"

#include <algorithm>
#include <utility>

#include "mines/proofs/bounds.hpp"

namespace gridsolve::mines {
namespace {

constexpr std::uint64_t most_group_choices = 60'000;
constexpr int most_nested_cases = 2;

void add_sources(const Inference& inference, Evidence& evidence) {
  if (inference.source == the_mine_count) {
    evidence.uses_mine_count = true;
  } else {
    const auto place =
        std::lower_bound(evidence.clues.begin(), evidence.clues.end(), inference.source);
    if (place == evidence.clues.end() || *place != inference.source)
      evidence.clues.insert(place, inference.source);
  }
  for (const Inference& group : inference.groups) add_sources(group, evidence);
}

void add_sources(const Refutation& refutation, Evidence& evidence) {
  for (const Inference& link : refutation.links) add_sources(link, evidence);
  for (const Refutation& branch : refutation.cases) add_sources(branch, evidence);
}

Step direct_step(const Knowledge& known, const Excerpt& excerpt, const Bounds& bounds,
                 const Bounds::Bound& bound) {
  Step step{{{}, excerpt.spots_of(bound.cells), bound.of_mines, bound.toil},
            bounds.inference_of(bound)};
  add_sources(*step.direct, step.evidence);
  if (step.direct->source != the_mine_count) return step;
  std::vector<Spot> grouped = excerpt.spots_of(excerpt.demands[bound.demand].cells ^ bound.cells);
  step.cells.clear();
  known.grid().for_each_spot([&](Spot spot) {
    if (known.status(spot) != Status::undecided || known.is_unseen(spot)) return;
    if (!std::binary_search(grouped.begin(), grouped.end(), spot)) step.cells.push_back(spot);
  });
  return step;
}

/// Follows suppositions to a contradiction.
class Supposer {
 public:
  struct Found {
    Refutation refutation;
    int toil = toil::supposition;
    /// The cells that its numbers touch, and so the earlier links that it needs.
    CellBits reads = 0;
  };

  explicit Supposer(const Excerpt& whole) : whole_(whole) {}

  std::optional<Found> refute(Excerpt state, CellBits cell, bool is_mine, int nested_cases) {
    Found found{{{whole_.spots_of(cell).front(), is_mine}}};
    state.decide(cell, is_mine);
    std::vector<Link> links;
    while (std::optional<Link> link = next_link(state)) {
      links.push_back(std::move(*link));
      if (links.back().is_contradiction) return with_needed(std::move(links), std::move(found));
      state.decide(links.back().cells, !links.back().inference.is_at_most);
      if (links.back().inference.source == the_mine_count) state.demands.pop_back();
    }
    if (nested_cases == 0 || !add_easiest_cases(state, nested_cases - 1, found))
      return std::nullopt;
    return with_needed(std::move(links), std::move(found));
  }

 private:
  struct Link {
    Inference inference;
    CellBits cells = 0;
    int toil = 0;
    bool is_contradiction = false;
  };

  static CellBits undecided_cells(const Excerpt& state) {
    CellBits cells = 0;
    for (const Demand& demand : state.demands) cells |= demand.cells;
    return cells;
  }

  // A contradiction ends the chain, so it is preferred. Only a link by one number goes before a
  // contradiction that needs groups.
  std::optional<Link> next_link(const Excerpt& state) {
    Bounds bounds(state, budget_);
    const auto link_of = [&](const Bounds::Bound& bound, bool is_contradiction) {
      return Link{bounds.inference_of(bound), bound.cells, bound.toil + toil::link,
                  is_contradiction};
    };
    do {
      std::optional<Bounds::Bound> best;
      for (CellBits rest = undecided_cells(state); rest != 0; rest &= rest - 1) {
        for (const bool is_mine : {true, false}) {
          std::optional<Bounds::Bound> bound = bounds.deciding(first_of(rest), is_mine);
          if (bound && (!best || bound->toil < best->toil)) best = std::move(bound);
        }
      }
      const std::optional<Bounds::Bound> end = bounds.contradiction();
      if (end && (end->shares.empty() || !best || !best->shares.empty()))
        return link_of(*end, true);
      if (best) return link_of(*best, false);
    } while (bounds.deepen());
    return std::nullopt;
  }

  bool add_easiest_cases(const Excerpt& state, int nested_cases, Found& found) {
    std::optional<std::pair<Found, Found>> best;
    for (CellBits rest = undecided_cells(state); rest != 0 && budget_.left() > 0;
         rest &= rest - 1) {
      std::optional<Found> mine = refute(state, first_of(rest), true, nested_cases);
      std::optional<Found> safe =
          mine ? refute(state, first_of(rest), false, nested_cases) : std::nullopt;
      if (safe && (!best || mine->toil + safe->toil < best->first.toil + best->second.toil)) {
        best.emplace(std::move(*mine), std::move(*safe));
      }
    }
    if (!best) return false;
    for (Found* branch : {&best->first, &best->second}) {
      found.toil += branch->toil;
      found.reads |= branch->reads;
      found.refutation.cases.push_back(std::move(branch->refutation));
    }
    return true;
  }

  /// Adds the links that the end of the chain rests on.
  [[nodiscard]] Found with_needed(std::vector<Link> links, Found found) const {
    for (auto link = links.rbegin(); link != links.rend(); ++link) {
      if (!link->is_contradiction && (link->cells & found.reads) == 0) continue;
      Evidence sources;
      add_sources(link->inference, sources);
      for (const Demand& demand : whole_.demands) {
        const bool is_read =
            demand.source == the_mine_count
                ? sources.uses_mine_count
                : std::binary_search(sources.clues.begin(), sources.clues.end(), demand.source);
        if (is_read) found.reads |= demand.cells;
      }
      found.toil += link->toil;
      found.refutation.links.insert(found.refutation.links.begin(), std::move(link->inference));
    }
    return found;
  }

  const Excerpt& whole_;
  Budget budget_{most_group_choices};
};

}  // namespace

std::vector<Step> find_direct_reasons(const Knowledge& known, const Evidence& evidence,
                                      const std::vector<Claim>& claims) {
  const std::optional<Excerpt> excerpt = Excerpt::of(known, evidence, claims.front().spot);
  if (!excerpt) return {};
  Budget budget(most_group_choices);
  Bounds bounds(*excerpt, budget);
  std::vector<Step> steps;
  do {
    for (const Claim claim : claims) {
      const auto bound = bounds.deciding(excerpt->bit_of(claim.spot), claim.is_mine);
      if (bound) steps.push_back(direct_step(known, *excerpt, bounds, *bound));
    }
  } while (steps.empty() && bounds.deepen());
  return steps;
}

Step find_reason(const Knowledge& known, const Evidence& evidence, Claim claim) {
  std::vector<Step> direct = find_direct_reasons(known, evidence, {claim});
  if (!direct.empty()) return std::move(direct.front());
  Step step{{evidence, {claim.spot}, claim.is_mine, toil::unshown_search}};
  std::sort(step.evidence.clues.begin(), step.evidence.clues.end());
  const std::optional<Excerpt> excerpt = Excerpt::of(known, evidence, claim.spot);
  if (!excerpt) return step;
  Supposer supposer(*excerpt);
  for (int nested_cases = 0; nested_cases <= most_nested_cases; ++nested_cases) {
    auto found =
        supposer.refute(*excerpt, excerpt->bit_of(claim.spot), !claim.is_mine, nested_cases);
    if (!found) continue;
    step.toil = found->toil;
    step.refutation = std::move(found->refutation);
    step.evidence = {};
    add_sources(*step.refutation, step.evidence);
    break;
  }
  return step;
}

}  // namespace gridsolve::mines
