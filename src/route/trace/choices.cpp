#include "route/trace/choices.hpp"

#include "route/kernels/kernels.hpp"

namespace gridsolve::route {

std::int64_t Choices::bytes_for(const Problem& problem, const Region& region) {
  return region.strips.size() * choice_bytes(problem, region.width(problem));
}

Choices::Choices(const Problem& problem, const Region& region)
    : problem_(problem),
      region_(region),
      bytes_per_strip_(choice_bytes(problem, region.width(problem))) {}

void Choices::grow_to(std::int64_t end_strip) {
  const std::int64_t size = (end_strip - region_.strips.begin) * bytes_per_strip_;
  if (static_cast<std::size_t>(size) > bytes_.capacity()) {
    // Reserved pages cost nothing until they are used, so grow seldom and by much.
    constexpr std::int64_t growth = 16;
    bytes_.reserve(std::min(growth * size, bytes_for(problem_, region_)));
  }
  bytes_.resize(size);
}

std::int64_t Choices::index_of(std::int64_t strip, std::int64_t tick) const {
  return (strip - region_.strips.begin) * bytes_per_strip_ +
         choice_bytes(problem_, tick - region_.ticks_of(problem_, strip).begin);
}

void Choices::follow(std::vector<Cell>& trail) const {
  const BitLayout layout = bit_layout_of(problem_);
  while (hold(trail.back())) follow_through_strip(layout, trail);
}

void Choices::follow_through_strip(const BitLayout& layout, std::vector<Cell>& trail) const {
  const std::int64_t strip = strip_of(problem_, trail.back().row);
  const std::int64_t first_row = rows_of_strip(problem_, strip).begin;
  const std::int64_t first_tick = region_.ticks_of(problem_, strip).begin;
  const std::uint8_t* const blocks = bytes_.data() + index_of(strip, first_tick);
  const std::int64_t block_bytes = choice_bytes(problem_, block_ticks);
  const int last_rank = problem_.step_count() - 1;

  // The walk counts from the strip's first row and tick.
  std::int64_t row = trail.back().row - first_row;
  std::int64_t tick = tick_of(problem_, trail.back()) - first_tick;
  const int shear = problem_.shear;
  const Step* const steps = problem_.steps.data();
  while (row >= 0 && tick >= 0 && (first_row > 0 || !problem_.is_start(trail.back()))) {
    const unsigned bit = layout.bit(row, tick);
    const std::int64_t byte = tick / block_ticks * block_bytes + bit / 8;
    int rank = 0;
    while (rank < last_rank && (blocks[byte + rank * plane_bytes] >> bit % 8 & 1) == 0) ++rank;
    for (int i = steps[rank].passed_count - 1; i >= 0; --i) {
      const Cell back = steps[rank].passed[i].back;
      trail.push_back({first_row + row - back.row, first_tick + tick - back.column});
    }
    row -= steps[rank].back.row;
    tick -= steps[rank].back.column + shear * steps[rank].back.row;
    Cell& cell = trail.emplace_back();
    cell.row = first_row + row;
    cell.column = first_tick + tick - shear * cell.row;
  }
}

}  // namespace gridsolve::route
