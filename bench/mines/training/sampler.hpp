#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "mines/policy/situation/situation.hpp"

namespace gridsolve::mines::policy::training {

/// Draws layouts that fit a situation, all equally likely. The mine count must be known.
class Sampler {
 public:
  explicit Sampler(Random& random) : random_(random) {}

  /// For each spot, 1 if it is a mine.
  std::vector<std::uint8_t> draw(const Situation& situation) {
    const Knowledge& knowledge = situation.knowledge();
    const SituationOdds& odds = situation.odds();
    mines_.assign(knowledge.grid().size(), 0);
    for (const Spot spot : knowledge.mines()) mines_[spot] = 1;
    int left = *knowledge.mines_left();
    int extra = 0;
    for (const SituationOdds::Part& part : odds.parts()) {
      const auto& ends = part.graph->ends;
      const int own = pick(static_cast<int>(ends.size()), [&](int index) {
        return ends[index].layouts * odds.onward(part, extra + index);
      });
      walk_back(*part.graph, ends[own].node);
      extra += own;
      left -= part.graph->least_mines + own;
    }
    knowledge.grid().for_each_spot([&](Spot spot) {
      if (knowledge.status(spot) == Status::undecided && odds.place(spot).member == nullptr) {
        cells_.push_back(spot);
      }
    });
    scatter(left);
    return mines_;
  }

 private:
  template <class Weight>
  int pick(int count, Weight weight_of) {
    double total = 0;
    int picked = 0;
    for (int index = 0; index < count; ++index) {
      const double weight = weight_of(index);
      total += weight;
      if (weight > 0 && random_.unit() * total <= weight) picked = index;
    }
    return picked;
  }

  void walk_back(const LayoutGraph& graph, int node) {
    const LayoutGraph::Edge* end = graph.edges.data() + graph.edges.size();
    for (int group = static_cast<int>(graph.groups.size()) - 1; group >= 0; --group) {
      const LayoutGraph::Edge* layer = end;
      while (layer != graph.edges.data() && layer[-1].group == group) --layer;
      const LayoutGraph::Edge edge = layer[pick(static_cast<int>(end - layer), [&](int index) {
        return layer[index].to == node ? graph.reach[layer[index].from] * layer[index].ways : 0;
      })];
      for (const auto& member : graph.members_of(group)) cells_.push_back(member.spot);
      scatter(edge.mines);
      node = edge.from;
      end = layer;
    }
  }

  /// Lays mines in `cells_`, and empties that.
  void scatter(int count) {
    for (; count > 0; --count) {
      Spot& chosen = cells_[random_.below(static_cast<std::uint32_t>(cells_.size()))];
      mines_[chosen] = 1;
      chosen = cells_.back();
      cells_.pop_back();
    }
    cells_.clear();
  }

  Random& random_;
  std::vector<std::uint8_t> mines_;
  std::vector<Spot> cells_;
};

}  // namespace gridsolve::mines::policy::training
