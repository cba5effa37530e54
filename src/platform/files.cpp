#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>

#include "gridsolve/error.hpp"

namespace gridsolve::platform {
namespace {

[[noreturn]] void fail_on_file(const char* action) {
  throw Error(fmt::format("cannot {} this file: {}", action, std::strerror(errno)));
}

template <class Read>
std::size_t read_despite_signals(Read read_once) {
  while (true) {
    const ssize_t count = read_once();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_on_file("read");
  }
}

}  // namespace

ReadableFile::ReadableFile(const std::string& path)
    : ReadableFile(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail_on_file("open");
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail_on_file("read");
  if (S_ISDIR(status.st_mode)) throw Error("this is a directory; name the files in it");
  if (S_ISREG(status.st_mode) && status.st_size > 0) {
    origin_ = std::clamp<off_t>(lseek(descriptor_, 0, SEEK_CUR), 0, status.st_size);
    size_ = status.st_size - origin_;
  }
}

ReadableFile::~ReadableFile() {
  if (descriptor_ > STDIN_FILENO) close(descriptor_);
}

std::size_t ReadableFile::read(char* bytes, std::size_t most) {
  return read_despite_signals([&] { return ::read(descriptor_, bytes, most); });
}

std::size_t ReadableFile::read_at(std::uint64_t offset, char* bytes, std::size_t most) {
  const auto place = static_cast<off_t>(origin_ + offset);
  return read_despite_signals([&] { return pread(descriptor_, bytes, most, place); });
}

std::optional<FileIdentity> file_identity(const std::string& path) {
  struct stat status{};
  const int failed = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

std::FILE* open_for_writing(const std::string& path, bool must_be_new) {
  return std::fopen(path.c_str(), must_be_new ? "w+bxe" : "wbe");
}

std::string temporary_name() {
  static std::atomic<unsigned> serial{0};
  return fmt::format("gridsolve-{}-{}.part", getpid(), serial++);
}

}  // namespace gridsolve::platform
