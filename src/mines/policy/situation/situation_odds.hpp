#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mines/policy/situation/layout_graph.hpp"

namespace gridsolve::mines::policy {

/// Boards with more spots than this get no look-ahead.
inline constexpr std::size_t most_spots = 130 * 130;

/// Chances that differ by less than this are the same but for rounding.
inline constexpr double rounding = 1e-9;

/// The exact odds of all undecided cells, from the components of the frontier and the mine count.
/// A chance is 0 or 1 only if it is certain: a count that could underflow is refused.
class SituationOdds {
 public:
  struct GroupOdds {
    /// That a given cell is a mine, and that it is not.
    double mine = 0;
    double safe = 0;
    /// That a given cell is a mine and another given cell is not.
    double split = 0;
  };
  /// One component, with the places of its entries in the lists below.
  struct Part {
    const LayoutGraph* graph = nullptr;
    int first_group = 0;
    int first_end = 0;
    int first_onward = 0;
  };
  /// Where a frontier cell is. Any other cell has no member.
  struct Place {
    const Part* part = nullptr;
    const LayoutGraph::Member* member = nullptr;
  };

  /// The graphs must outlive the odds. `density` serves where there is no mine count.
  [[nodiscard]] Counted count(const Knowledge& knowledge,
                              std::span<const LayoutGraph* const> graphs, double density);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const GroupOdds& of(const Part& part, int group) const {
    return groups_[part.first_group + group];
  }
  [[nodiscard]] Place place(Spot spot) const;
  /// The odds of an undecided cell.
  [[nodiscard]] const GroupOdds& of(Spot spot) const {
    const Place found = place(spot);
    return found.member != nullptr ? of(*found.part, found.member->group) : interior_;
  }
  /// The chance of one layout of a part that has `extra` mines past its least.
  [[nodiscard]] double layout_chance(const Part& part, int extra) const {
    return layout_chances_[part.first_end + extra];
  }
  /// The relative weight of all that follows `part`, if the parts up to it have `extra` mines past
  /// their least.
  [[nodiscard]] double onward(const Part& part, int extra) const {
    return onward_[part.first_onward + extra];
  }
  /// The chance that some undecided cells are all mines and others all safe. It is exact within a
  /// component, and takes components and interior cells to be independent.
  [[nodiscard]] double joint_chance(std::span<const Spot> mines, std::span<const Spot> safe) const;

  /// The undecided cells that touch no clue.
  [[nodiscard]] int interior_count() const { return interior_count_; }
  [[nodiscard]] const GroupOdds& interior() const { return interior_; }
  [[nodiscard]] double interior_mines_variance() const { return interior_variance_; }
  /// The logarithm of the number of layouts, or without a mine count, of their weight.
  [[nodiscard]] double log_layouts() const { return log_layouts_; }

 private:
  struct Index {
    std::uint16_t part = 0;
    std::uint16_t member = 0;
  };

  [[nodiscard]] Counted weigh_interior(const Knowledge& knowledge, int least_mines, int spread,
                                       double density);
  [[nodiscard]] double sum_backward(int spread);
  void sum_forward(double total);
  void find_interior_odds(int mines_left, double total);
  void find_group_odds(const Part& part);
  double* seed_ends(const Part& part) const;
  [[nodiscard]] double chance_in_part(const Part& part, std::span<const Spot> mines,
                                      std::span<const Spot> safe) const;

  std::vector<Part> parts_;
  std::vector<GroupOdds> groups_;
  std::vector<double> layout_chances_;
  std::vector<double> onward_;
  std::vector<double> before_;
  std::vector<double> after_;
  /// By spot. It is never cleared, so `place` checks that an entry leads to that very spot.
  std::vector<Index> indices_;
  mutable std::vector<double> node_chances_;
  GroupOdds interior_;
  int interior_count_ = 0;
  double interior_variance_ = 0;
  double log_layouts_ = 0;
};

inline SituationOdds::Place SituationOdds::place(Spot spot) const {
  const Index index = indices_[spot];
  if (index.part >= parts_.size()) return {};
  const Part& part = parts_[index.part];
  const auto& members = part.graph->members;
  if (index.member >= members.size() || members[index.member].spot != spot) return {};
  return {&part, &members[index.member]};
}

}  // namespace gridsolve::mines::policy
