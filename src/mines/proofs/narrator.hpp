#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "mines/proofs/letters.hpp"

namespace gridsolve::mines {

/// Turns a run of steps into what the caller is told, which speaks only of cells in view.
///
/// In a crop, a step that decides only unseen cells is told as part of the first step that builds
/// on it. Any later step that builds on unseen cells names the numbers behind them, so that it can
/// still be checked from its numbers and the cells in view.
class Narrator {
 public:
  /// The premises must outlive it.
  explicit Narrator(const Premises& premises) : premises_(premises) {}

  /// Nothing if the step decides no cell in view. The other arguments are those of `describe`.
  [[nodiscard]] std::optional<ProofStep> tell(const Step& step, const Knowledge& known,
                                              const Letters& letters, Spot move = 0);

 private:
  /// A step that decided unseen cells.
  struct Aside {
    Evidence evidence;
    /// Empty once it has been told.
    std::string text;
    /// The asides that it builds on, directly or not.
    std::set<std::size_t> needs;
  };

  const Premises& premises_;
  std::vector<Aside> asides_;
  std::map<Spot, std::size_t> aside_of_;
};

}  // namespace gridsolve::mines
