#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace gridsolve::io {

/// A file that appears whole or not at all: it is written under a temporary name beside `path`,
/// and renamed by `commit`. A device or a pipe is written directly. Failures throw `Error`.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// For libraries that write by themselves; `commit` notices their failed writes.
  [[nodiscard]] std::FILE* stream() const { return stream_; }
  void write(std::string_view bytes);
  /// Throws the cause if a write to the stream has just failed, which libraries seldom give.
  void check_stream() const;
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::string temporary_path_;
  std::FILE* stream_ = nullptr;
};

}  // namespace gridsolve::io
