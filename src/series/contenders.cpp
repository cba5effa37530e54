#include "series/contenders.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace gridsolve::series {
namespace {

constexpr auto is_better = [](const Match& a, const Match& b) {
  return std::tie(a.distance, a.start) < std::tie(b.distance, b.start);
};

}  // namespace

void Contenders::add(Match window) {
  const std::lock_guard lock(mutex_);
  windows_.push_back(window);
  // Weeding only after the list has grown by a share keeps its cost in proportion.
  if (windows_.size() <= sorted_ + sorted_ / 4) return;
  const std::vector<Match> apart = take_apart(2 * window_length_ - 1);
  if (apart.size() < k_) return;
  const Match worst = apart.back();
  windows_.erase(std::upper_bound(windows_.begin(), windows_.end(), worst, is_better),
                 windows_.end());
  sorted_ = windows_.size();
  farthest_ = worst.distance;
  if (worst.distance == 0) settled_after_ = worst.start;
}

std::vector<Match> Contenders::matches() {
  return take_apart(window_length_);
}

std::vector<Match> Contenders::take_apart(std::int64_t gap) {
  const auto unsorted = windows_.begin() + static_cast<std::ptrdiff_t>(sorted_);
  std::sort(unsorted, windows_.end(), is_better);
  std::inplace_merge(windows_.begin(), unsorted, windows_.end(), is_better);
  sorted_ = windows_.size();

  std::vector<Match> taken;
  std::set<std::int64_t> starts;
  for (const Match& window : windows_) {
    const auto nearby = starts.upper_bound(window.start - gap);
    if (nearby != starts.end() && *nearby < window.start + gap) continue;
    starts.insert(nearby, window.start);
    taken.push_back(window);
    if (taken.size() == k_) break;
  }
  return taken;
}

}  // namespace gridsolve::series
