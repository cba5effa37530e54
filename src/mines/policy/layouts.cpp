#include "mines/policy/layouts.hpp"

#include <algorithm>
#include <bit>

#include "core/exponentials.hpp"

namespace gridsolve::mines::policy {
namespace {

CellSet bit_of(const Layouts& layouts, Spot spot) {
  const std::size_t cell = layouts.cell_at(spot);
  return cell < layouts.spots.size() && layouts.spots[cell] == spot ? CellSet{1} << cell : 0;
}

void link_neighbours(const PaddedGrid& grid, Layouts& layouts) {
  layouts.neighbours.clear();
  for (const Spot spot : layouts.spots) {
    CellSet around = 0;
    for (const int step : grid.steps()) around |= bit_of(layouts, spot + step);
    layouts.neighbours.push_back(around);
  }
}

/// Calls `visit` with `chosen` and each subset of `cells` that has `count` members.
template <class Visit>
void for_each_subset(CellSet cells, int count, CellSet chosen, const Visit& visit) {
  if (count == 0) return visit(chosen);
  while (std::popcount(cells) >= count) {
    const CellSet lowest = cells & (0 - cells);
    cells ^= lowest;
    for_each_subset(cells, count - 1, chosen | lowest, visit);
  }
}

/// Walks a component's graph back from one of its ends.
class PathLister {
 public:
  PathLister(const LayoutGraph& graph, const Layouts& layouts)
      : graph_(graph), group_cells_(graph.groups.size()) {
    for (const LayoutGraph::Member& member : graph.members) {
      group_cells_[member.group] |= bit_of(layouts, member.spot);
    }
  }

  std::vector<CellSet> list(int extra) {
    found_.clear();
    walk(graph_.ends[extra].node, graph_.edges.size(), 0);
    return found_;
  }

 private:
  void walk(int node, std::size_t edge_end, CellSet mines) {
    if (node == 0) return found_.push_back(mines);
    // Edges are in order of their source, and nodes in order of layer.
    int group = -1;
    for (std::size_t index = edge_end; index-- > 0 && graph_.edges[index].group >= group;) {
      const LayoutGraph::Edge edge = graph_.edges[index];
      if (edge.to != node) continue;
      group = edge.group;
      for_each_subset(group_cells_[group], edge.mines, mines,
                      [&](CellSet more) { walk(edge.from, index, more); });
    }
  }

  const LayoutGraph& graph_;
  std::vector<CellSet> group_cells_;
  std::vector<CellSet> found_;
};

/// Extends each layout by those of a part, wherever the rest of the board can follow.
void extend(const SituationOdds& odds, const SituationOdds::Part& part, int least_before,
            Layouts& layouts) {
  PathLister lister(*part.graph, layouts);
  std::vector<CellSet> extended;
  for (int extra = 0; extra < static_cast<int>(part.graph->ends.size()); ++extra) {
    if (odds.layout_chance(part, extra) == 0) continue;
    const std::vector<CellSet> own = lister.list(extra);
    for (const CellSet before : layouts.mines) {
      if (odds.onward(part, std::popcount(before) - least_before + extra) == 0) continue;
      for (const CellSet mines : own) extended.push_back(before | mines);
    }
  }
  layouts.mines.swap(extended);
}

bool is_enclosed(const Situation& situation, const SituationOdds::Part& part) {
  const Knowledge& knowledge = situation.knowledge();
  for (const LayoutGraph::Member& member : part.graph->members) {
    for (const int step : knowledge.grid().steps()) {
      const Spot neighbour = member.spot + step;
      if (knowledge.status(neighbour) == Status::undecided &&
          situation.odds().place(neighbour).part != &part) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

bool list_all_layouts(const Situation& situation, double limit, Layouts& layouts) {
  const Knowledge& knowledge = situation.knowledge();
  const SituationOdds& odds = situation.odds();
  const auto cells = knowledge.undecided_count() + situation.safe_cells().size();
  if (!knowledge.mine_count() || cells > most_listed_cells ||
      odds.log_layouts() > portable::log(limit + 0.5)) {
    return false;
  }
  layouts.spots.clear();
  CellSet interior = 0;
  knowledge.grid().for_each_spot([&](Spot spot) {
    const Status status = knowledge.status(spot);
    if (status == Status::undecided && odds.place(spot).member == nullptr) {
      interior |= CellSet{1} << layouts.spots.size();
    }
    if (status == Status::undecided || status == Status::safe) layouts.spots.push_back(spot);
  });
  link_neighbours(knowledge.grid(), layouts);

  layouts.mines.assign(1, 0);
  int least_before = 0;
  for (const SituationOdds::Part& part : odds.parts()) {
    extend(odds, part, least_before, layouts);
    least_before += part.graph->least_mines;
  }
  std::vector<CellSet> frontiers;
  frontiers.swap(layouts.mines);
  for (const CellSet frontier : frontiers) {
    for_each_subset(interior, *knowledge.mines_left() - std::popcount(frontier), frontier,
                    [&](CellSet mines) { layouts.mines.push_back(mines); });
  }
  return true;
}

bool list_enclosed_layouts(const Situation& situation, double limit, Layouts& layouts) {
  for (const SituationOdds::Part& part : situation.odds().parts()) {
    const LayoutGraph& graph = *part.graph;
    if (graph.ends.size() > 1 || graph.ends[0].layouts > limit ||
        graph.members.size() > most_listed_cells || !is_enclosed(situation, part)) {
      continue;
    }
    layouts.spots.clear();
    for (const LayoutGraph::Member& member : graph.members) layouts.spots.push_back(member.spot);
    std::sort(layouts.spots.begin(), layouts.spots.end());
    link_neighbours(situation.knowledge().grid(), layouts);
    layouts.mines = PathLister(graph, layouts).list(0);
    return true;
  }
  return false;
}

}  // namespace gridsolve::mines::policy
