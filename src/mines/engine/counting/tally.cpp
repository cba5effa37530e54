#include "mines/engine/counting/tally.hpp"

#include <algorithm>
#include <limits>

namespace gridsolve::mines {
namespace {

/// Counts are whole numbers, so below this no worth that matters can underflow.
constexpr double largest_small_count = 1e280;
constexpr std::uint64_t multiplications_per_step = 16;
constexpr std::uint64_t big_multiplications_per_step = 2;

double keep_nonzero(double weight) {
  return weight;
}

double keep_nonzero(BigFloat weight) {
  return weight.is_zero()
             ? 0
             : std::max(static_cast<double>(weight), std::numeric_limits<double>::min());
}

}  // namespace

inline Tally::Product Tally::product_of(const Circuit::Pairing& pairing) const {
  const Extent& left = extents_[pairing.left];
  const Extent& right = extents_[pairing.right];
  const Extent& sum = extents_[pairing.sum];
  const std::size_t sum_offset = sum.offset + (left.fewest + right.fewest - sum.fewest);
  return left.size >= right.size ? Product{left, right, sum_offset}
                                 : Product{right, left, sum_offset};
}

std::uint64_t Tally::measure(const Component& component, const Circuit& circuit) {
  extents_.assign(circuit.state_count, {});
  for (const Circuit::Leaf& leaf : circuit.leaves) {
    extents_[leaf.state] = {component.groups[leaf.group].is_unseen ? 0 : leaf.mines, 1};
  }
  std::uint64_t multiplications = 0;
  for (const Circuit::Pairing& pairing : circuit.pairings) {
    const Extent left = extents_[pairing.left];
    const Extent right = extents_[pairing.right];
    Extent& sum = extents_[pairing.sum];
    int fewest = left.fewest + right.fewest;
    int end = fewest + left.size + right.size - 1;
    if (sum.size != 0) {
      end = std::max(end, sum.fewest + sum.size);
      fewest = std::min(fewest, sum.fewest);
    }
    sum = {fewest, end - fewest};
    multiplications += static_cast<std::uint64_t>(left.size) * right.size;
  }
  coefficient_count_ = 0;
  for (Extent& extent : extents_) {
    extent.offset = static_cast<std::size_t>(coefficient_count_);
    coefficient_count_ += extent.size;
  }
  return multiplications;
}

template <class Number>
void Tally::count_as(const Component& component, const Circuit& circuit, Budget& budget,
                     std::vector<Number>& layouts) const {
  layouts.assign(static_cast<std::size_t>(coefficient_count_), Number{});
  for (const Circuit::Leaf& leaf : circuit.leaves) {
    const Group& group = component.groups[leaf.group];
    Number& weight = layouts[extents_[leaf.state].offset];
    weight = Number(ways_to_place[group.size][leaf.mines]);
    for (int mine = 0; group.is_unseen && mine < leaf.mines; ++mine)
      weight *= Number(component.unseen_weight);
  }
  for (const Circuit::Pairing& pairing : circuit.pairings) {
    const Product product = product_of(pairing);
    const Number* const longer = &layouts[product.longer.offset];
    for (int shift = 0; shift < product.shorter.size; ++shift) {
      const Number factor = layouts[product.shorter.offset + shift];
      Number* const sum = &layouts[product.sum_offset + shift];
      for (int index = 0; index < product.longer.size; ++index)
        sum[index] += factor * longer[index];
    }
    budget.pass_time(product.longer.size);
  }
}

bool Tally::count(const Component& component, const Circuit& circuit, Budget& budget) {
  const std::uint64_t multiplications = measure(component, circuit);
  const auto pay = [&](std::uint64_t steps) {
    const bool is_thin = steps <= thin_steps_per_group * component.groups.size();
    return is_thin ? budget.spend_on_thin(steps) : budget.spend(steps);
  };
  if (!pay(coefficient_count_ + multiplications / multiplications_per_step)) return false;
  count_as(component, circuit, budget, small_.layouts);

  const Extent root = extents_[circuit.root()];
  layouts_.fewest = root.fewest;
  const double* const totals = &small_.layouts[root.offset];
  // Overflow in any state reaches the root, as infinity or NaN.
  // The weights of a crop are not whole numbers, and could underflow.
  is_big_ = component.unseen_weight != 0 ||
            !std::all_of(totals, totals + root.size,
                         [](double count) { return count < largest_small_count; });
  if (!is_big_) {
    layouts_.weights.resize(root.size);
    std::transform(totals, totals + root.size, layouts_.weights.begin(),
                   [](double count) { return BigFloat(count); });
    return true;
  }
  small_ = {};
  if (!pay(coefficient_count_ + multiplications / big_multiplications_per_step)) return false;
  count_as(component, circuit, budget, big_.layouts);
  const BigFloat* const big_totals = &big_.layouts[root.offset];
  layouts_.weights.assign(big_totals, big_totals + root.size);
  return true;
}

template <class Number>
void Tally::weigh_as(const Circuit& circuit, const std::vector<BigFloat>& worth, Budget& budget,
                     Coefficients<Number>& numbers, std::vector<double>& leaf_weights) const {
  const std::vector<Number>& layouts = numbers.layouts;
  numbers.worth.assign(layouts.size(), Number{});
  const Extent root = extents_[circuit.root()];
  for (int index = 0; index < root.size; ++index) {
    if (layouts_.weights[index].is_zero()) continue;
    numbers.worth[root.offset + index] = static_cast<Number>(worth[index]);
  }
  for (auto pairing = circuit.pairings.rbegin(); pairing != circuit.pairings.rend(); ++pairing) {
    const Product product = product_of(*pairing);
    const Number* const longer = &layouts[product.longer.offset];
    Number* const longer_worth = &numbers.worth[product.longer.offset];
    for (int shift = 0; shift < product.shorter.size; ++shift) {
      const Number factor = layouts[product.shorter.offset + shift];
      const Number* const sum_worth = &numbers.worth[product.sum_offset + shift];
      Number factor_worth{};
      for (int index = 0; index < product.longer.size; ++index) {
        factor_worth += sum_worth[index] * longer[index];
        longer_worth[index] += sum_worth[index] * factor;
      }
      numbers.worth[product.shorter.offset + shift] += factor_worth;
    }
    budget.pass_time(product.longer.size);
  }
  leaf_weights.clear();
  for (const Circuit::Leaf& leaf : circuit.leaves) {
    const std::size_t offset = extents_[leaf.state].offset;
    leaf_weights.push_back(keep_nonzero(layouts[offset] * numbers.worth[offset]));
  }
}

void Tally::weigh_leaves(const Circuit& circuit, const std::vector<BigFloat>& worth, Budget& budget,
                         std::vector<double>& leaf_weights) {
  if (is_big_) {
    weigh_as(circuit, worth, budget, big_, leaf_weights);
  } else {
    weigh_as(circuit, worth, budget, small_, leaf_weights);
  }
}

}  // namespace gridsolve::mines
