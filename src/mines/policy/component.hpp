#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines::policy {

/// The ways to put `mines` mines in `cells` cells, for at most eight cells.
inline constexpr auto ways_to_place = [] {
  std::array<std::array<std::uint8_t, neighbour_count + 1>, neighbour_count + 1> ways{};
  for (int cells = 0; cells <= neighbour_count; ++cells) {
    ways[cells][0] = 1;
    for (int mines = 1; mines <= cells; ++mines) {
      ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
    }
  }
  return ways;
}();

/// Undecided cells that clues tie together, with all their layouts as the paths of a layered graph.
/// Unlike the engine's counts, the graph also gives the odds of several cells at once and can list
/// the layouts. It suits the thin frontiers of play, not scattered clues.
struct Component {
  struct Member {
    Spot spot;
    std::uint16_t box;
    Neighbours clues;
  };
  /// Cells that touch the same clues. Each box is a layer of the graph.
  struct Box {
    int first_member;
    int size;
  };
  /// Puts `mines` mines in a box.
  struct Edge {
    std::uint16_t from;
    std::uint16_t to;
    std::uint16_t box;
    std::uint8_t mines;
    std::uint8_t ways;
  };
  struct End {
    int node;
    double layouts;
  };

  Spot first_clue = 0;
  std::vector<Member> members;
  std::vector<Box> boxes;
  /// In order of box. Each lies on a path from node 0 to an end.
  std::vector<Edge> edges;
  /// For each node, the partial layouts that lead to it.
  std::vector<double> reach;
  int least_mines = 0;
  /// By the number of mines past the least. A number that cannot occur has no layouts.
  std::vector<End> ends;

  [[nodiscard]] std::span<const Member> members_of(int box) const {
    return {members.data() + boxes[box].first_member, static_cast<std::size_t>(boxes[box].size)};
  }
};

enum class Counted { done, impossible, too_large };

/// Working memory for building components.
class ComponentBuilder {
 public:
  /// Starts a round, in which no clue has been taken yet.
  void begin(const PaddedGrid& grid);
  [[nodiscard]] bool taken(Spot clue) const { return marks_[clue].visit > round_start_; }
  /// Builds the component of a clue, and takes its clues. Singles must be exhausted.
  [[nodiscard]] Counted build(const Knowledge& knowledge, Spot clue, Component& component);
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
  /// How a box changes a state.
  struct Layer {
    State new_needs = 0;
    State per_mine = 0;
    State room = 0;
  };
  struct Bucket {
    std::uint32_t layer = 0;
    std::uint32_t node = 0;
  };

  void collect(const Knowledge& knowledge, Spot clue, Component& component);
  void add_boxes(const Knowledge& knowledge, Spot clue, Component& component);
  [[nodiscard]] bool plan_layer(const Knowledge& knowledge, const Component& component, int box,
                                Layer& layer);
  [[nodiscard]] Counted sweep(const Knowledge& knowledge, Component& component);
  [[nodiscard]] int node_for(State state);
  void finish(int first_end, Component& component);

  std::vector<Mark> marks_;
  std::uint32_t visit_ = 0;
  std::uint32_t round_start_ = 0;
  std::vector<Spot> clues_;
  unsigned free_slots_ = 0;
  std::vector<State> states_;
  std::vector<double> reach_;
  std::vector<Component::Edge> edges_;
  std::vector<std::uint8_t> alive_;
  std::vector<Bucket> buckets_;
  std::uint32_t layer_stamp_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace gridsolve::mines::policy
