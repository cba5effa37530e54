#include "route/choices.hpp"

#include "route/kernels.hpp"

namespace gridsolve::route {
namespace {

std::int64_t words_per_strip(const Problem& problem, const Region& region) {
  return region.width(problem) * (problem.origin_count - 1);
}

}  // namespace

std::int64_t Choices::bytes_for(const Problem& problem, const Region& region) {
  return region.strips.size() * words_per_strip(problem, region) * std::int64_t{sizeof(RowBits)};
}

Choices::Choices(const Problem& problem, const Region& region)
    : problem_(problem), region_(region), words_per_strip_(words_per_strip(problem, region)) {}

void Choices::grow_to(std::int64_t end_strip) {
  words_.resize((end_strip - region_.strips.begin) * words_per_strip_);
}

std::int64_t Choices::index_of(std::int64_t strip, std::int64_t step) const {
  return (strip - region_.strips.begin) * words_per_strip_ +
         (step - region_.steps_of(problem_, strip).begin) * (problem_.origin_count - 1);
}

void Choices::follow(std::vector<Cell>& trail) const {
  const BitOfRow bits = GRIDSOLVE_KERNEL(strip_bits)();
  const int words_per_step = problem_.origin_count - 1;
  const int shear = shear_of(problem_.mode);
  // By the bits of the last and the first word, which are one word where there are two origins.
  const std::array<Cell, 4> moves{offset_of(problem_.origins[words_per_step]),
                                  offset_of(problem_.origins[0]), offset_of(problem_.origins[1]),
                                  offset_of(problem_.origins[0])};
  Cell cell = trail.back();
  while (region_.still_holds(problem_, cell)) {
    const std::int64_t strip = strip_of(cell.row);
    const std::int64_t first_row = rows_of_strip(problem_, strip).begin;
    const std::int64_t step_zero = index_of(strip, 0);
    std::int64_t step = step_of(problem_, cell);
    while (cell.row >= first_row && step >= region_.steps.begin) {
      const RowBits* words = &words_[step_zero + step * words_per_step];
      const int bit = bits[cell.row - first_row];
      const Cell move = moves[(words[0] >> bit & 1) | (words[words_per_step - 1] >> bit & 1) << 1];
      cell = {cell.row - move.row, cell.column - move.column};
      step = cell.column + shear * cell.row;
      trail.push_back(cell);
    }
  }
}

}  // namespace gridsolve::route
