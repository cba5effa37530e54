#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridsolve::route {

inline constexpr int cache_line = 64;

/// The first place from `values` on that starts a cache line.
template <class T>
[[nodiscard]] T* first_aligned(T* values) {
  return values + (0 - reinterpret_cast<std::uintptr_t>(values)) % cache_line / sizeof(T);
}

/// A fixed number of values that start a cache line. A vector load or store across two lines costs
/// double. Aligning by hand is several times cheaper than asking the allocator to.
template <class T>
class AlignedValues {
 public:
  AlignedValues() = default;
  AlignedValues(std::size_t count, T value) : storage_(count + per_line, value) {}
  AlignedValues(AlignedValues&&) noexcept = default;
  AlignedValues& operator=(AlignedValues&&) noexcept = default;

  [[nodiscard]] T* data() { return first_aligned(storage_.data()); }
  [[nodiscard]] const T* data() const { return first_aligned(storage_.data()); }

 private:
  static constexpr std::size_t per_line = cache_line / sizeof(T);

  std::vector<T> storage_;
};

}  // namespace gridsolve::route
