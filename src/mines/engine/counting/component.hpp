#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// Up to eight indices: a clue's groups or a group's clues.
class Links {
 public:
  void add(int index) { indices_[size_++] = index; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int operator[](int place) const { return indices_[place]; }
  [[nodiscard]] const int* begin() const { return indices_.data(); }
  [[nodiscard]] const int* end() const { return indices_.data() + size_; }

 private:
  std::array<int, neighbour_count> indices_{};
  int size_ = 0;
};

struct Clue {
  Spot spot = 0;
  Neighbours cells = 0;
  int size = 0;
  int needed = 0;
  Links groups;

  /// Whether it ties groups together. Otherwise each group's own range of mines says it all.
  [[nodiscard]] bool ties_groups() const {
    return groups.size() > 1 && needed > 0 && needed < size;
  }
};

/// Cells that touch the same clues, so that only their number of mines matters.
struct Group {
  int first_cell = 0;
  int size = 0;
  /// The mines that each of its clues, taken alone, allows.
  int fewest_mines = 0;
  int most_mines = 0;
  Links clues;
  /// Whether it lies outside the view of a crop, so that its mines are not counted.
  bool is_unseen = false;
};

/// Clues that are connected by undecided cells, and those cells.
struct Component {
  std::vector<Clue> clues;
  std::vector<Group> groups;
  std::vector<Spot> cells;
  /// What each mine in an unseen group weighs; 0 unless the position is a crop.
  double unseen_weight = 0;

  [[nodiscard]] std::span<const Spot> cells_of(const Group& group) const {
    return {cells.data() + group.first_cell, static_cast<std::size_t>(group.size)};
  }
};

/// A fingerprint of a component, which is cheaper to take than the component is to build.
struct Outline {
  Spot first_clue = std::numeric_limits<Spot>::max();
  int clue_count = 0;
  int cell_count = 0;
  std::uint64_t hash = 0;
};

/// Walks over the frontier. Each call takes time in proportion to what it visits.
class ComponentFinder {
 public:
  /// Begins a round, in which nothing is outlined yet.
  void begin(const Knowledge& knowledge);
  [[nodiscard]] bool is_outlined(Spot clue) const { return outlined_[clue] == round_; }
  Outline outline(const Knowledge& knowledge, Spot clue);
  /// The clues of the last outline.
  [[nodiscard]] std::span<const Spot> outlined_clues() const { return queue_; }

  /// Builds the component of a clue; with an `area`, of the clues that lie in it.
  void build(const Knowledge& knowledge, Spot clue, Component& component,
             const Area* area = nullptr);

 private:
  struct Visit {
    std::uint64_t build = 0;
    int clue_index = 0;
  };

  int clue_index(const Knowledge& knowledge, Spot spot, Component& component);
  void add_groups(const Knowledge& knowledge, Spot clue, Component& component, const Area* area);

  std::vector<std::uint8_t> outlined_;
  std::uint8_t round_ = 0;
  std::vector<Spot> queue_;
  std::vector<Visit> visits_;
  std::uint64_t build_ = 0;
};

}  // namespace gridsolve::mines
