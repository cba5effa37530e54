#include "io/arrays/npz.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "io/arrays/inflated_bytes.hpp"
#include "io/arrays/npy.hpp"
#include "io/foreign.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/input_cursor.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view zip_kind = ".npz or zip";
constexpr std::string_view array_suffix = ".npy";
constexpr unsigned stored_method = 0;
constexpr unsigned deflate_method = 8;

struct ZipMember {
  std::string name;
  unz_file_info64 info = {};
  unz64_file_pos place = {};
};

unzFile open_archive(InputCursor& cursor) {
  zlib_filefunc64_def calls{};
  calls.opaque = &cursor;
  calls.zopen64_file = [](void* file, const void*, int) { return file; };
  calls.zread_file = [](void* file, void*, void* bytes, unsigned long count) -> unsigned long {
    return static_cast<InputCursor*>(file)->read(bytes, count);
  };
  calls.ztell64_file = [](void* file, void*) -> ZPOS64_T {
    return static_cast<InputCursor*>(file)->position();
  };
  calls.zseek64_file = [](void* file, void*, ZPOS64_T offset, int origin) {
    static_cast<InputCursor*>(file)->seek(offset, origin);
    return 0L;
  };
  calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
  return unzOpen2_64("", &calls);
}

/// A zip archive's list of members.
class ZipArchive {
 public:
  explicit ZipArchive(Input& input) : cursor_(input), zip_(open_archive(cursor_), unzClose) {
    if (zip_) return;
    cursor_.rethrow();
    if (!input.peek(2).starts_with("PK")) fail_other_kind(zip_kind);
    fail_cut_off(zip_kind, "before its list of members");
  }
  ZipArchive(const ZipArchive&) = delete;
  ZipArchive& operator=(const ZipArchive&) = delete;

  [[nodiscard]] std::vector<ZipMember> members() {
    unz_global_info64 whole{};
    check(unzGetGlobalInfo64(zip_.get(), &whole));
    std::vector<ZipMember> members;
    while (members.size() < whole.number_entry) {
      check(members.empty() ? unzGoToFirstFile(zip_.get()) : unzGoToNextFile(zip_.get()));
      ZipMember& member = members.emplace_back();
      std::array<char, 1024> name{};
      check(unzGetFilePos64(zip_.get(), &member.place));
      check(unzGetCurrentFileInfo64(zip_.get(), &member.info, name.data(), name.size() - 1, nullptr,
                                    0, nullptr, 0));
      member.name = name.data();
    }
    return members;
  }

  [[nodiscard]] std::uint64_t data_offset(const ZipMember& member) {
    check(unzGoToFilePos64(zip_.get(), &member.place));
    check(unzOpenCurrentFile(zip_.get()));
    return unzGetCurrentFileZStreamPos64(zip_.get());
  }

 private:
  void check(int status) const {
    cursor_.rethrow();
    if (status != UNZ_OK) fail_corrupt(zip_kind, "its list of members is damaged");
  }

  InputCursor cursor_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
};

/// Adds up the checksum of the bytes that go by.
class CheckedBytes final : public ByteSource {
 public:
  explicit CheckedBytes(ByteSource& source) : ByteSource(zip_kind), source_(source) {}

  std::size_t read_some(void* destination, std::size_t count) override {
    const std::size_t done = source_.read_some(destination, count);
    if (done > 0) checksum_ = crc32_z(checksum_, static_cast<Bytef*>(destination), done);
    position_ += done;
    return done;
  }
  [[nodiscard]] bool may_hold(std::uint64_t count) override { return source_.may_hold(count); }
  [[nodiscard]] std::uint64_t position() const override { return position_; }
  [[nodiscard]] uLong checksum() const { return checksum_; }

 private:
  ByteSource& source_;
  std::uint64_t position_ = 0;
  uLong checksum_ = 0;
};

[[noreturn]] void fail_without_array(const std::vector<ZipMember>& members) {
  const bool is_workbook = std::any_of(members.begin(), members.end(), [](const ZipMember& member) {
    return member.name.starts_with("xl/") || member.name == "content.xml";
  });
  const bool is_zarr = std::any_of(members.begin(), members.end(), [](const ZipMember& member) {
    return is_zarr_part(member.name);
  });
  if (is_zarr) fail_for_zarr();
  throw Error(is_workbook ? "this is an Excel or OpenDocument workbook, which gridsolve does not "
                            "read; save the sheet as CSV"
                          : "this is a zip archive with no NumPy array; unpack it first");
}

[[noreturn]] void fail_for_several(const std::vector<ZipMember>& arrays) {
  constexpr std::size_t most_names = 4;
  std::string names;
  for (std::size_t index = 0; index < std::min(arrays.size(), most_names); ++index) {
    const std::string& name = arrays[index].name;
    names += (index == 0 ? "" : ", ") + quote(name.substr(0, name.size() - array_suffix.size()));
  }
  throw Error(fmt::format("this archive holds {} arrays ({}{}); save one of them with numpy.save",
                          arrays.size(), names, arrays.size() > most_names ? " and more" : ""));
}

ZipMember only_array(const std::vector<ZipMember>& members) {
  std::vector<ZipMember> arrays;
  for (const ZipMember& member : members) {
    if (member.name.ends_with(array_suffix)) arrays.push_back(member);
  }
  if (arrays.empty()) fail_without_array(members);
  if (arrays.size() > 1) fail_for_several(arrays);
  const ZipMember& array = arrays[0];
  const bool is_encrypted = (array.info.flag & 1) != 0;
  const auto method = array.info.compression_method;
  if (is_encrypted || (method != stored_method && method != deflate_method)) {
    throw Error(
        "this archive is encrypted, or compressed in a way that NumPy never uses; unpack "
        "it first");
  }
  return array;
}

void decode_member(ByteSource& bytes, const ZipMember& member, const Decoding& decoding) {
  CheckedBytes source(bytes);
  decode_npy(source, decoding);
  if (source.checksum() != member.info.crc) fail_corrupt(zip_kind, "the array fails its checksum");
}

}  // namespace

// minizip only finds the member. Version 1.1 misreads ZIP64 sizes, so it would stop reading at
// 4 GiB; the array's own header tells its size instead.
void decode_npz(const Decoding& decoding) {
  ZipArchive archive(decoding.input);
  const ZipMember array = only_array(archive.members());
  InputBytes stored(decoding.input, zip_kind);
  stored.skip(archive.data_offset(array));
  if (array.info.compression_method == stored_method) return decode_member(stored, array, decoding);
  InflatedBytes inflated(stored, InflatedBytes::Wrapping::bare);
  decode_member(inflated, array, decoding);
}

}  // namespace gridsolve::io
