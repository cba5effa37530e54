#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/images/tiff/tiff_library.hpp"
#include "io/raster/input_cursor.hpp"

namespace gridsolve::io {

inline constexpr std::string_view tiff_kind = "TIFF";

using TiffHandle = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// A TIFF that is open for reading, and the tags of its current directory.
class TiffFile {
 public:
  explicit TiffFile(Input& input);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  [[nodiscard]] TIFF* handle() const { return tiff_.get(); }
  [[nodiscard]] std::uint64_t size() const { return cursor_.size(); }

  /// Moves to the next directory, if there is one.
  [[nodiscard]] bool next_directory();
  void go_to_directory(std::uint64_t offset);

  /// A tag of one number, whose type in libtiff must be `T`.
  template <class T>
  [[nodiscard]] T number(std::uint32_t tag, T otherwise = 0) const {
    libtiff().get_field_or_default(handle(), tag, &otherwise);
    return otherwise;
  }
  // Tags that libtiff may not know. Each is empty if it is missing or has another type.
  [[nodiscard]] std::vector<double> doubles(std::uint32_t tag) const;
  [[nodiscard]] std::vector<std::uint16_t> shorts(std::uint32_t tag) const;
  [[nodiscard]] std::string text(std::uint32_t tag) const;

  /// Throws `Error` if a call of libtiff failed, or lost data on the way.
  void check(bool succeeded) const;
  [[noreturn]] void fail_at_end() const;

 private:
  void check_directory(bool succeeded) const;
  [[noreturn]] void fail(const TiffComplaints& complaints) const;
  template <class T>
  [[nodiscard]] std::vector<T> list(std::uint32_t tag, TIFFDataType type) const;

  InputCursor cursor_;
  TiffHandle tiff_;
};

}  // namespace gridsolve::io
