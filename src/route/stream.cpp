#include "route/stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "route/costs/gathered_rows.hpp"
#include "route/sweep/sweepers.hpp"
#include "route/trace/choices.hpp"
#include "route/trace/ends.hpp"

namespace gridsolve {
namespace route {

/// Gathers the first row and then whole strips, and sweeps them as soon as they are complete.
class StreamSolver {
 public:
  StreamSolver(std::size_t rows, std::size_t columns, const RouteOptions& options)
      : problem_(make_problem(rows, columns, options, RouteMode::manhattan)),
        choices_(problem_, whole_region(problem_)) {}

  std::int32_t* room(std::size_t count) { return gathered_.room(count); }

  template <class T>
  void push(const T* values, std::size_t count) {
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

  Route finish() {
    if (!rows_.empty()) {
      throw Error(
          fmt::format("there are fewer values than {} x {}", problem_.rows, problem_.columns));
    }
    require_passable_shape(problem_);
    gathered_ = {};
    if (in_doubles_)
      return follow(choose_end(problem_, std::exchange(slots_, {}).data(), first_slot_));
    const End<Wide> end = choose_end(problem_, std::exchange(wide_slots_, {}).data(), first_slot_);
    require_fit(problem_, end.sum, findings_);
    return follow(end);
  }

 private:
  /// Narrow strips are gathered several at a time, which lets most be read in place.
  static constexpr std::int64_t min_gathered_cells = 8192;

  void sweep_gathered_rows() {
    Costs costs(problem_, gathered_.view(rows_.size(), problem_.columns), rows_.begin);
    exact_ = costs.exact();
    in_doubles_ = in_doubles_ && gathered_.are_within(costs.integer_limit());
    if (in_doubles_) {
      costs.waive_integer_limit();
      sweep(VectorSweeper{problem_, costs}, slots_);
    } else {
      // The sums so far are exact.
      for (const double sum : std::exchange(slots_, {})) {
        wide_slots_.push_back(is_wall(sum) ? wall<Wide>() : static_cast<Wide>(sum));
      }
      sweep(ScalarSweeper<Wide>{problem_, costs, &findings_}, wide_slots_);
    }
    const std::int64_t rows = round_up(divide_up(min_gathered_cells, problem_.columns), strip_rows);
    rows_ = {rows_.end, std::min(rows_.end + rows, problem_.rows)};
    missing_ = rows_.size() * problem_.columns;
    gathered_.restart(missing_);
  }

  template <class Sweeper, class Sum>
  void sweep(const Sweeper& sweeper, std::vector<Sum>& slots) {
    if (rows_.begin == 0) {
      // The margin is for the strips' steps, so that a long row is not copied to make room.
      const std::int64_t slot_count = slot_of(problem_, {0, problem_.columns_of(0).end});
      slots.reserve(slot_count + 4 * strip_rows);
      slots.assign(slot_count, wall<Sum>());
      sum_first_row(problem_, sweeper.costs, slots.data(), findings_);
      return;
    }
    const Range strips{strip_of(rows_.begin), strip_of(rows_.end - 1) + 1};
    choices_.grow_to(strips.end);
    for (std::int64_t strip = strips.begin; strip < strips.end; ++strip) {
      const Range steps = steps_of_strip(problem_, strip);
      slide(slots, steps);
      auto state = Sweeper::walls();
      sweeper.run(
          {rows_of_strip(problem_, strip), steps, slots.data(), choices_.at(strip, steps.begin)},
          state);
    }
  }

  /// Keeps just the slots of `steps`.
  template <class Sum>
  void slide(std::vector<Sum>& slots, Range steps) {
    slots.erase(slots.begin(), slots.begin() + (steps.begin - first_slot_));
    slots.resize(steps.size(), wall<Sum>());
    first_slot_ = steps.begin;
  }

  template <class Sum>
  [[nodiscard]] Route follow(End<Sum> end) const {
    std::vector<Cell> trail = start_trail(problem_, end.cell);
    choices_.follow(trail);
    return finish_route(problem_, std::move(trail), total_of(problem_, end.sum, exact_));
  }

  Problem problem_;
  Choices choices_;
  bool exact_ = true;
  Findings findings_;

  /// The rows that are being gathered.
  Range rows_{0, 1};
  std::int64_t missing_ = problem_.columns;
  GatheredRows gathered_;

  /// The sums of the last row swept: as doubles, until a value is too large for them.
  bool in_doubles_ = true;
  std::int64_t first_slot_ = 0;
  std::vector<double> slots_;
  std::vector<Wide> wide_slots_;
};

}  // namespace route

RouteStream::RouteStream(std::size_t rows, std::size_t columns, const RouteOptions& options)
    : solver_(std::make_unique<route::StreamSolver>(rows, columns, options)) {}

RouteStream::~RouteStream() = default;

std::int32_t* RouteStream::room(std::size_t count) {
  return solver_->room(count);
}

void RouteStream::push(const std::int32_t* values, std::size_t count) {
  solver_->push(values, count);
}

void RouteStream::push(const std::int64_t* values, std::size_t count) {
  solver_->push(values, count);
}

Route RouteStream::finish() {
  return solver_->finish();
}

}  // namespace gridsolve
