#include "mines/engine/counting/mine_total.hpp"

#include <algorithm>

#include "core/exponentials.hpp"

namespace gridsolve::mines {
namespace {

constexpr std::size_t root = 1;
/// Polynomials up to this length are cheap to multiply in full.
constexpr int longest_untrimmed = 128;
/// Trimming drops totals whose logarithm is this far below the likeliest. It is harmless while the
/// true total's is within `log_trusted`: the rest of the margin covers the sum of all drops.
constexpr double log_trimmed = 90;
constexpr double log_trusted = 35;
constexpr std::uint64_t free_multiplications = 20'000;

BigFloat power(double base, int exponent) {
  BigFloat result(1);
  for (BigFloat square(base); exponent != 0; exponent /= 2, square *= square) {
    if (exponent % 2 != 0) result *= square;
  }
  return result;
}

BigFloat binomial(int cells, int mines) {
  BigFloat above(1);
  BigFloat below(1);
  // Two factors at a time are still exact, and halve the work.
  int taken = std::min(mines, cells - mines);
  for (; taken >= 2; taken -= 2) {
    above *= BigFloat((cells - taken + 1.0) * (cells - taken + 2.0));
    below *= BigFloat(taken * (taken - 1.0));
  }
  return above / below * BigFloat(taken == 1 ? cells : 1);
}

void multiply(const ByTotal& a, const ByTotal& b, ByTotal& product) {
  product.fewest = a.fewest + b.fewest;
  product.weights.assign(a.size() + b.size() - 1, {});
  for (int i = 0; i < a.size(); ++i) {
    for (int j = 0; j < b.size(); ++j) product.weights[i + j] += a.weights[i] * b.weights[j];
  }
}

/// Drops the totals at both ends that are negligible under `mine_weight`.
void trim(ByTotal& layouts, double mine_weight) {
  if (layouts.size() <= longest_untrimmed) return;
  const double log_weight = portable::log(mine_weight);
  std::vector<double> logs;
  logs.reserve(layouts.size());
  for (int index = 0; index < layouts.size(); ++index) {
    logs.push_back(layouts.weights[index].log() + index * log_weight);
  }
  const double floor = *std::max_element(logs.begin(), logs.end()) - log_trimmed;
  const auto matters = [&](double value) { return value >= floor; };
  const auto first = std::find_if(logs.begin(), logs.end(), matters) - logs.begin();
  layouts.weights.resize(logs.rend() - std::find_if(logs.rbegin(), logs.rend(), matters));
  layouts.weights.erase(layouts.weights.begin(), layouts.weights.begin() + first);
  layouts.fewest += static_cast<int>(first);
}

/// The longest run of totals that cannot occur.
int widest_gap(const ByTotal& layouts) {
  int widest = 0;
  int run = 0;
  for (const BigFloat& weight : layouts.weights) {
    run = weight.is_zero() ? run + 1 : 0;
    widest = std::max(widest, run);
  }
  return widest;
}

}  // namespace

Moments moments(const ByTotal& layouts, double mine_weight) {
  BigFloat mass;
  BigFloat first;
  BigFloat second;
  BigFloat factor = power(mine_weight, layouts.fewest);
  for (int index = 0; index < layouts.size(); ++index, factor *= BigFloat(mine_weight)) {
    const BigFloat weight = layouts.weights[index] * factor;
    mass += weight;
    first += weight * BigFloat(index);
    second += weight * BigFloat(static_cast<double>(index) * index);
  }
  const auto mean = static_cast<double>(first / mass);
  return {mass, layouts.fewest + mean, static_cast<double>(second / mass) - mean * mean};
}

BigFloat chances_by_weight(const ByTotal& layouts, double mine_weight,
                           std::vector<BigFloat>& chances) {
  const BigFloat mass = moments(layouts, mine_weight).mass;
  chances.assign(1, power(mine_weight, layouts.fewest) / mass);
  while (chances.size() < layouts.weights.size()) {
    chances.push_back(chances.back() * BigFloat(mine_weight));
  }
  return mass;
}

void MineTotal::begin(int mines, int interior_cells, std::optional<double> limit_weight) {
  components_.clear();
  mines_ = mines;
  interior_cells_ = interior_cells;
  limit_weight_ = limit_weight;
  room_ = limit_weight ? mines + 1 : interior_cells;
}

// Whether every total between the fewest and the most can occur, so that bounds alone say what is
// feasible. A component may skip totals (2 or 4 mines, never 3), but components without such gaps
// can make up the difference. That must still hold with any one component left out.
bool MineTotal::sums_have_no_gaps() const {
  int gap = 0;
  int run = interior_cells_;
  int longest_run = interior_cells_;
  for (const ByTotal* layouts : components_) {
    const int own_gap = widest_gap(*layouts);
    gap = std::max(gap, own_gap);
    if (own_gap != 0) continue;
    run += layouts->size() - 1;
    longest_run = std::max(longest_run, layouts->size() - 1);
  }
  return run - longest_run >= gap;
}

bool MineTotal::settle(Budget& budget) {
  fewest_ = most_ = 0;
  for (const ByTotal* layouts : components_) {
    fewest_ += layouts->fewest;
    most_ += layouts->most();
  }
  is_multiplied_out_ = !limit_weight_ && !sums_have_no_gaps();
  return !is_multiplied_out_ || multiply_out(budget, std::nullopt);
}

bool MineTotal::is_possible() const {
  if (is_multiplied_out_) return !all_layouts_.is_zero();
  return fewest_ <= mines_ && mines_ <= most_ + room_;
}

bool MineTotal::allows(std::size_t component, int mines) const {
  const ByTotal& own = *components_[component];
  if (is_multiplied_out_) {
    return !nodes_[components_.size() + component].outside[mines - own.fewest].is_zero();
  }
  const int others = mines_ - mines;
  return fewest_ - own.fewest <= others && others <= most_ - own.most() + room_;
}

bool MineTotal::interior_can_hold_mine() const {
  return is_multiplied_out_ ? !interior_mines_.is_zero() : mines_ > fewest_;
}

bool MineTotal::interior_can_hold_safe_cell() const {
  return is_multiplied_out_ ? !interior_safe_cells_.is_zero() : mines_ < most_ + room_;
}

// In full, the product takes time quadratic in the frontier. But under the weight per mine that
// makes the true total the mean, only totals near each part's own mean matter.
bool MineTotal::weigh(Budget& budget) {
  if (is_multiplied_out_) return true;
  if (!limit_weight_ && most_ - fewest_ > longest_untrimmed) {
    const double mine_weight = balancing_weight(budget);
    if (multiply_out(budget, mine_weight) && trimming_was_harmless(mine_weight)) return true;
  }
  return multiply_out(budget, std::nullopt);
}

double MineTotal::balancing_weight(Budget& budget) const {
  constexpr int halvings = 20;
  constexpr double widest_log = 100;
  double log_weight = 0;
  double step = widest_log / 2;
  for (int halving = 0; halving < halvings; ++halving, step /= 2) {
    const double weight = portable::exp(log_weight);
    double mean = interior_cells_ * weight / (1 + weight);
    for (const ByTotal* layouts : components_) mean += moments(*layouts, weight).mean;
    log_weight += mean < mines_ ? step : -step;
    budget.pass_time(most_);
  }
  return portable::exp(log_weight);
}

bool MineTotal::trimming_was_harmless(double mine_weight) const {
  BigFloat mass = power(1 + mine_weight, interior_cells_);
  for (const ByTotal* layouts : components_) mass *= moments(*layouts, mine_weight).mass;
  return (all_layouts_ * power(mine_weight, mines_) / mass).log() > -log_trusted;
}

bool MineTotal::multiply_out(Budget& budget, std::optional<double> trimming_weight) {
  const std::size_t count = components_.size();
  if (nodes_.size() < 2 * count + 2) nodes_.resize(2 * count + 2);
  if (count == 0) nodes_[root].inside = {0, {BigFloat(1)}};
  for (std::size_t index = 0; index < count; ++index) {
    nodes_[count + index].inside = *components_[index];
  }
  for (std::size_t node = count; node-- > root;) {
    const ByTotal& left = nodes_[2 * node].inside;
    const ByTotal& right = nodes_[2 * node + 1].inside;
    const std::uint64_t steps = static_cast<std::uint64_t>(left.size()) * right.size();
    if (steps > free_multiplications && !budget.spend(steps)) return false;
    multiply(left, right, nodes_[node].inside);
    if (trimming_weight) trim(nodes_[node].inside, *trimming_weight);
  }
  weigh_interior();
  for (std::size_t node = root; node < count; ++node) {
    hand_down(node, 2 * node, 2 * node + 1);
    hand_down(node, 2 * node + 1, 2 * node);
    budget.pass_time(nodes_[node].outside.size() * nodes_[node].outside.size());
  }
  return true;
}

void MineTotal::weigh_interior() {
  const ByTotal& frontier = nodes_[root].inside;
  std::vector<BigFloat>& outside = nodes_[root].outside;
  outside.assign(frontier.size(), {});
  all_layouts_ = interior_mines_ = interior_safe_cells_ = {};
  limit_weight_ ? share_limit(frontier, outside) : share_exact_count(frontier, outside);
  const BigFloat cells = all_layouts_ * BigFloat(interior_cells_);
  interior_probability_ = cells.is_zero() ? 0 : static_cast<double>(interior_mines_ / cells);
}

void MineTotal::share_exact_count(const ByTotal& frontier, std::vector<BigFloat>& outside) {
  const int fewest = std::max(0, mines_ - frontier.most());
  const int most = std::min(interior_cells_, mines_ - frontier.fewest);
  if (fewest > most) return;
  BigFloat ways = binomial(interior_cells_, fewest);
  for (int mines = fewest; mines <= most; ++mines) {
    const int index = mines_ - mines - frontier.fewest;
    outside[index] = ways;
    const BigFloat layouts = ways * frontier.weights[index];
    all_layouts_ += layouts;
    interior_mines_ += layouts * BigFloat(mines);
    interior_safe_cells_ += layouts * BigFloat(interior_cells_ - mines);
    ways *= BigFloat((interior_cells_ - mines) / (mines + 1.0));
  }
}

// The fewer mines the frontier has, the more totals the interior may have, so their sum runs on.
void MineTotal::share_limit(const ByTotal& frontier, std::vector<BigFloat>& outside) {
  BigFloat ways(1);
  BigFloat all_ways;
  BigFloat all_mines;
  int inside = 0;
  for (int total = std::min(frontier.most(), mines_); total >= frontier.fewest; --total) {
    for (; inside <= std::min(interior_cells_, mines_ - total); ++inside) {
      all_ways += ways;
      all_mines += ways * BigFloat(inside);
      ways *= BigFloat(*limit_weight_) * BigFloat((interior_cells_ - inside) / (inside + 1.0));
    }
    const int index = total - frontier.fewest;
    const BigFloat weight = power(*limit_weight_, total);
    outside[index] = weight * all_ways;
    all_layouts_ += frontier.weights[index] * outside[index];
    interior_mines_ += frontier.weights[index] * weight * all_mines;
  }
}

void MineTotal::hand_down(std::size_t parent, std::size_t child, std::size_t sibling) {
  const Node& above = nodes_[parent];
  const ByTotal& other = nodes_[sibling].inside;
  Node& node = nodes_[child];
  node.outside.assign(node.inside.size(), {});
  for (int own = 0; own < node.inside.size(); ++own) {
    const int shift = node.inside.fewest + own + other.fewest - above.inside.fewest;
    const int end = std::min(other.size(), above.inside.size() - shift);
    for (int index = std::max(0, -shift); index < end; ++index) {
      node.outside[own] += other.weights[index] * above.outside[shift + index];
    }
  }
}

void MineTotal::chances(std::size_t component, std::vector<BigFloat>& chances) const {
  chances = nodes_[components_.size() + component].outside;
  for (BigFloat& chance : chances) chance = chance / all_layouts_;
}

}  // namespace gridsolve::mines
