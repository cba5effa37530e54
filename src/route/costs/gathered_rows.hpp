#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve::route {

/// The values of a few rows as they arrive: as int32, until the first comes as int64.
class GatheredRows {
 public:
  /// Forgets the values. Memory for `expected` more is reserved when it is needed.
  void restart(std::size_t expected) {
    narrow_count_ = 0;
    wide_.clear();
    expected_ = expected;
  }

  /// Where the next `count` values of 32 bits go.
  [[nodiscard]] std::int32_t* room(std::size_t count) {
    if (narrow_.size() < narrow_count_ + count) {
      if (narrow_.capacity() < expected_) narrow_.reserve(expected_ + 2 * count);
      narrow_.resize(narrow_count_ + count);
    }
    return narrow_.data() + narrow_count_;
  }

  /// `values` may lie in an earlier `room`.
  void append(const std::int32_t* values, std::size_t count) {
    if (!wide_.empty()) {
      wide_.insert(wide_.end(), values, values + count);
      return;
    }
    std::int32_t* const place = room(count);
    if (place != values) std::memmove(place, values, count * sizeof *values);
    narrow_count_ += count;
  }

  void append(const std::int64_t* values, std::size_t count) {
    wide_.reserve(expected_);
    wide_.insert(wide_.end(), narrow_.data(), narrow_.data() + narrow_count_);
    narrow_count_ = 0;
    wide_.insert(wide_.end(), values, values + count);
  }

  [[nodiscard]] GridView view(std::size_t rows, std::size_t columns) const {
    return wide_.empty() ? grid_view(narrow_.data(), rows, columns)
                         : grid_view(wide_.data(), rows, columns);
  }

  /// Whether no value's magnitude is above `limit`. Near the limit it may say no.
  [[nodiscard]] bool are_within(double limit) const {
    if (!wide_.empty()) return magnitude_bound(wide_.data(), wide_.size()) <= limit;
    return limit > INT32_MAX + 1.0 || magnitude_bound(narrow_.data(), narrow_count_) <= limit;
  }

 private:
  /// At most twice the largest magnitude. Unlike a maximum, an OR vectorises on every processor.
  template <class T>
  [[nodiscard]] static double magnitude_bound(const T* values, std::size_t count) {
    T bits = 0;
    for (std::size_t i = 0; i < count; ++i) bits |= values[i] < 0 ? ~values[i] : values[i];
    return static_cast<double>(bits) + 1;
  }

  std::size_t expected_ = 0;
  std::size_t narrow_count_ = 0;
  std::vector<std::int32_t> narrow_;
  std::vector<std::int64_t> wide_;
};

}  // namespace gridsolve::route
