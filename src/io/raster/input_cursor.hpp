#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>

#include "io/input.hpp"

namespace gridsolve::io {

/// Lets a C library read and seek in an input. A pipe is first read to its end.
class InputCursor {
 public:
  explicit InputCursor(Input& input) : input_(input) {
    char first = 0;
    input.read_at(0, &first, 1);
  }

  [[nodiscard]] std::uint64_t size() const { return input_.size().value_or(0); }
  [[nodiscard]] std::uint64_t position() const { return position_; }
  [[nodiscard]] bool has_passed_end() const { return has_passed_end_; }

  /// As `fread`. A failure is kept for `rethrow`, since the library must return to free its memory.
  std::size_t read(void* destination, std::size_t count) noexcept {
    try {
      const std::size_t done = input_.read_at(position_, destination, count);
      position_ += done;
      has_passed_end_ = has_passed_end_ || done < count;
      return done;
    } catch (const std::exception&) {
      failure_ = std::current_exception();
      return 0;
    }
  }

  /// As `lseek`.
  std::uint64_t seek(std::uint64_t offset, int origin) noexcept {
    position_ = offset + (origin == SEEK_CUR ? position_ : origin == SEEK_END ? size() : 0);
    return position_;
  }

  /// Throws what a read has met, if anything.
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  Input& input_;
  std::uint64_t position_ = 0;
  bool has_passed_end_ = false;
  std::exception_ptr failure_;
};

}  // namespace gridsolve::io
