#include "circle/tile_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "circle/marks_kernels.hpp"

namespace gridsolve::circle {
namespace {

/// Erosion costs more as the radius grows, and striking around marks less. They meet about here.
constexpr double largest_eroded_radius = 24;
constexpr std::size_t remembered_patterns = 64;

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

/// The bits of a band's rows from `row` on.
std::uint32_t rows_from(double row) {
  return row >= band_rows ? 0 : UINT32_MAX << static_cast<int>(std::max(row, 0.0));
}

Pattern pattern_of(Site site, const Nearest& nearest, const Ranking& ranking) {
  Pattern pattern;
  pattern.offsets[pattern.count++] = {nearest.mark.column - site.column,
                                      nearest.mark.row - site.row};
  pattern.bound = ranking.of_squared(nearest.squared, 0, 0);
  return pattern;
}

double farthest_squared(const Box& box, Site mark, const Metric& metric) {
  return metric.squared(std::max(mark.column - box.left, box.left + box.width - 1 - mark.column),
                        std::max(mark.row - box.top, box.top + box.height - 1 - mark.row));
}

}  // namespace

void TileSearch::search(const Box& box) {
  if (box.width < 1 || box.height < 1) {
    const Site cell{static_cast<int>(box.left), static_cast<int>(box.top)};
    const Nearest nearest = nearest_to(cell);
    if (nearest.squared > 0) cells_.search(box, nearest.mark, discs, best);
    return;
  }
  Tile tile;
  load(box, tile);
  strike_all(tile);
}

Site TileSearch::search_after(const Box& box, Site left_mark, Site upper_mark) {
  const Metric& metric = lattice_.metric;
  const double losing = ranking_.below(best.rank);
  if (farthest_squared(box, upper_mark, metric) <= losing) return upper_mark;
  if (farthest_squared(box, left_mark, metric) <= losing) return left_mark;
  Tile tile;
  load(box, tile);
  if (losing > metric.squared(largest_eroded_radius, largest_eroded_radius)) {
    strike_around(left_mark, tile);
    strike_around(upper_mark, tile);
  }
  first_mark_.reset();
  strike_all(tile);
  return first_mark_.value_or(upper_mark);
}

Nearest TileSearch::nearest_to(Site site) const {
  return GRIDSOLVE_KERNEL(nearest_mark)(lattice_.marks.view(), lattice_.metric, {site});
}

double TileSearch::losing_distance(const Tile& tile) const {
  bool loses_ties = tile.top > best.y + same_place;
  if (!loses_ties && tile.top + band_rows > best.y) {
    const int top = tile.top + std::countr_zero(GRIDSOLVE_KERNEL(alive_rows)(tile));
    loses_ties = !Candidate{best.rank, 0, 1.0 * tile.left, 1.0 * top}.beats(best);
  }
  return loses_ties ? ranking_.up_to(best.rank) : ranking_.below(best.rank);
}

void TileSearch::load(const Box& box, Tile& tile) const {
  tile.left = static_cast<int>(box.left);
  tile.top = static_cast<int>(box.top) & -band_rows;
  const std::uint32_t rows =
      rows_from(box.top - tile.top) & ~rows_from(box.top + box.height - tile.top);
  GRIDSOLVE_KERNEL(load_tile)(lattice_.marks.view(), rows, static_cast<int>(box.width), tile);
}

void TileSearch::strike_all(Tile& tile) {
  double eroded_rank = 0;
  while (tile.alive_columns != 0) {
    if (best.rank > eroded_rank && erode(losing_distance(tile), tile)) {
      eroded_rank = best.rank;
      continue;
    }
    const Site site = middle_site(tile);
    if (exact()) {
      measure_cell(site, best.rank == eroded_rank, tile);
    } else {
      measure_site(site, tile);
    }
    if (is_alive(site, tile)) strike_site(site, tile);
  }
}

bool TileSearch::erode(double squared, Tile& tile) {
  const Metric& metric = lattice_.metric;
  if (squared > metric.x_step * metric.y_step * largest_eroded_radius * largest_eroded_radius) {
    return false;
  }
  if (squared != small_disc_squared_) {
    small_disc_squared_ = squared;
    const int widest = std::min(band_gap, lattice_.marks.view().columns - 1);
    int rows = 0;
    while (rows + 1 < band_rows && metric.squared(0, rows + 1) <= squared) ++rows;
    small_disc_.half_height = rows;
    for (int columns = 0; rows >= 0; --rows) {
      while (columns < widest && metric.squared(columns + 1, rows) <= squared) ++columns;
      small_disc_.half_widths[rows] = columns;
    }
  }
  GRIDSOLVE_KERNEL(strike_near_marks)(lattice_.marks.view(), small_disc_, tile);
  return true;
}

void TileSearch::measure_site(Site site, Tile& tile) {
  const Nearest nearest = nearest_to(site);
  if (!first_mark_) first_mark_ = nearest.mark;
  Candidate candidate = ranking_.of_squared(nearest.squared, site.column, site.row);
  const NearestDisc disc = nearest_disc(discs, lattice_.metric, site.column, site.row);
  if (disc.disc != nullptr) {
    const Candidate touching = ranking_.of_radius(disc.distance, site.column, site.row);
    if (touching.rank < candidate.rank) candidate = touching;
  }
  if (candidate.beats(best)) best = candidate;
  if (disc.disc != nullptr) strike_around(*disc.disc, tile);
  strike_around(nearest.mark, tile);
  strike_pattern(pattern_of(site, nearest, ranking_), tile);
}

void TileSearch::measure_cell(Site site, bool eroded, Tile& tile) {
  if (!discs.empty()) {
    strike_around(*nearest_disc(discs, lattice_.metric, site.column + 0.5, site.row + 0.5).disc,
                  tile);
    if (!is_alive(site, tile)) return;
  }
  if (eroded && strike_known_pattern(site, tile)) return;
  const Nearest nearest = nearest_to(site);
  if (!first_mark_) first_mark_ = nearest.mark;
  if (!eroded) {
    strike_around(nearest.mark, tile);
    strike_pattern(pattern_of(site, nearest, ranking_), tile);
    if (!is_alive(site, tile) || strike_known_pattern(site, tile)) return;
  }
  const Pattern pattern =
      cells_.search({1.0 * site.column, 1.0 * site.row, 1, 1}, nearest.mark, discs, best);
  if (pattern.count == 0) return;
  strike_pattern(pattern, tile);
  if (patterns_.size() == remembered_patterns) patterns_.pop_back();
  patterns_.insert(patterns_.begin(), pattern);
}

bool TileSearch::strike_known_pattern(Site site, Tile& tile) {
  const auto settles_site = [&](const Pattern& pattern) {
    for (int index = 0; index < pattern.count; ++index) {
      const Site offset = pattern.offsets[index];
      if (!is_marked(lattice_.marks.view(), {site.column + offset.column, site.row + offset.row})) {
        return false;
      }
    }
    const Candidate& bound = pattern.bound;
    return !Candidate{bound.rank, 0, site.column + bound.x, site.row + bound.y}.beats(best);
  };
  const auto found = std::find_if(patterns_.begin(), patterns_.end(), settles_site);
  if (found == patterns_.end()) return false;
  std::rotate(patterns_.begin(), found, found + 1);
  strike_pattern(patterns_.front(), tile);
  return true;
}

void TileSearch::strike_around(Site mark, Tile& tile) const {
  const WideDisc disc{1.0 * (mark.column - tile.left), 1.0 * (mark.row - tile.top),
                      ranking_.below(best.rank)};
  GRIDSOLVE_KERNEL(strike_inside)(lattice_.metric, disc, tile);
}

void TileSearch::strike_around(const Disc& disc, Tile& tile) const {
  const double half_site = exact() ? 0.5 : 0;
  const double radius = disc.radius + std::sqrt(ranking_.below(best.rank));
  const WideDisc wide{disc.x - half_site - tile.left, disc.y - half_site - tile.top,
                      radius * radius, half_site};
  GRIDSOLVE_KERNEL(strike_inside)(lattice_.metric, wide, tile);
}

void TileSearch::strike_pattern(const Pattern& pattern, Tile& tile) const {
  if (pattern.bound.rank > best.rank || tile.alive_columns == 0) return;
  int split = 0;
  std::uint32_t left_rows = UINT32_MAX;
  std::uint32_t right_rows = UINT32_MAX;
  if (pattern.bound.rank == best.rank && best.rank > 0) {
    // A tie loses only after the best disc in reading order.
    const double row = best.y - pattern.bound.y - tile.top;
    const double column = best.x - pattern.bound.x - tile.left;
    split = static_cast<int>(std::clamp<double>(std::ceil(column - same_place), 0, tile_columns));
    left_rows = rows_from(std::floor(row + same_place) + 1);
    right_rows = rows_from(std::ceil(row - same_place));
    if (right_rows == 0) return;
  }
  GRIDSOLVE_KERNEL(strike_matching)(lattice_.marks.view(), pattern.offsets.data(), pattern.count,
                                    split, left_rows, right_rows, tile);
}

}  // namespace gridsolve::circle
