#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "route/sweep/progress.hpp"
#include "route/sweep/strips.hpp"

namespace gridsolve::route {

/// The order in which a region is swept. Its strips form groups, and a thread takes a group through
/// one panel of steps after another, staying behind the group above.
class Wavefront {
 public:
  static constexpr int max_group_strips = 8;

  /// One thread's way through one group.
  class Group {
   public:
    Group(Wavefront& wavefront, std::int64_t index, bool on_calling_thread);

    [[nodiscard]] Range strips() const { return strips_; }

    /// Marks the last panel as done, and waits until the next may be swept. Empty at the end.
    [[nodiscard]] Range next_panel();

   private:
    Wavefront& wavefront_;
    std::int64_t index_;
    bool on_calling_thread_;
    Range strips_;
    Range steps_;
    Range panel_;
  };

  /// `effort` is that of `Costs`.
  Wavefront(const Problem& problem, const Region& region, std::int64_t effort, Progress& progress);

  /// Calls `sweep` for each group. It must go on until `next_panel` is empty.
  void run(const std::function<void(Group&)>& sweep);

 private:
  struct alignas(64) Mark {
    std::atomic<std::int64_t> step{0};
  };

  /// Returns false if the call was cancelled meanwhile.
  [[nodiscard]] bool wait_for(std::int64_t group, std::int64_t step) const;

  const Problem& problem_;
  Region region_;
  std::int64_t effort_;
  Progress& progress_;
  unsigned workers_ = 1;
  std::int64_t group_strips_ = max_group_strips;
  std::int64_t group_count_ = 0;
  std::int64_t panel_steps_;
  /// How far each group has come. Empty on one thread.
  std::vector<Mark> marks_;
  std::atomic<bool> cancelled_{false};
};

}  // namespace gridsolve::route
