#include "io/images/tiff/tiff_file.hpp"

#include <cstring>

#include "core/counted.hpp"
#include "io/raster/checks.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {

TiffFile::TiffFile(Input& input) : cursor_(input), tiff_(nullptr, libtiff().clean_up) {
  const std::string_view start = input.peek(2);
  if (!start.starts_with("II") && !start.starts_with("MM")) fail_other_kind(tiff_kind);
  take_tiff_complaints();
  // "m" turns off mapping, whose pages would count as this process's memory.
  tiff_.reset(libtiff().open(
      "", "rm", &cursor_,
      [](thandle_t file, void* bytes, tmsize_t count) {
        return static_cast<tmsize_t>(static_cast<InputCursor*>(file)->read(bytes, count));
      },
      [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; },
      [](thandle_t file, toff_t offset, int origin) {
        return static_cast<InputCursor*>(file)->seek(offset, origin);
      },
      [](thandle_t) { return 0; },
      [](thandle_t file) { return static_cast<InputCursor*>(file)->size(); }, nullptr, nullptr));
  check_directory(tiff_ != nullptr);
}

bool TiffFile::next_directory() {
  if (libtiff().is_last_directory(handle()) != 0) return false;
  check_directory(libtiff().read_directory(handle()) != 0);
  return true;
}

void TiffFile::go_to_directory(std::uint64_t offset) {
  if (libtiff().directory_offset(handle()) == offset) return;
  check_directory(libtiff().go_to_directory(handle(), offset) != 0);
}

template <class T>
std::vector<T> TiffFile::list(std::uint32_t tag, TIFFDataType type) const {
  const TiffLibrary& library = libtiff();
  const TIFFField* const field = library.find_field(handle(), tag, TIFF_ANY);
  if (field == nullptr || library.field_type(field) != type) return {};
  // How a list is handed over depends on whether this version of libtiff knows the tag.
  const T* values = nullptr;
  std::uint32_t count = 0;
  if (library.field_has_count(field) == 0) {
    if (type == TIFF_ASCII && library.get_field(handle(), tag, &values) != 0) {
      count = std::strlen(reinterpret_cast<const char*>(values));
    }
  } else if (library.field_read_count(field) == TIFF_VARIABLE2) {
    library.get_field(handle(), tag, &count, &values);
  } else {
    std::uint16_t short_count = 0;
    library.get_field(handle(), tag, &short_count, &values);
    count = short_count;
  }
  return values == nullptr ? std::vector<T>() : std::vector<T>(values, values + count);
}

std::vector<double> TiffFile::doubles(std::uint32_t tag) const {
  return list<double>(tag, TIFF_DOUBLE);
}

std::vector<std::uint16_t> TiffFile::shorts(std::uint32_t tag) const {
  return list<std::uint16_t>(tag, TIFF_SHORT);
}

std::string TiffFile::text(std::uint32_t tag) const {
  std::vector<char> characters = list<char>(tag, TIFF_ASCII);
  characters.push_back('\0');
  return characters.data();
}

void TiffFile::check(bool succeeded) const {
  const TiffComplaints complaints = take_tiff_complaints();
  if (!succeeded || !complaints.first_error.empty() || !complaints.first_loss.empty()) {
    fail(complaints);
  }
}

// libtiff reports an error and goes on for a bad value in a tag that does not matter.
void TiffFile::check_directory(bool succeeded) const {
  const TiffComplaints complaints = take_tiff_complaints();
  if (!succeeded || cursor_.has_passed_end() || !complaints.first_loss.empty()) fail(complaints);
}

void TiffFile::fail(const TiffComplaints& complaints) const {
  cursor_.rethrow();
  if (cursor_.has_passed_end()) fail_at_end();
  const std::string& cause =
      complaints.first_error.empty() ? complaints.first_loss : complaints.first_error;
  fail_corrupt(tiff_kind, cause.empty() ? "libtiff cannot read it" : cause);
}

void TiffFile::fail_at_end() const {
  fail_cut_off(tiff_kind, "after " + counted(size(), "byte"));
}

}  // namespace gridsolve::io
