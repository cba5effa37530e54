#include "io/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "gridsolve/error.hpp"
#include "platform/files.hpp"
#include "platform/signals.hpp"

namespace gridsolve::io {

OutputFile::OutputFile(const std::string& path) : path_(path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    stream_ = platform::open_for_writing(path, false);
    if (stream_ == nullptr) fail();
    return;
  }
  // Renaming onto a link would replace the link, not the file that it names.
  if (const fs::path target = fs::canonical(path, ignored); !target.empty())
    path_ = target.string();
  temporary_path_ = fs::path(path_).replace_filename(platform::temporary_name()).string();
  stream_ = platform::open_for_writing(temporary_path_, true);
  if (stream_ == nullptr) fail();
  platform::delete_on_signal(temporary_path_.c_str());
  if (fs::exists(status)) fs::permissions(temporary_path_, status.permissions(), ignored);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (temporary_path_.empty()) return;
  std::remove(temporary_path_.c_str());
  platform::keep_on_signal(temporary_path_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::check_stream() const {
  if (std::ferror(stream_) != 0) fail();
}

void OutputFile::commit() {
  check_stream();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (temporary_path_.empty()) return;
  if (std::rename(temporary_path_.c_str(), path_.c_str()) != 0) fail();
  platform::keep_on_signal(temporary_path_.c_str());
  temporary_path_.clear();
}

void OutputFile::fail() const {
  throw Error(fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

}  // namespace gridsolve::io
