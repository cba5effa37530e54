#pragma once

#include <cstdint>
#include <vector>

#include "mines/engine/budget.hpp"
#include "mines/engine/counting/big_float.hpp"
#include "mines/engine/counting/circuit.hpp"

namespace gridsolve::mines {

/// A weight for each total of mines from `fewest` on.
struct ByTotal {
  int fewest = 0;
  std::vector<BigFloat> weights;

  [[nodiscard]] int size() const { return static_cast<int>(weights.size()); }
  [[nodiscard]] int most() const { return fewest + size() - 1; }
};

/// Counts a circuit's layouts by their total of mines: each state gets a polynomial. Given what
/// each total is worth, a pass backwards then shares the worth out among the leaves.
class Tally {
 public:
  /// Returns false past the budget, which also pays for the passes backwards.
  /// The circuit must be possible.
  [[nodiscard]] bool count(const Component& component, const Circuit& circuit, Budget& budget);

  [[nodiscard]] const ByTotal& layouts() const { return layouts_; }

  /// Writes for each leaf the summed worth of the layouts that use it, where `worth` is that of one
  /// layout of each total and at most 1. With worths of 0 and 1, 0 is written only for none.
  void weigh_leaves(const Circuit& circuit, const std::vector<BigFloat>& worth, Budget& budget,
                    std::vector<double>& leaf_weights);

 private:
  /// Where a state's coefficients are.
  struct Extent {
    int fewest = 0;
    int size = 0;
    std::size_t offset = 0;
  };

  /// The factors of a pairing, and where its first coefficient is added.
  struct Product {
    Extent longer;
    Extent shorter;
    std::size_t sum_offset = 0;
  };

  template <class Number>
  struct Coefficients {
    std::vector<Number> layouts;
    std::vector<Number> worth;
  };

  [[nodiscard]] Product product_of(const Circuit::Pairing& pairing) const;
  /// Returns the number of multiplications in a pass.
  std::uint64_t measure(const Component& component, const Circuit& circuit);
  template <class Number>
  void count_as(const Component& component, const Circuit& circuit, Budget& budget,
                std::vector<Number>& layouts) const;
  template <class Number>
  void weigh_as(const Circuit& circuit, const std::vector<BigFloat>& worth, Budget& budget,
                Coefficients<Number>& numbers, std::vector<double>& leaf_weights) const;

  std::vector<Extent> extents_;
  std::uint64_t coefficient_count_ = 0;
  /// Doubles serve unless the count overflows them.
  bool is_big_ = false;
  Coefficients<double> small_;
  Coefficients<BigFloat> big_;
  ByTotal layouts_;
};

}  // namespace gridsolve::mines
