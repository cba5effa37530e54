#include "route/sweep/wavefront.hpp"

#include <sched.h>

#include <limits>

namespace gridsolve::route {
namespace {

// Panels this long keep their slots in cache and still read long runs of each row.
constexpr std::int64_t max_panel_steps = 4096;
constexpr std::int64_t min_panel_steps = 256;
// Waking a thread takes about as long as this many steps of a strip.
constexpr std::int64_t min_work_per_thread = 1 << 16;
// Panels per row and groups per region for each thread, so that few threads ever wait.
constexpr std::int64_t shares_per_thread = 4;

}  // namespace

Wavefront::Wavefront(const Problem& problem, const Region& region, std::int64_t effort,
                     Progress& progress)
    : problem_(problem),
      region_(region),
      effort_(effort),
      progress_(progress),
      panel_steps_(max_panel_steps) {
  const std::int64_t strips = region.strips.size();
  const std::int64_t width = region.width(problem);
  const std::int64_t useful = std::min({strips, width / (2 * min_panel_steps),
                                        strips * width / divide_up(min_work_per_thread, effort)});
  if (useful > 1) {
    workers_ =
        static_cast<unsigned>(std::min<std::int64_t>(useful, worker_count(progress.threads())));
  }
  if (workers_ > 1) {
    const std::int64_t shares = shares_per_thread * workers_;
    group_strips_ = std::clamp<std::int64_t>(strips / shares, 1, max_group_strips);
    panel_steps_ =
        std::clamp(round_down(width / shares, min_panel_steps), min_panel_steps, max_panel_steps);
  }
  group_count_ = divide_up(strips, group_strips_);
}

void Wavefront::run(const std::function<void(Group&)>& sweep) {
  if (workers_ == 1) {
    for (std::int64_t index = 0; index < group_count_; ++index) {
      Group group(*this, index, true);
      sweep(group);
    }
    return;
  }
  marks_ = std::vector<Mark>(group_count_);
  parallel_for(group_count_, {workers_}, [&](std::size_t index, unsigned worker) {
    try {
      Group group(*this, static_cast<std::int64_t>(index), worker == 0);
      sweep(group);
    } catch (...) {
      cancelled_ = true;
      throw;
    }
  });
}

bool Wavefront::wait_for(std::int64_t group, std::int64_t step) const {
  while (!cancelled_.load(std::memory_order_relaxed)) {
    if (group < 0 || marks_[group].step.load(std::memory_order_acquire) >= step) return true;
    sched_yield();
  }
  return false;
}

Wavefront::Group::Group(Wavefront& wavefront, std::int64_t index, bool on_calling_thread)
    : wavefront_(wavefront), index_(index), on_calling_thread_(on_calling_thread) {
  const Region& region = wavefront.region_;
  const std::int64_t first = region.strips.begin + index * wavefront.group_strips_;
  strips_ = region.strips.within({first, first + wavefront.group_strips_});
  steps_ = {region.steps_of(wavefront.problem_, strips_.begin).begin,
            region.steps_of(wavefront.problem_, strips_.end - 1).end};
  panel_ = {steps_.begin, steps_.begin};
}

Range Wavefront::Group::next_panel() {
  Wavefront& front = wavefront_;
  const bool shared = front.workers_ > 1;
  const bool finished = panel_.end >= steps_.end;
  if (shared && (finished || !panel_.empty())) {
    const std::int64_t step = finished ? std::numeric_limits<std::int64_t>::max() : panel_.end;
    front.marks_[index_].step.store(step, std::memory_order_release);
  }
  if (on_calling_thread_ && !panel_.empty()) {
    const double of_group =
        static_cast<double>(panel_.end - steps_.begin) / static_cast<double>(steps_.size());
    front.progress_.advance(
        panel_.size() * strips_.size() * front.effort_,
        (static_cast<double>(index_) + of_group) / static_cast<double>(front.group_count_));
  }
  if (finished) return {};
  // Threads share their panels' edges, so that each waits for only one panel of the group above.
  const std::int64_t start = shared ? round_down(panel_.end, front.panel_steps_) : panel_.end;
  panel_ = steps_.within({panel_.end, start + front.panel_steps_});
  return !shared || front.wait_for(index_ - 1, panel_.end) ? panel_ : Range{};
}

}  // namespace gridsolve::route
