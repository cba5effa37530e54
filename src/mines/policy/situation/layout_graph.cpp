#include "mines/policy/situation/layout_graph.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "mines/engine/window.hpp"

namespace gridsolve::mines::policy {
namespace {

constexpr int slot_bits = 4;
constexpr int slot_count = 14;
constexpr int mines_shift = slot_bits * slot_count;
// Once singles are exhausted no clue needs more than 7, so each slot's top bit can catch a borrow.
constexpr std::uint64_t guards = 0x0088'8888'8888'8888;
constexpr std::int16_t no_slot = -1;

constexpr std::size_t most_members = 255;  // Their mines fit above the slots.
constexpr int bucket_bits = 12;
constexpr std::size_t most_layer_nodes = 1U << (bucket_bits - 1);
constexpr std::size_t most_nodes = 60'000;
// Shorter frontiers are cheap to sweep from anywhere.
constexpr std::size_t groups_worth_reordering = 12;
constexpr std::uint32_t last_stamp = std::numeric_limits<std::uint32_t>::max() / 2;

bool no_slot_exceeds(std::uint64_t values, std::uint64_t limits) {
  return (((limits | guards) - values) & guards) == guards;
}

}  // namespace

void GraphBuilder::begin(const PaddedGrid& grid) {
  if (marks_.size() != grid.size() || visit_ > last_stamp || layer_stamp_ > last_stamp) {
    marks_.assign(grid.size(), {});
    buckets_.assign(1U << bucket_bits, {});
    visit_ = 0;
    layer_stamp_ = 0;
  }
  round_start_ = visit_;
}

Counted GraphBuilder::build(const Knowledge& knowledge, Spot clue, LayoutGraph& graph) {
  collect(knowledge, clue, graph);
  if (graph.members.size() > most_members) return Counted::too_large;
  // The clue found last is at an end, from where the sweep has one front instead of two.
  if (graph.groups.size() >= groups_worth_reordering) {
    collect(knowledge, clues_.back(), graph);
  }
  return sweep(knowledge, graph);
}

void GraphBuilder::collect(const Knowledge& knowledge, Spot clue, LayoutGraph& graph) {
  graph.first_clue = clue;
  graph.members.clear();
  graph.groups.clear();
  marks_[clue] = {++visit_, no_slot, 0};
  clues_.assign(1, clue);
  for (std::size_t next = 0; next < clues_.size(); ++next) {
    add_groups(knowledge, clues_[next], graph);
  }
}

void GraphBuilder::add_groups(const Knowledge& knowledge, Spot clue, LayoutGraph& graph) {
  const PaddedGrid& grid = knowledge.grid();
  std::array<LayoutGraph::Member, neighbour_count> found;
  std::array<Window, neighbour_count> touched;
  int count = 0;
  const Window cells = window_of(knowledge.undecided_around(clue));
  for_each_in_window(grid, clue, cells, [&](Spot spot, int place) {
    if (marks_[spot].visit == visit_) return;
    marks_[spot].visit = visit_;
    found[count] = {spot, 0, knowledge.around(spot, Status::open)};
    touched[count] = window_of(found[count].clues, place);
    ++count;
  });
  for (int first = 0; first < count; ++first) {
    const Window clues = touched[first];
    if (clues == 0) continue;
    LayoutGraph::Group group{static_cast<int>(graph.members.size()), 0};
    for (int other = first; other < count; ++other) {
      if (touched[other] != clues) continue;
      touched[other] = 0;
      found[other].group = static_cast<std::uint16_t>(graph.groups.size());
      graph.members.push_back(found[other]);
      ++group.size;
    }
    graph.groups.push_back(group);
    grid.for_each_neighbour(found[first].spot, found[first].clues, [&](Spot next) {
      if (marks_[next].visit == visit_) return;
      marks_[next] = {visit_, no_slot, 0};
      clues_.push_back(next);
    });
  }
}

bool GraphBuilder::plan_layer(const Knowledge& knowledge, const LayoutGraph& graph, int group,
                              Layer& layer) {
  const LayoutGraph::Member& member = graph.members_of(group).front();
  const int size = graph.groups[group].size;
  layer.new_needs = 0;
  layer.per_mine = 0;
  unsigned finished = 0;
  bool fits = true;
  knowledge.grid().for_each_neighbour(member.spot, member.clues, [&](Spot clue) {
    Mark& mark = marks_[clue];
    if (mark.slot == no_slot) {
      fits = free_slots_ != 0;
      if (!fits) return;
      mark.slot = static_cast<std::int16_t>(std::countr_zero(free_slots_));
      free_slots_ &= free_slots_ - 1;
      mark.cells_left = static_cast<std::int16_t>(std::popcount(knowledge.undecided_around(clue)));
      layer.new_needs += static_cast<State>(knowledge.mines_needed(clue)) << mark.slot * slot_bits;
      layer.room += static_cast<State>(mark.cells_left) << mark.slot * slot_bits;
    }
    layer.per_mine += State{1} << mark.slot * slot_bits;
    mark.cells_left = static_cast<std::int16_t>(mark.cells_left - size);
    finished |= (mark.cells_left == 0 ? 1U : 0U) << mark.slot;
  });
  layer.room -= layer.per_mine * size;
  free_slots_ |= finished;
  return fits;
}

inline int GraphBuilder::node_for(State state) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  constexpr std::size_t last_bucket = (1U << bucket_bits) - 1;
  for (std::size_t at = (state * golden_ratio) >> (64 - bucket_bits);;
       at = (at + 1) & last_bucket) {
    Bucket& bucket = buckets_[at];
    if (bucket.layer != layer_stamp_) {
      bucket = {layer_stamp_, static_cast<std::uint32_t>(states_.size())};
      states_.push_back(state);
      reach_.push_back(0);
    } else if (states_[bucket.node] != state) {
      continue;
    }
    return static_cast<int>(bucket.node);
  }
}

Counted GraphBuilder::sweep(const Knowledge& knowledge, LayoutGraph& graph) {
  states_.assign(1, 0);
  reach_.assign(1, 1);
  edges_.clear();
  free_slots_ = (1U << slot_count) - 1;
  Layer layer;
  std::size_t begin = 0;
  for (int group = 0; group < static_cast<int>(graph.groups.size()); ++group) {
    if (!plan_layer(knowledge, graph, group, layer)) return Counted::too_large;
    const int size = graph.groups[group].size;
    const std::size_t end = states_.size();
    ++layer_stamp_;
    for (std::size_t from = begin; from < end; ++from) {
      if (states_.size() > std::min(end + most_layer_nodes, most_nodes)) return Counted::too_large;
      State state = states_[from] + layer.new_needs;
      for (int mines = 0;; ++mines) {
        if (no_slot_exceeds(state, layer.room)) {
          const int to = node_for(state);
          const std::uint8_t ways = ways_to_place[size][mines];
          reach_[to] += reach_[from] * ways;
          edges_.push_back({static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to),
                            static_cast<std::uint16_t>(group), static_cast<std::uint8_t>(mines),
                            ways});
        }
        if (mines == size || !no_slot_exceeds(layer.per_mine, state)) break;
        state += (State{1} << mines_shift) - layer.per_mine;
      }
    }
    work_ += end - begin;
    if (states_.size() == end) return Counted::impossible;
    begin = end;
  }
  finish(static_cast<int>(begin), graph);
  return Counted::done;
}

void GraphBuilder::finish(int first_end, LayoutGraph& graph) {
  const int nodes = static_cast<int>(states_.size());
  const auto [least, most] = std::minmax_element(states_.begin() + first_end, states_.end());
  graph.least_mines = static_cast<int>(*least >> mines_shift);
  // Gaps point to a spare node that no edge reaches.
  graph.ends.assign(((*most - *least) >> mines_shift) + 1, {nodes, 0});
  reach_.push_back(0);
  alive_.assign(nodes, 0);
  for (int node = first_end; node < nodes; ++node) {
    graph.ends[(states_[node] - *least) >> mines_shift] = {node, reach_[node]};
    alive_[node] = 1;
  }
  LayoutGraph::Edge* const edges = edges_.data();
  std::uint8_t* const alive = alive_.data();
  std::size_t kept = edges_.size();
  for (std::size_t index = edges_.size(); index-- > 0;) {
    const LayoutGraph::Edge edge = edges[index];
    const std::uint8_t leads_on = alive[edge.to];
    alive[edge.from] |= leads_on;
    edges[kept - 1] = edge;
    kept -= leads_on;
  }
  graph.edges.assign(edges + kept, edges + edges_.size());
  graph.reach.swap(reach_);
}

}  // namespace gridsolve::mines::policy
