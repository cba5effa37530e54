#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <mutex>
#include <vector>

#include "gridsolve/series.hpp"

namespace gridsolve::series {

/// The measured windows that may yet be among a search's `k` matches. Threads share it.
///
/// The k-th best window so far sets no safe limit: a better one, found later, may overlap two of
/// the k. But if k windows lie so far apart that none can overlap two of them, each of the first k
/// matches displaces at most one. So no match is worse than the worst of those.
class Contenders {
 public:
  Contenders(std::size_t k, std::int64_t window_length) : k_(k), window_length_(window_length) {}

  /// No match is farther than this.
  [[nodiscard]] double farthest() const { return farthest_.load(std::memory_order_relaxed); }

  /// Whether the matches are all exact, and lie before `start`: nothing from there on can win.
  [[nodiscard]] bool settled_before(std::int64_t start) const {
    return start > settled_after_.load(std::memory_order_relaxed);
  }

  void add(Match window);

  /// The matches, best first, once every window has been added or ruled out.
  [[nodiscard]] std::vector<Match> matches();

 private:
  /// Up to `k` windows, taken best first, whose starts are at least `gap` apart.
  [[nodiscard]] std::vector<Match> take_apart(std::int64_t gap);

  std::size_t k_;
  std::int64_t window_length_;
  std::atomic<double> farthest_{std::numeric_limits<double>::infinity()};
  std::atomic<std::int64_t> settled_after_{std::numeric_limits<std::int64_t>::max()};
  std::mutex mutex_;
  std::vector<Match> windows_;
  /// How many of `windows_` are in order.
  std::size_t sorted_ = 0;
};

}  // namespace gridsolve::series
