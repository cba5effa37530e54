#include "route/stream.hpp"

#include <fmt/format.h>

#include <utility>

#include "route/model/no_route.hpp"
#include "route/sweep/adjacent_sweeper.hpp"
#include "route/sweep/row_sweeper.hpp"

namespace gridsolve::route {

template <class T>
void RouteStream::push(const T* values, std::size_t count) {
  while (count > 0) {
    if (rows_.empty()) {
      throw Error(
          fmt::format("there are more values than {} x {}", problem_.rows, problem_.columns));
    }
    const auto taken = static_cast<std::size_t>(std::min<std::uint64_t>(count, missing_));
    gathered_.append(values, taken);
    values += taken;
    count -= taken;
    missing_ -= static_cast<std::int64_t>(taken);
    if (missing_ == 0) sweep_gathered_rows();
  }
}

template void RouteStream::push(const std::int32_t*, std::size_t);
template void RouteStream::push(const std::int64_t*, std::size_t);

Route RouteStream::finish() {
  if (!rows_.empty()) {
    throw Error(
        fmt::format("there are fewer values than {} x {}", problem_.rows, problem_.columns));
  }
  if (const auto failure = impassable_shape(problem_)) throw NoRoute(*failure);
  gathered_ = {};
  return in_doubles_ ? follow(slots_) : follow(wide_slots_);
}

void RouteStream::sweep_gathered_rows() {
  Costs costs(problem_, gathered_.view(rows_.size(), problem_.columns), rows_.begin);
  in_doubles_ = in_doubles_ && gathered_.are_within(costs.integer_limit());
  if (in_doubles_) {
    costs.waive_integer_limit();
    sweep(AdjacentSweeper(problem_, costs), costs, slots_);
  } else {
    // The sums so far are exact, so they carry over.
    for (const double sum : std::exchange(slots_, {})) {
      wide_slots_.push_back(is_wall(sum) ? wall<Wide>() : static_cast<Wide>(sum));
    }
    sweep(RowSweeper<Wide>(problem_, costs, &findings_), costs, wide_slots_);
  }
  // Narrow strips are gathered several at a time, since the first and last cannot be read in place.
  constexpr std::int64_t min_gathered_cells = 8192;
  const std::int64_t rows = round_up(divide_up(min_gathered_cells, problem_.columns), strip_rows);
  rows_ = {rows_.end, std::min(rows_.end + rows, problem_.rows)};
  missing_ = rows_.size() * problem_.columns;
  gathered_.restart(missing_);
}

template <class Sum>
void RouteStream::sweep(const Sweeper<Sum>& sweeper, const Costs& costs, std::vector<Sum>& slots) {
  if (rows_.begin == 0) {
    // The strips need a few more slots. Reserving them now saves copying a long row later.
    const std::int64_t slot_count = slot_of(problem_, {0, problem_.columns_of(0).end});
    slots.reserve(slot_count + 4 * strip_rows);
    slots.assign(slot_count, wall<Sum>());
    sum_first_row(problem_, costs, slots.data(), findings_);
    return;
  }
  const Range strips{strip_of(problem_, rows_.begin), strip_of(problem_, rows_.end - 1) + 1};
  choices_.grow_to(strips.end);
  std::vector<Sum> state;
  for (std::int64_t strip = strips.begin; strip < strips.end; ++strip) {
    // Only the slots of this strip's ticks are kept.
    const Range ticks = ticks_of_strip(problem_, strip);
    slots.erase(slots.begin(), slots.begin() + (ticks.begin - first_slot_));
    slots.resize(ticks.size(), wall<Sum>());
    first_slot_ = ticks.begin;
    state.assign(sweeper.edges.state, wall<Sum>());
    sweeper.run(
        {rows_of_strip(problem_, strip), ticks, slots.data(), choices_.at(strip, ticks.begin)},
        state.data());
  }
}

template <class Sum>
Route RouteStream::follow(std::vector<Sum>& slots) const {
  const End<Sum> end = choose_end(problem_, std::exchange(slots, {}).data(), first_slot_);
  if constexpr (std::is_same_v<Sum, Wide>) require_fit(problem_, end.sum, findings_);
  return trace_route(problem_, choices_, end, problem_.whole_weights);
}

}  // namespace gridsolve::route
