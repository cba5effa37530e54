#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#include "core/huge_pages.hpp"
#include "distance/pass/lengths.hpp"

namespace gridsolve::distance {

/// Zeroed memory that starts on a cache line, with slack for whole vectors after its `count`
/// values. Pages that are never used cost nothing.
class Buffer {
 public:
  Buffer() = default;
  Buffer(std::size_t count, std::size_t value_size)
      : storage_(std::calloc(count + 2 * line_slack, value_size)) {
    if (!storage_) throw std::bad_alloc();
    claim_huge_pages(storage_.get(), count * value_size, 1);
  }

  template <class T = void>
  [[nodiscard]] T* data() const {
    constexpr std::uintptr_t cache_line = 64;
    const std::uintptr_t gap = (0 - reinterpret_cast<std::uintptr_t>(storage_.get())) % cache_line;
    return reinterpret_cast<T*>(static_cast<char*>(storage_.get()) + gap);
  }

 private:
  struct Release {
    void operator()(void* memory) const { std::free(memory); }
  };
  std::unique_ptr<void, Release> storage_;
};

/// Squared lengths with memory of their own.
class OwnLengths : public Lengths {
 public:
  OwnLengths() = default;
  OwnLengths(std::size_t count, bool is_narrow)
      : buffer_(count, is_narrow ? sizeof(std::int32_t) : sizeof(double)) {
    data = buffer_.data();
    narrow = is_narrow;
  }

 private:
  Buffer buffer_;
};

}  // namespace gridsolve::distance
