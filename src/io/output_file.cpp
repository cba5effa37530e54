#include "io/output_file.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "gridsolve/error.hpp"

namespace gridsolve::io {
namespace {

// A signal handler can take no lock, so the temporary names stand in a table of fixed size.
std::array<std::atomic<const char*>, 1024> unfinished_paths;

void replace_unfinished_path(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : unfinished_paths) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) return;
  }
}

}  // namespace

void remove_unfinished_outputs() noexcept {
  for (const std::atomic<const char*>& slot : unfinished_paths) {
    if (const char* path = slot) unlink(path);
  }
}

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
  if (!temporary_path_.empty()) replace_unfinished_path(nullptr, temporary_path_.c_str());
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (temporary_path_.empty()) return;
  std::remove(temporary_path_.c_str());
  replace_unfinished_path(temporary_path_.c_str(), nullptr);
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::commit() {
  if (std::ferror(stream_) != 0 || std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (temporary_path_.empty()) return;
  if (std::rename(temporary_path_.c_str(), path_.c_str()) != 0) fail();
  replace_unfinished_path(temporary_path_.c_str(), nullptr);
  temporary_path_.clear();
}

void OutputFile::fail() const {
  throw Error(fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

}  // namespace gridsolve::io
