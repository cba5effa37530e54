#include "mines/policy/evaluation/risk_map.hpp"

#include <algorithm>
#include <array>

#include "core/exponentials.hpp"
#include "mines/policy/evaluation/lanes.hpp"

namespace gridsolve::mines::policy {
namespace {

// How likely the cells around a frontier pattern must be to be all mines for the pattern to be
// weighed at all, and for it to be weighed exactly.
constexpr float faint_walls = 0.003F;
constexpr float firm_walls = 0.03F;

}  // namespace

void RiskMap::draw(const Situation& situation) {
  situation_ = &situation;
  totals_ = {};
  free_guess_.reset();
  draw_maps();
  scan();
}

float RiskMap::interior_around(Spot spot) const {
  float count = 0;
  for (const int step : situation_->knowledge().grid().steps()) {
    count += interior_[margin_ + spot + step];
  }
  return count;
}

float RiskMap::sunk_risk(Spot spot) const {
  return std::min({risk_[margin_ + spot], mine_chance(spot), 1 - mine_chance(spot)});
}

void RiskMap::draw_maps() {
  const Knowledge& knowledge = situation_->knowledge();
  const SituationOdds& odds = situation_->odds();
  const auto size = static_cast<Spot>(knowledge.grid().size());
  stride_ = knowledge.grid().stride();
  margin_ = stride_ + 2 * lane_count;
  for (auto* map : {&blind_, &mine_chance_, &undecided_, &interior_, &risk_}) {
    map->resize(size + 2 * margin_);
  }
  first_ = stride_;
  end_ = size - stride_;
  while (first_ < end_ && knowledge.status(first_) != Status::undecided) ++first_;
  while (first_ < end_ && knowledge.status(end_ - 1) != Status::undecided) --end_;

  // Cells outside this range keep stale values, which the scan only ever multiplies by zero.
  const Spot from = std::max(0, first_ - 2 * stride_ - 2);
  const Spot to = std::min(size, end_ + 2 * stride_ + 2);
  float* const blind = &blind_[margin_];
  float* const mine_chance = &mine_chance_[margin_];
  float* const undecided = &undecided_[margin_];
  float* const interior = &interior_[margin_];
  for (Spot spot = from; spot < to; ++spot) {
    const Status status = knowledge.status(spot);
    undecided[spot] = static_cast<float>(status == Status::undecided);
    blind[spot] = static_cast<float>((status == Status::mine) | (status == Status::outside));
  }
  const auto density = static_cast<float>(odds.interior().mine);
  for (Spot spot = from; spot < to; ++spot) {
    mine_chance[spot] = undecided[spot] * density;
    blind[spot] += mine_chance[spot];
  }
  std::copy(undecided + from, undecided + to, interior + from);
  std::fill(&risk_[margin_ + from], &risk_[margin_ + to], 0.0F);
  for (const SituationOdds::Part& part : odds.parts()) {
    for (const LayoutGraph::Member& member : part.graph->members) {
      mine_chance[member.spot] = static_cast<float>(odds.of(part, member.group).mine);
      blind[member.spot] = mine_chance[member.spot];
      interior[member.spot] = 0;
    }
  }
}

// Tests four cells at a time as the first cell of a flat pair, an upright pair and a square. Each
// product is the chance that the cells which could tell the pattern apart, its *walls*, are blind.
void RiskMap::scan() {
  const int down = stride_;
  Lanes pairs{};
  Lanes squares{};
  Lanes openings{};
  Lanes best_opening{};
  Lanes rim{};
  for (Spot spot = first_; spot < end_; spot += lane_count) {
    const auto at = [&](const std::vector<float>& map, int step) {
      return load_lanes(&map[margin_ + spot + step]);
    };
    const Lanes here = at(undecided_, 0);
    if (!any_above(here, 0)) continue;
    const auto blind = [&](int step) { return at(blind_, step); };
    const auto clear = [&](int row) {
      return (1 - at(mine_chance_, row - 1)) * (1 - at(mine_chance_, row)) *
             (1 - at(mine_chance_, row + 1));
    };
    const Lanes right = at(undecided_, 1);
    const Lanes below = at(undecided_, down);
    const Lanes flat = here * right * (blind(-down - 1) * blind(-1) * blind(down - 1)) *
                       (blind(-down + 2) * blind(2) * blind(down + 2));
    const Lanes upright = here * below * (blind(-down - 1) * blind(-down) * blind(-down + 1)) *
                          (blind(2 * down - 1) * blind(2 * down) * blind(2 * down + 1));
    const Lanes square = here * right * (below * at(undecided_, down + 1)) *
                         (blind(-down - 1) * blind(-down + 2)) *
                         (blind(2 * down - 1) * blind(2 * down + 2));
    const Lanes inside = at(interior_, 0);
    const Lanes inside_flat = flat * inside;
    const Lanes inside_upright = upright * inside;
    const Lanes inside_square =
        square * (inside * at(interior_, 1)) * (at(interior_, down) * at(interior_, down + 1));
    pairs += inside_flat + inside_upright;
    squares += inside_square;
    const Lanes opening = clear(-down) * clear(0) * clear(down);
    openings += opening * here;
    best_opening = larger(best_opening, opening * inside);
    rim += inside * (4 - (right + below) - (at(undecided_, -1) + at(undecided_, -down)));

    const Lanes frontier_flat = flat - inside_flat;
    const Lanes frontier_upright = upright - inside_upright;
    const Lanes frontier_square = square - inside_square;
    if (!any_above(larger(larger(frontier_flat, frontier_upright), frontier_square), faint_walls)) {
      continue;
    }
    for (int lane = 0; lane < lane_count; ++lane) {
      if (frontier_flat[lane] > faint_walls) weigh_pair(spot + lane, 1, down, flat[lane]);
      if (frontier_upright[lane] > faint_walls) weigh_pair(spot + lane, down, 1, upright[lane]);
      if (frontier_square[lane] > faint_walls) weigh_square(spot + lane, square[lane]);
    }
  }
  const auto split = static_cast<float>(situation_->odds().interior().split);
  totals_.interior_pair_risk = lane_sum(pairs) * split;
  totals_.interior_square_risk = lane_sum(squares) * split * split;
  totals_.survival *= portable::exp(-totals_.interior_pair_risk - totals_.interior_square_risk);
  totals_.openings = lane_sum(openings);
  totals_.best_interior_opening =
      std::max({best_opening[0], best_opening[1], best_opening[2], best_opening[3]});
  totals_.interior_rim = lane_sum(rim);
}

// No clue sees just one of the two cells, so they are in one group.
void RiskMap::weigh_pair(Spot first, int along, int across, float walled) {
  const std::array cells{first, first + along};
  const Spot before = first - along;
  const Spot after = first + 2 * along;
  const std::array walls{before - across, before, before + across,
                         after - across,  after,  after + across};
  const bool tied = std::any_of(walls.begin(), walls.end(), [&](Spot wall) {
    return undecided_[margin_ + wall] != interior_[margin_ + wall];
  });
  const bool exact = tied && walled > firm_walls;
  const double risk = exact ? pattern_chance({&cells[0], 1}, {&cells[1], 1}, walls)
                            : situation_->odds().of(first).split * walled;
  totals_.frontier_pair_risk += static_cast<float>(risk);
  record(risk, cells, exact || !tied);
}

void RiskMap::weigh_square(Spot first, float walled) {
  const int down = stride_;
  const std::array cells{first, first + down + 1, first + 1, first + down};
  const std::array walls{first - down - 1, first - down + 2, first + 2 * down - 1,
                         first + 2 * down + 2};
  const auto diagonal = [&](int mines, int safe) {
    return mine_chance(cells[mines]) * mine_chance(cells[mines + 1]) *
           (1 - mine_chance(cells[safe])) * (1 - mine_chance(cells[safe + 1]));
  };
  const bool exact = walled > firm_walls;
  const double risk = exact ? pattern_chance({&cells[0], 2}, {&cells[2], 2}, walls)
                            : std::min(diagonal(0, 2), diagonal(2, 0)) * walled;
  totals_.frontier_square_risk += static_cast<float>(risk);
  record(risk, cells, exact);
}

double RiskMap::pattern_chance(std::span<const Spot> mines, std::span<const Spot> safe,
                               std::span<const Spot> walls) const {
  std::array<Spot, neighbour_count> needed;
  auto end = std::copy(mines.begin(), mines.end(), needed.begin());
  end = std::copy_if(walls.begin(), walls.end(), end,
                     [&](Spot wall) { return undecided_[margin_ + wall] != 0; });
  const auto count = static_cast<std::size_t>(end - needed.begin());
  return situation_->odds().joint_chance({needed.data(), count}, safe);
}

void RiskMap::record(double risk, std::span<const Spot> cells, bool exact) {
  totals_.survival *= static_cast<float>(1 - risk);
  totals_.largest_risk = std::max(totals_.largest_risk, static_cast<float>(risk));
  for (const Spot cell : cells) {
    risk_[margin_ + cell] += static_cast<float>(risk);
    if (exact && !free_guess_ && risk >= situation_->odds().of(cell).mine * (1 - rounding)) {
      free_guess_ = cell;
    }
  }
}

}  // namespace gridsolve::mines::policy
