#include "io/output_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "gridsolve/error.hpp"

namespace gridsolve::io {

OutputFile::OutputFile(const std::string& path) : path_(path) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    stream_ = std::fopen(path.c_str(), "wbe");
  } else {
    // Renaming onto a link would replace the link, not the file that it names.
    const std::unique_ptr<char, void (*)(void*)> target(realpath(path.c_str(), nullptr), std::free);
    if (target) path_ = target.get();
    static std::atomic<unsigned> serial{0};
    temporary_path_ = fmt::format("{}.{}-{}.part", path_, getpid(), serial++);
    stream_ = std::fopen(temporary_path_.c_str(), "w+bxe");
    if (stream_ != nullptr && exists) fchmod(fileno(stream_), status.st_mode);
  }
  if (stream_ == nullptr) fail();
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!temporary_path_.empty()) std::remove(temporary_path_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::commit() {
  if (std::ferror(stream_) != 0 || std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (temporary_path_.empty()) return;
  if (std::rename(temporary_path_.c_str(), path_.c_str()) != 0) fail();
  temporary_path_.clear();
}

void OutputFile::fail() const {
  throw Error(fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

}  // namespace gridsolve::io
