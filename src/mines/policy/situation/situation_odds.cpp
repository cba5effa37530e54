#include "mines/policy/situation/situation_odds.hpp"

#include <algorithm>

#include "core/exponentials.hpp"

namespace gridsolve::mines::policy {
namespace {

// With at most 2^400 layouts of the frontier and weights in this range, no product or quotient
// leaves the range of a double.
constexpr int most_frontier_cells = 400;
constexpr double widest_weight = 1e80;

double log_binomial(int cells, int mines) {
  static const std::vector<double> log_factorials = [] {
    std::vector<double> logs(most_spots + 1);
    for (std::size_t n = 2; n < logs.size(); ++n) logs[n] = logs[n - 1] + portable::log(n);
    return logs;
  }();
  return log_factorials[cells] - log_factorials[mines] - log_factorials[cells - mines];
}

int spread_of(const LayoutGraph& graph) {
  return static_cast<int>(graph.ends.size()) - 1;
}

}  // namespace

Counted SituationOdds::count(const Knowledge& knowledge, std::span<const LayoutGraph* const> graphs,
                             double density) {
  parts_.clear();
  indices_.resize(knowledge.grid().size());
  int frontier_count = 0;
  int least_mines = 0;
  int spread = 0;
  Part next;
  for (const LayoutGraph* graph : graphs) {
    next.graph = graph;
    parts_.push_back(next);
    least_mines += graph->least_mines;
    spread += spread_of(*graph);
    frontier_count += static_cast<int>(graph->members.size());
    next.first_group += static_cast<int>(graph->groups.size());
    next.first_end += static_cast<int>(graph->ends.size());
    next.first_onward += spread + 1;
  }
  if (frontier_count > most_frontier_cells) return Counted::too_large;
  interior_count_ = knowledge.undecided_count() - frontier_count;
  groups_.assign(next.first_group, {});
  layout_chances_.resize(next.first_end);
  onward_.resize(std::max(next.first_onward, 1));

  const Counted weighed = weigh_interior(knowledge, least_mines, spread, density);
  if (weighed != Counted::done) return weighed;
  const double total = sum_backward(spread);
  if (total == 0) return Counted::impossible;
  log_layouts_ += portable::log(total);
  sum_forward(total);
  if (const auto mines_left = knowledge.mines_left()) {
    find_interior_odds(*mines_left - least_mines, total);
  } else {
    interior_ = {density, 1 - density, density * (1 - density)};
    interior_variance_ = interior_.split * interior_count_;
  }
  for (const Part& part : parts_) find_group_odds(part);
  return Counted::done;
}

// For each total of the frontier, weighs the ways to put the other mines in the interior. Only
// ratios matter, so the first possible total weighs 1.
Counted SituationOdds::weigh_interior(const Knowledge& knowledge, int least_mines, int spread,
                                      double density) {
  double* const weights = &onward_.back() - spread;
  std::fill_n(weights, spread + 1, 0.0);
  const bool counted = knowledge.mine_count().has_value();
  const int left = knowledge.mines_left().value_or(0) - least_mines;
  const int first = counted ? std::max(0, left - interior_count_) : 0;
  const int last = counted ? std::min(spread, left) : spread;
  if (first > last) return Counted::impossible;
  const double mine_weight = density / (1 - density);
  const auto placed = static_cast<double>(knowledge.mines().size()) + least_mines;
  log_layouts_ = counted ? log_binomial(interior_count_, left - first)
                         : placed * portable::log(mine_weight) +
                               interior_count_ * portable::log1p(mine_weight);
  double weight = 1;
  for (int extra = first; extra <= last; ++extra) {
    if (weight > widest_weight || weight < 1 / widest_weight) return Counted::too_large;
    weights[extra] = weight;
    weight *= counted ? (left - extra) / (interior_count_ - left + extra + 1.0) : mine_weight;
  }
  return Counted::done;
}

// Fills `onward_` from the last part to the first, and returns the weight of all layouts.
double SituationOdds::sum_backward(int spread) {
  double total = onward_.back();
  for (std::size_t index = parts_.size(); index-- > 0;) {
    const Part& part = parts_[index];
    const auto& ends = part.graph->ends;
    spread -= spread_of(*part.graph);
    double* const sums = index == 0 ? &total : &onward_[parts_[index - 1].first_onward];
    for (int before = 0; before <= spread; ++before) {
      const double* const weights = &onward_[part.first_onward + before];
      double sum = 0;
      for (std::size_t own = 0; own < ends.size(); ++own) sum += ends[own].layouts * weights[own];
      sums[before] = sum;
    }
  }
  return total;
}

// Leaves in `before_` the layouts of the whole frontier, by their mines past the least.
void SituationOdds::sum_forward(double total) {
  const double share = 1 / total;
  before_.assign(1, 1);
  for (const Part& part : parts_) {
    const auto& ends = part.graph->ends;
    after_.assign(before_.size() + ends.size() - 1, 0);
    for (std::size_t own = 0; own < ends.size(); ++own) {
      const double* const weights = &onward_[part.first_onward + own];
      double sum = 0;
      for (std::size_t before = 0; before < before_.size(); ++before) {
        sum += before_[before] * weights[before];
        after_[before + own] += before_[before] * ends[own].layouts;
      }
      layout_chances_[part.first_end + own] = sum * share;
    }
    before_.swap(after_);
  }
}

void SituationOdds::find_interior_odds(int mines_left, double total) {
  interior_ = {};
  interior_variance_ = 0;
  if (interior_count_ == 0) return;
  const double* const weights = onward_.data() + onward_.size() - before_.size();
  double mines = 0;
  double safe = 0;
  double squares = 0;
  for (int extra = 0; extra < static_cast<int>(before_.size()); ++extra) {
    const double chance = before_[extra] * weights[extra] / total;
    const double inside = mines_left - extra;
    mines += chance * inside;
    safe += chance * (interior_count_ - inside);
    squares += chance * inside * inside;
  }
  interior_variance_ = std::max(0.0, squares - mines * mines);
  interior_.mine = mines / (mines + safe);
  interior_.safe = safe / (mines + safe);
  if (interior_count_ > 1) {
    interior_.split =
        std::max(0.0, mines * interior_count_ - squares) / interior_count_ / (interior_count_ - 1);
  }
}

// Starts a walk back through a graph: each end gets the chance of one layout that ends there.
double* SituationOdds::seed_ends(const Part& part) const {
  const LayoutGraph& graph = *part.graph;
  node_chances_.assign(graph.reach.size(), 0);
  for (int extra = 0; extra <= spread_of(graph); ++extra) {
    node_chances_[graph.ends[extra].node] = layout_chance(part, extra);
  }
  return node_chances_.data();
}

void SituationOdds::find_group_odds(const Part& part) {
  const LayoutGraph& graph = *part.graph;
  double* const chances = seed_ends(part);
  GroupOdds* const groups = &groups_[part.first_group];
  for (auto edge = graph.edges.rbegin(); edge != graph.edges.rend(); ++edge) {
    const double onward = chances[edge->to] * edge->ways;
    chances[edge->from] += onward;
    const double chance = onward * graph.reach[edge->from];
    const double safe = graph.groups[edge->group].size - edge->mines;
    GroupOdds& group = groups[edge->group];
    group.mine += chance * edge->mines;
    group.safe += chance * safe;
    group.split += chance * edge->mines * safe;
  }
  for (std::size_t index = 0; index < graph.groups.size(); ++index) {
    GroupOdds& group = groups[index];
    const double cells = group.mine + group.safe;
    group = {group.mine / cells, group.safe / cells,
             group.split / (cells * std::max(1, graph.groups[index].size - 1))};
  }
  Index index{static_cast<std::uint16_t>(&part - parts_.data()), 0};
  for (const LayoutGraph::Member& member : graph.members) {
    indices_[member.spot] = index;
    ++index.member;
  }
}

double SituationOdds::joint_chance(std::span<const Spot> mines, std::span<const Spot> safe) const {
  double chance = 1;
  for (const Spot spot : mines) chance *= place(spot).member != nullptr ? 1 : interior_.mine;
  for (const Spot spot : safe) chance *= place(spot).member != nullptr ? 1 : interior_.safe;
  for (const Part& part : parts_) chance *= chance_in_part(part, mines, safe);
  return chance;
}

double SituationOdds::chance_in_part(const Part& part, std::span<const Spot> mines,
                                     std::span<const Spot> safe) const {
  const auto inside = [&](Spot spot) { return place(spot).part == &part; };
  if (std::none_of(mines.begin(), mines.end(), inside) &&
      std::none_of(safe.begin(), safe.end(), inside)) {
    return 1;
  }
  struct Fixed {
    std::uint8_t cells;
    std::uint8_t mines;
  };
  const LayoutGraph& graph = *part.graph;
  std::array<Fixed, most_frontier_cells> fixed;
  std::fill_n(fixed.begin(), graph.groups.size(), Fixed{0, 0});
  for (const Spot spot : mines) {
    if (!inside(spot)) continue;
    ++fixed[place(spot).member->group].cells;
    ++fixed[place(spot).member->group].mines;
  }
  for (const Spot spot : safe) {
    if (inside(spot)) ++fixed[place(spot).member->group].cells;
  }
  double* const chances = seed_ends(part);
  for (auto edge = graph.edges.rbegin(); edge != graph.edges.rend(); ++edge) {
    const Fixed given = fixed[edge->group];
    const int cells = graph.groups[edge->group].size - given.cells;
    const int others = edge->mines - given.mines;
    chances[edge->from] += chances[edge->to] * (others < 0 ? 0 : ways_to_place[cells][others]);
  }
  return chances[0];
}

}  // namespace gridsolve::mines::policy
