#include "route/sweep/wavefront.hpp"

#include <condition_variable>
#include <mutex>
#include <vector>

namespace gridsolve::route {
namespace {

constexpr std::int64_t max_group_strips = 8;
// Panels this long keep their slots in cache and still read long runs of each row.
constexpr std::int64_t max_panel_ticks = 4096;
constexpr std::int64_t min_panel_ticks = 256;
// Waking a thread takes about as long as this many ticks of a strip.
constexpr std::int64_t min_work_per_thread = 1 << 16;
// Panels per row and groups per region for each thread, so that few threads ever wait.
constexpr std::int64_t shares_per_thread = 4;

/// How far a group has come. The group below sleeps on it, so that spare threads cost no time.
class SweptTicks {
 public:
  static constexpr std::int64_t all = INT64_MAX;
  static constexpr std::int64_t cancelled = -1;

  void set(std::int64_t end) {
    const std::lock_guard lock(mutex_);
    end_ = end;
    changed_.notify_one();
  }

  /// Returns false if the group was cancelled.
  bool wait_for(std::int64_t end) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return end_ >= end || end_ == cancelled; });
    return end_ != cancelled;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::int64_t end_ = 0;
};

struct Plan {
  unsigned workers = 1;
  std::int64_t group_strips = max_group_strips;
  std::int64_t panel_ticks = max_panel_ticks;
};

Plan plan_for(std::int64_t strips, std::int64_t width, std::int64_t time_per_cell,
              unsigned threads) {
  const std::int64_t useful =
      std::min({strips, width / (2 * min_panel_ticks),
                strips * width / divide_up(min_work_per_thread, time_per_cell)});
  const auto workers = useful > 1 ? std::min<std::int64_t>(useful, worker_count(threads)) : 1;
  if (workers == 1) return {};
  const std::int64_t shares = shares_per_thread * workers;
  return {
      static_cast<unsigned>(workers),
      std::clamp<std::int64_t>(strips / shares, 1, max_group_strips),
      std::clamp(round_down(width / shares, min_panel_ticks), min_panel_ticks, max_panel_ticks)};
}

}  // namespace

void sweep_as_wavefront(const Problem& problem, const Region& region, std::int64_t time_per_cell,
                        Progress& progress,
                        const std::function<void(Range strips, const NextPanel&)>& sweep_group) {
  const Plan plan =
      plan_for(region.strips.size(), region.width(problem), time_per_cell, progress.threads());
  const bool shared = plan.workers > 1;
  const std::int64_t groups = divide_up(region.strips.size(), plan.group_strips);
  std::vector<SweptTicks> swept(shared ? groups : 0);
  const auto run_group = [&](std::size_t group, unsigned worker) {
    const auto first = region.strips.begin + static_cast<std::int64_t>(group) * plan.group_strips;
    const Range strips = region.strips.within({first, first + plan.group_strips});
    const Range ticks{region.ticks_of(problem, strips.begin).begin,
                      region.ticks_of(problem, strips.end - 1).end};
    Range panel{ticks.begin, ticks.begin};
    const auto next_panel = [&]() -> Range {
      const bool finished = panel.end >= ticks.end;
      if (shared && (finished || !panel.empty()))
        swept[group].set(finished ? SweptTicks::all : panel.end);
      if (worker == 0 && !panel.empty()) {
        const double of_group =
            static_cast<double>(panel.end - ticks.begin) / static_cast<double>(ticks.size());
        progress.advance(panel.size() * strips.size() * time_per_cell,
                         (static_cast<double>(group) + of_group) / static_cast<double>(groups));
      }
      if (finished) return {};
      // All groups cut their panels at the same ticks, so each waits for just one panel above.
      const std::int64_t start = shared ? round_down(panel.end, plan.panel_ticks) : panel.end;
      panel = ticks.within({panel.end, start + plan.panel_ticks});
      if (!shared || group == 0 || swept[group - 1].wait_for(panel.end)) return panel;
      swept[group].set(SweptTicks::cancelled);
      return {};
    };
    try {
      sweep_group(strips, std::cref(next_panel));
    } catch (...) {
      if (shared) swept[group].set(SweptTicks::cancelled);
      throw;
    }
  };
  parallel_for(groups, {plan.workers}, std::cref(run_group));
}

}  // namespace gridsolve::route
