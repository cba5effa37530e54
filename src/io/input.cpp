#include "io/input.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "platform/files.hpp"

namespace gridsolve::io {
namespace {

// Small enough to stay in the second-level cache between the read and the parse.
constexpr std::size_t first_capacity = std::size_t{128} << 10;

}  // namespace

struct Input::File {
  explicit File(const std::string& path) : source(path) {}

  platform::ReadableFile source;
  std::unique_ptr<char[]> buffer;
  std::size_t capacity = 0;
};

Input Input::open(const std::string& path) {
  Input input;
  input.file_ = std::make_shared<File>(path);
  input.size_ = input.file_->source.size();
  input.at_end_ = false;
  if (path != "-") input.path_ = path;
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
  const std::size_t added = file.source.read(start + held, file.capacity - held);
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
    const std::size_t added = file_->source.read_at(offset + done, bytes + done, count - done);
    if (added == 0) break;
    done += added;
  }
  return done;
}

}  // namespace gridsolve::io
