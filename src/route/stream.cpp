#include "route/stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "route/choices.hpp"
#include "route/ends.hpp"
#include "route/sweepers.hpp"

namespace gridsolve {

using namespace route;

/// Gathers the first row and then a strip at a time, and sweeps each as soon as it is complete.
class RouteStream::State {
 public:
  State(std::size_t rows, std::size_t columns, const RouteOptions& options)
      : problem_(make_problem(rows, columns, options, RouteMode::manhattan)),
        choices_(problem_, whole_region(problem_)) {}

  template <class T>
  void push(const T* values, std::size_t count) {
    while (count > 0) {
      if (rows_.empty()) {
        throw Error(
            fmt::format("there are more values than {} x {}", problem_.rows, problem_.columns));
      }
      const auto taken = static_cast<std::size_t>(std::min<std::uint64_t>(count, missing_));
      gather(values, taken);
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
    small_values_ = std::vector<std::int32_t>();
    large_values_ = std::vector<std::int64_t>();
    previous_slots_ = std::vector<double>();
    if (wide_slots_.empty())
      return follow(choose_end(problem_, std::exchange(slots_, {}).data(), first_slot_));
    const End<Wide> end = choose_end(problem_, std::exchange(wide_slots_, {}).data(), first_slot_);
    require_fit(problem_, end.sum, findings_);
    return follow(end);
  }

 private:
  template <class T>
  void gather(const T* values, std::size_t count) {
    if (sizeof(T) == sizeof(std::int32_t) && large_values_.empty()) {
      small_values_.insert(small_values_.end(), values, values + count);
      return;
    }
    large_values_.insert(large_values_.end(), small_values_.begin(), small_values_.end());
    small_values_.clear();
    large_values_.insert(large_values_.end(), values, values + count);
  }

  void sweep_gathered_rows() {
    const GridView view = large_values_.empty()
                              ? grid_view(small_values_.data(), rows_.size(), problem_.columns)
                              : grid_view(large_values_.data(), rows_.size(), problem_.columns);
    const Costs costs(problem_, view, rows_.begin);
    exact_ = costs.exact();
    if (rows_.begin == 0) {
      start(costs);
    } else {
      sweep_strip(costs);
    }
    small_values_.clear();
    large_values_.clear();
    rows_ = rows_of_strip(problem_, (rows_.end + strip_rows - 2) / strip_rows);
    missing_ = rows_.size() * problem_.columns;
  }

  void start(const Costs& costs) {
    const std::int64_t slot_count = slot_of(problem_, {0, problem_.columns_of(0).end});
    slots_.assign(slot_count, wall<double>());
    if (sum_first_row(problem_, costs, slots_.data(), findings_)) return;
    findings_ = {};
    wide_slots_.assign(slot_count, wall<Wide>());
    sum_first_row(problem_, costs, wide_slots_.data(), findings_);
  }

  void sweep_strip(const Costs& costs) {
    const std::int64_t strip = strip_of(rows_.begin);
    const Range steps = steps_of_strip(problem_, strip);
    choices_.grow_to(strip + 1);
    std::uint8_t* const choices = choices_.at(strip, steps.begin);
    if (wide_slots_.empty()) {
      slide(slots_, steps);
      previous_slots_ = slots_;
      StripSums state = VectorSweeper::walls();
      if (VectorSweeper{problem_, costs}.run({rows_, steps, slots_.data(), choices}, state)) return;
      // A value is too large for doubles, but the sums so far are exact.
      for (const double sum : previous_slots_) {
        wide_slots_.push_back(is_wall(sum) ? wall<Wide>() : static_cast<Wide>(sum));
      }
    }
    slide(wide_slots_, steps);
    auto state = ScalarSweeper<Wide>::walls();
    ScalarSweeper<Wide>{problem_, costs, &findings_}.run(
        {rows_, steps, wide_slots_.data(), choices}, state);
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

  /// The rows that are being gathered, in one of the two vectors.
  Range rows_{0, 1};
  std::int64_t missing_ = problem_.columns;
  std::vector<std::int32_t> small_values_;
  std::vector<std::int64_t> large_values_;

  /// The sums of the last row swept. Once there are wide ones, the others are out of date.
  std::int64_t first_slot_ = 0;
  std::vector<double> slots_;
  std::vector<double> previous_slots_;
  std::vector<Wide> wide_slots_;
};

RouteStream::RouteStream(std::size_t rows, std::size_t columns, const RouteOptions& options)
    : state_(std::make_unique<State>(rows, columns, options)) {}

RouteStream::~RouteStream() = default;

void RouteStream::push(const std::int32_t* values, std::size_t count) {
  state_->push(values, count);
}

void RouteStream::push(const std::int64_t* values, std::size_t count) {
  state_->push(values, count);
}

Route RouteStream::finish() {
  return state_->finish();
}

}  // namespace gridsolve
