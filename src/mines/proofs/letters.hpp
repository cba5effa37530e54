#pragma once

#include <map>
#include <string>
#include <vector>

#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// Gives letters to the groups of some steps, so that they can be drawn on one board. No cell gets
/// two: where groups overlap, each piece has a letter of its own, and a group is "A+B".
class Letters {
 public:
  explicit Letters(const std::vector<const Step*>& steps);
  /// Gives no letters, and names each group by its cells. The premises must outlive it.
  explicit Letters(const Premises& premises) : spelt_out_(&premises) {}

  /// The name of one of the steps' groups.
  [[nodiscard]] std::string name_of(const std::vector<Spot>& group) const;
  /// The pieces in view, for drawing.
  [[nodiscard]] std::vector<CellGroup> drawn(const Premises& premises) const;
  /// Sentences on those pieces of a step's groups that cannot be drawn in full. Each begins with a
  /// space.
  [[nodiscard]] std::string unseen_parts(const Step& step, const Premises& premises) const;

 private:
  const Premises* spelt_out_ = nullptr;
  std::vector<std::vector<Spot>> pieces_;
  std::map<Spot, std::size_t> piece_of_;
};

}  // namespace gridsolve::mines
