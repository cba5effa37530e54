#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridsolve::route {

inline constexpr int cache_line = 64;

/// A fixed number of values that start a cache line. A vector load or store across two lines costs
/// double. Aligning by hand is several times cheaper than asking the allocator to.
template <class T>
class AlignedValues {
 public:
  AlignedValues() = default;
  AlignedValues(std::size_t count, T value) : storage_(count + per_line, value) {}
  AlignedValues(AlignedValues&&) noexcept = default;
  AlignedValues& operator=(AlignedValues&&) noexcept = default;

  [[nodiscard]] T* data() { return storage_.data() + skipped(); }
  [[nodiscard]] const T* data() const { return storage_.data() + skipped(); }

 private:
  static constexpr std::size_t per_line = cache_line / sizeof(T);

  [[nodiscard]] std::size_t skipped() const {
    return (0 - reinterpret_cast<std::uintptr_t>(storage_.data())) % cache_line / sizeof(T);
  }

  std::vector<T> storage_;
};

}  // namespace gridsolve::route
