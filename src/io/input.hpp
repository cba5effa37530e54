#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/error.hpp"
#include "io/doubts.hpp"

namespace gridsolve::io {

/// A fault on a line of a text input, counted from 1. Whoever reports it adds the file's name.
class LineError : public Error {
 public:
  LineError(std::size_t line, const std::string& cause) : Error(cause), line_(line) {}
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// The bytes of a file, a pipe or memory, read through a window so that readers can stream.
class Input {
 public:
  /// Opens a file, or standard input for "-". Throws `Error` with the cause.
  [[nodiscard]] static Input open(const std::string& path);
  /// Reads `bytes`, which must outlive the input.
  [[nodiscard]] static Input from_memory(std::string_view bytes);

  /// The path given to `open`; empty for standard input and memory.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// The whole length, where it is known before reading: not for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }

  /// The unread bytes at hand: at least `count`, unless the input ends first, and often more.
  /// They stay valid until the next call of `peek` or `read_at`. Memory follows what really
  /// arrives, not `count`.
  [[nodiscard]] std::string_view peek(std::size_t count);
  /// Moves past `count` of the bytes that `peek` returned.
  void consume(std::size_t count) { window_.remove_prefix(count); }

  /// Copies up to `count` bytes from `offset` and returns how many there were. A pipe is first
  /// read to its end, and nothing of it may have been consumed.
  std::size_t read_at(std::uint64_t offset, void* destination, std::size_t count);

 private:
  struct File;

  void read_more();

  std::string path_;
  std::optional<std::uint64_t> size_;
  std::shared_ptr<File> file_;
  std::string_view memory_;
  std::string_view window_;
  bool at_end_ = true;
};

}  // namespace gridsolve::io
