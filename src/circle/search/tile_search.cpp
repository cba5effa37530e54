#include "circle/search/tile_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridsolve::circle {
namespace {

// The kinds of strike differ in how their cost grows with the radius. These are measured bounds of
// where each pays; they change the time, and never the answer.
constexpr double largest_eroded_radius = 32;
constexpr double smallest_rectangle_radius = 12;
/// Up to here a rectangle comes first. Beyond, it waits until measuring has made little headway.
constexpr double largest_early_rectangle_radius = 56;
constexpr double largest_rectangle_radius = 128;
constexpr int measurements_before_rectangle = 2;
constexpr int columns_worth_a_rectangle = 12;
constexpr int rectangles_after_a_hard_tile = 3;
/// A cell that survives costs `exact` a search, so on hard tiles larger discs are worth eroding.
constexpr int measurements_before_erosion = 3;
constexpr int erosions_after_a_hard_tile = 8;
/// `most_room_` shrinks by this factor with each tile, so that the aim follows a wall that bends.
constexpr double fading = 0.9;

/// A set bit near the middle of the set ones. Measuring there halves a slope or a ridge.
int middle_bit(std::uint64_t bits) {
  const int middle = (std::countr_zero(bits) + 63 - std::countl_zero(bits)) / 2;
  return middle + std::countr_zero(bits >> middle);
}

Site middle_site(const Tile& tile) {
  const int column = middle_bit(tile.alive_columns);
  return {tile.left + column, tile.top + middle_bit(tile.alive[column])};
}

bool is_alive(Site site, const Tile& tile) {
  return ((tile.alive[site.column - tile.left] >> (site.row - tile.top)) & 1) != 0;
}

void strike_site(Site site, Tile& tile) {
  const int column = site.column - tile.left;
  tile.alive[column] &= ~(1U << (site.row - tile.top));
  if (tile.alive[column] == 0) tile.alive_columns &= ~(std::uint64_t{1} << column);
}

Pattern pattern_of(Site site, const Nearest& nearest, const Ranking& ranking) {
  Pattern pattern;
  pattern.offsets[pattern.count++] = {nearest.mark.column - site.column,
                                      nearest.mark.row - site.row};
  pattern.bound = ranking.of_squared(nearest.squared, 0, 0);
  return pattern;
}

double farthest_squared(const Box& box, Site mark, const Spacing& spacing) {
  return spacing.squared(std::max(mark.column - box.left, box.left + box.width - 1 - mark.column),
                         std::max(mark.row - box.top, box.top + box.height - 1 - mark.row));
}

}  // namespace

void TileSearch::search(const Box& box) {
  in_sweep_ = false;
  if (box.width < 1 || box.height < 1) {
    const Nearest nearest = measure({static_cast<int>(box.left), static_cast<int>(box.top)});
    if (nearest.squared > 0) cells_.search(box, nearest.mark, discs, best);
    return;
  }
  Tile tile;
  load(box, tile);
  patterns_.start_afresh();
  strike_all(tile);
}

Site TileSearch::search_next(const Box& box, Site left_mark, Site upper_mark) {
  const double losing = ranking_.below(best.rank);
  if (farthest_squared(box, upper_mark, spacing_) <= losing) return upper_mark;
  if (farthest_squared(box, left_mark, spacing_) <= losing) return left_mark;
  Tile tile;
  load(box, tile);
  if (tile.alive_columns == 0) return upper_mark;
  in_sweep_ = true;
  erosions_due_ = std::max(erosions_due_ - 1, 0);
  // On oblong cells even a disc of small area can be many tiles wide.
  const bool large = !is_within(losing, largest_early_rectangle_radius) ||
                     losing > spacing_.squared(widest_rectangle, 0);
  if (large && rectangles_due_ == 0) {
    known_marks_.push_back(upper_mark);
    strike_around_known_marks(tile);
  } else {
    known_marks_.clear();
    if (!is_within(losing, smallest_rectangle_radius)) strike_rectangle(tile);
    rectangles_due_ = std::max(rectangles_due_ - 1, 0);
  }
  strike_all(tile);
  return first_mark_.value_or(upper_mark);
}

double TileSearch::losing_distance(const Tile& tile) const {
  bool loses_ties = tile.top > best.y + same_place;
  if (!loses_ties && tile.top + band_rows > best.y) {
    const int top = tile.top + std::countr_zero(GRIDSOLVE_KERNEL(alive_rows)(tile));
    loses_ties = !Candidate{best.rank, 0, 1.0 * tile.left, 1.0 * top}.beats(best);
  }
  return loses_ties ? ranking_.up_to(best.rank) : ranking_.below(best.rank);
}

bool TileSearch::is_within(double squared, double radius) const {
  return squared <= spacing_.x_step * spacing_.y_step * radius * radius;
}

void TileSearch::load(const Box& box, Tile& tile) {
  tile.left = static_cast<int>(box.left);
  tile.top = static_cast<int>(box.top) & -band_rows;
  const std::uint32_t rows =
      band_rows_from(box.top - tile.top) & ~band_rows_from(box.top + box.height - tile.top);
  GRIDSOLVE_KERNEL(load_tile)(marks_, rows, static_cast<int>(box.width), tile);
  first_mark_.reset();
  most_room_ *= fading;
}

void TileSearch::strike_all(Tile& tile) {
  double eroded_rank = 0;
  for (int measured = 0; tile.alive_columns != 0; ++measured) {
    if (exact_ && in_sweep_ && measured == measurements_before_erosion) {
      erosions_due_ = erosions_after_a_hard_tile;
    }
    if (best.rank > eroded_rank && erode(tile)) {
      eroded_rank = best.rank;
    } else if (measured == measurements_before_rectangle && eroded_rank == 0 &&
               std::popcount(tile.alive_columns) >= columns_worth_a_rectangle &&
               is_within(best.squared, largest_rectangle_radius)) {
      strike_rectangle(tile);
      if (best.squared <= spacing_.squared(widest_rectangle, 0))
        rectangles_due_ = rectangles_after_a_hard_tile;
    }
    if (measured == 0 && in_sweep_) patterns_.replay(best, tile);
    if (tile.alive_columns == 0) break;
    const Site site = middle_site(tile);
    if (exact_) {
      settle_cell(site, tile);
    } else {
      settle_site(site, tile);
    }
    if (is_alive(site, tile)) strike_site(site, tile);
  }
}

bool TileSearch::erode(Tile& tile) {
  const double largest = erosions_due_ > 0 ? tallest_erosion : largest_eroded_radius;
  if (!is_within(best.squared, largest)) return false;
  const double squared = losing_distance(tile);
  if (squared != small_disc_squared_) {
    small_disc_squared_ = squared;
    const int widest = std::min(band_gap, marks_.columns - 1);
    int rows = 0;
    while (rows < tallest_erosion && spacing_.squared(0, rows + 1) <= squared) ++rows;
    small_disc_.half_height = rows;
    for (int columns = 0; rows >= 0; --rows) {
      while (columns < widest && spacing_.squared(columns + 1, rows) <= squared) ++columns;
      small_disc_.half_widths[rows] = columns;
    }
  }
  GRIDSOLVE_KERNEL(strike_near_marks)(marks_, small_disc_, tile);
  return true;
}

// A rectangle whose corners point at a wall clears nearly as much along it as the whole disc does.
void TileSearch::strike_rectangle(Tile& tile) const {
  const double squared = losing_distance(tile);
  const Site way = is_within(squared, largest_eroded_radius) ? Site{1, 1} : direction_;
  const double scale = std::sqrt(squared / spacing_.squared(way.column, way.row));
  // The shorter side is rounded, and the longer one takes what is left.
  const auto rest = [&](double used, double weight) {
    return std::floor(std::sqrt(std::max(squared - used, 0.0) / weight));
  };
  double columns = std::rint(way.column * scale);
  double rows = std::rint(way.row * scale);
  if (columns < rows) {
    rows = rest(spacing_.squared(columns, 0), spacing_.y_weight);
  } else {
    columns = rest(spacing_.squared(0, rows), spacing_.x_weight);
  }
  if (spacing_.squared(columns, rows) > squared) return;
  const Site corner{static_cast<int>(std::min<double>(columns, widest_rectangle)),
                    static_cast<int>(rows)};
  GRIDSOLVE_KERNEL(strike_rectangle)(marks_, corner, tile);
}

void TileSearch::strike_around_known_marks(Tile& tile) {
  std::size_t useful = 0;
  for (const Site mark : known_marks_) {
    if (tile.alive_columns != 0 && strike_around(mark, tile)) known_marks_[useful++] = mark;
  }
  known_marks_.resize(useful);
}

bool TileSearch::strike_around(Site mark, Tile& tile) const {
  const WideDisc disc{1.0 * (mark.column - tile.left), 1.0 * (mark.row - tile.top),
                      ranking_.below(best.rank)};
  return GRIDSOLVE_KERNEL(strike_inside)(spacing_, disc, tile);
}

void TileSearch::strike_around(const Disc& disc, Tile& tile) const {
  const double half_site = exact_ ? 0.5 : 0;
  const double radius = disc.radius + std::sqrt(ranking_.below(best.rank));
  const WideDisc wide{disc.x - half_site - tile.left, disc.y - half_site - tile.top,
                      radius * radius, half_site};
  GRIDSOLVE_KERNEL(strike_inside)(spacing_, wide, tile);
}

Nearest TileSearch::measure(Site site) {
  const Nearest nearest = GRIDSOLVE_KERNEL(nearest_mark)(marks_, spacing_, {site});
  if (!first_mark_) first_mark_ = nearest.mark;
  if (in_sweep_) known_marks_.push_back(nearest.mark);
  if (nearest.squared > most_room_) {
    most_room_ = nearest.squared;
    direction_ = {std::abs(nearest.mark.column - site.column),
                  std::abs(nearest.mark.row - site.row)};
  }
  return nearest;
}

void TileSearch::settle_site(Site site, Tile& tile) {
  const Nearest nearest = measure(site);
  const Pattern pattern = pattern_of(site, nearest, ranking_);
  Candidate candidate{pattern.bound.rank, nearest.squared, 1.0 * site.column, 1.0 * site.row};
  const NearestDisc disc = nearest_disc(discs, spacing_, site.column, site.row);
  if (disc.disc != nullptr) {
    const Candidate touching = ranking_.of_radius(disc.distance, site.column, site.row);
    if (touching.rank < candidate.rank) candidate = touching;
  }
  if (candidate.beats(best)) best = candidate;
  if (disc.disc != nullptr) strike_around(*disc.disc, tile);
  strike_around(nearest.mark, tile);
  strike_pattern(marks_, pattern, best, tile);
}

void TileSearch::settle_cell(Site site, Tile& tile) {
  if (!discs.empty()) {
    strike_around(*nearest_disc(discs, spacing_, site.column + 0.5, site.row + 0.5).disc, tile);
    if (!is_alive(site, tile)) return;
  }
  const Nearest nearest = measure(site);
  Pattern pattern = pattern_of(site, nearest, ranking_);
  if (pattern.bound.rank <= best.rank) {
    strike_around(nearest.mark, tile);
    if (strike_pattern(marks_, pattern, best, tile)) patterns_.remember(pattern);
    if (!is_alive(site, tile)) return;
  }
  if (patterns_.settle(site, pattern.offsets[0], best, tile)) return;
  pattern = cells_.search({1.0 * site.column, 1.0 * site.row, 1, 1}, nearest.mark, discs, best);
  if (pattern.count == 0) return;
  strike_pattern(marks_, pattern, best, tile);
  patterns_.remember(pattern);
}

}  // namespace gridsolve::circle
