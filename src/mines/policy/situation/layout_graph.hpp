#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines::policy {

/// All layouts of one component, as the paths of a layered graph. Each layer gives one group its
/// mines, and a node stands for what the clues still need by then.
///
/// Unlike the engine's `Circuit`, it gives the odds of several cells at once and can list the
/// layouts. It suits the thin frontiers of play, not scattered clues.
struct LayoutGraph {
  struct Member {
    Spot spot;
    std::uint16_t group;
    Neighbours clues;
  };
  /// Cells that touch the same clues. Each group is a layer of the graph.
  struct Group {
    int first_member;
    int size;
  };
  /// Puts `mines` mines in a group.
  struct Edge {
    std::uint16_t from;
    std::uint16_t to;
    std::uint16_t group;
    std::uint8_t mines;
    std::uint8_t ways;
  };
  struct End {
    int node;
    double layouts;
  };

  Spot first_clue = 0;
  std::vector<Member> members;
  std::vector<Group> groups;
  /// In order of group. Each lies on a path from node 0 to an end.
  std::vector<Edge> edges;
  /// For each node, the partial layouts that lead to it.
  std::vector<double> reach;
  int least_mines = 0;
  /// By the number of mines past the least. A number that cannot occur has no layouts.
  std::vector<End> ends;

  [[nodiscard]] std::span<const Member> members_of(int group) const {
    return {members.data() + groups[group].first_member,
            static_cast<std::size_t>(groups[group].size)};
  }
};

enum class Counted { done, impossible, too_large };

/// Working memory for building components.
class GraphBuilder {
 public:
  /// Starts a round, in which no clue has been taken yet.
  void begin(const PaddedGrid& grid);
  [[nodiscard]] bool taken(Spot clue) const { return marks_[clue].visit > round_start_; }
  /// Builds the component of a clue, and takes its clues. Singles must be exhausted.
  [[nodiscard]] Counted build(const Knowledge& knowledge, Spot clue, LayoutGraph& graph);
  /// The nodes swept so far, as a measure of work.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// The mines that each unfinished clue still needs, four bits apiece, below the mines so far.
  using State = std::uint64_t;

  struct Mark {
    std::uint32_t visit = 0;
    std::int16_t slot = 0;
    std::int16_t cells_left = 0;
  };
  /// How a group changes a state.
  struct Layer {
    State new_needs = 0;
    State per_mine = 0;
    State room = 0;
  };
  struct Bucket {
    std::uint32_t layer = 0;
    std::uint32_t node = 0;
  };

  void collect(const Knowledge& knowledge, Spot clue, LayoutGraph& graph);
  void add_groups(const Knowledge& knowledge, Spot clue, LayoutGraph& graph);
  [[nodiscard]] bool plan_layer(const Knowledge& knowledge, const LayoutGraph& graph, int group,
                                Layer& layer);
  [[nodiscard]] Counted sweep(const Knowledge& knowledge, LayoutGraph& graph);
  [[nodiscard]] int node_for(State state);
  void finish(int first_end, LayoutGraph& graph);

  std::vector<Mark> marks_;
  std::uint32_t visit_ = 0;
  std::uint32_t round_start_ = 0;
  std::vector<Spot> clues_;
  unsigned free_slots_ = 0;
  std::vector<State> states_;
  std::vector<double> reach_;
  std::vector<LayoutGraph::Edge> edges_;
  std::vector<std::uint8_t> alive_;
  std::vector<Bucket> buckets_;
  std::uint32_t layer_stamp_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace gridsolve::mines::policy
