#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>

// Here the path "-" is standard input. Failures throw `Error` with the cause.

namespace gridsolve::platform {

/// A file or a pipe, read without a buffer.
class ReadableFile {
 public:
  explicit ReadableFile(const std::string& path);
  ReadableFile(const ReadableFile&) = delete;
  ReadableFile& operator=(const ReadableFile&) = delete;
  ~ReadableFile();

  /// The bytes that were left to read at first, where that is known: not for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
  /// Waits for at least one byte and returns how many came, or 0 at the end.
  std::size_t read(char* bytes, std::size_t most);
  /// The same from any place, in a file whose size is known.
  std::size_t read_at(std::uint64_t offset, char* bytes, std::size_t most);

 private:
  explicit ReadableFile(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
  std::uint64_t origin_ = 0;
  std::optional<std::uint64_t> size_;
};

/// The same for every path to one regular file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
[[nodiscard]] std::optional<FileIdentity> file_identity(const std::string& path);

/// Opens a file for writing that programs which we start do not inherit. With `must_be_new` it can
/// be read back too. Null, with `errno`, on failure.
[[nodiscard]] std::FILE* open_for_writing(const std::string& path, bool must_be_new);

/// A file name that no other call, in any running process, gives.
[[nodiscard]] std::string temporary_name();

}  // namespace gridsolve::platform
