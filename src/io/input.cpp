#include "io/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <limits>

namespace gridsolve::io {
namespace {

// Small enough to stay in the second-level cache between the read and the parse.
constexpr std::size_t first_capacity = std::size_t{128} << 10;

[[noreturn]] void fail(std::string_view action) {
  throw Error(fmt::format("cannot {} this file: {}", action, std::strerror(errno)));
}

template <class Read>
std::size_t read_patiently(Read read_once) {
  while (true) {
    const ssize_t count = read_once();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail("read");
  }
}

}  // namespace

struct Input::File {
  explicit File(int open_descriptor) : descriptor(open_descriptor) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (descriptor != STDIN_FILENO) close(descriptor);
  }

  int descriptor;
  off_t origin = 0;
  std::unique_ptr<char[]> buffer;
  std::size_t capacity = 0;
};

Input Input::open(const std::string& path) {
  const bool standard_input = path == "-";
  const int descriptor = standard_input ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("open");
  Input input;
  input.file_ = std::make_shared<File>(descriptor);
  input.at_end_ = false;
  if (!standard_input) input.path_ = path;

  struct stat status{};
  if (fstat(descriptor, &status) != 0) fail("read");
  if (S_ISDIR(status.st_mode)) throw Error("this is a directory; name the files in it");
  if (S_ISREG(status.st_mode) && status.st_size > 0) {
    input.file_->origin = std::clamp<off_t>(lseek(descriptor, 0, SEEK_CUR), 0, status.st_size);
    input.size_ = status.st_size - input.file_->origin;
  }
  return input;
}

Input Input::from_memory(std::string_view bytes) {
  Input input;
  input.memory_ = input.window_ = bytes;
  input.size_ = bytes.size();
  return input;
}

std::string_view Input::peek(std::size_t count) {
  while (window_.size() < count && !at_end_) read_more();
  return window_;
}

void Input::read_more() {
  File& file = *file_;
  const std::size_t held = window_.size();
  if (held == file.capacity) {
    file.capacity = std::max(first_capacity, 2 * file.capacity);
    std::unique_ptr<char[]> larger(new char[file.capacity]);
    std::copy(window_.begin(), window_.end(), larger.get());
    file.buffer = std::move(larger);
  } else if (window_.data() != file.buffer.get()) {
    std::memmove(file.buffer.get(), window_.data(), held);
  }
  char* const start = file.buffer.get();
  const std::size_t added =
      read_patiently([&] { return read(file.descriptor, start + held, file.capacity - held); });
  at_end_ = added == 0;
  window_ = {start, held + added};
}

std::size_t Input::read_at(std::uint64_t offset, void* destination, std::size_t count) {
  if (!size_) {
    memory_ = peek(std::numeric_limits<std::size_t>::max());
    size_ = memory_.size();
  }
  if (offset >= *size_) return 0;
  count = static_cast<std::size_t>(std::min<std::uint64_t>(count, *size_ - offset));
  auto* const bytes = static_cast<char*>(destination);
  if (!memory_.empty()) return memory_.copy(bytes, count, static_cast<std::size_t>(offset));
  std::size_t done = 0;
  while (done < count) {
    const off_t place = file_->origin + static_cast<off_t>(offset + done);
    const std::size_t added =
        read_patiently([&] { return pread(file_->descriptor, bytes + done, count - done, place); });
    if (added == 0) break;
    done += added;
  }
  return done;
}

}  // namespace gridsolve::io
