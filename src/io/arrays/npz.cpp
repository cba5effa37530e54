#include "io/arrays/npz.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <new>
#include <vector>

#include "io/arrays/npy.hpp"
#include "io/arrays/zip_directory.hpp"
#include "io/raster/checks.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view array_suffix = ".npy";

/// The unpacked bytes of a stored or deflated member.
class MemberBytes final : public ByteSource {
 public:
  MemberBytes(Input& input, const ZipMember& member)
      : ByteSource(zip_kind),
        input_(input),
        member_(member),
        next_(zip_data_offset(input, member)),
        end_(next_ + member.packed_size) {
    // A negative window size means that no zlib header comes first.
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  MemberBytes(const MemberBytes&) = delete;
  MemberBytes& operator=(const MemberBytes&) = delete;
  ~MemberBytes() override { inflateEnd(&stream_); }

  std::size_t read_some(void* destination, std::size_t count) override {
    auto* const bytes = static_cast<Bytef*>(destination);
    count = std::min<std::uint64_t>(count, member_.size - position_);
    const std::size_t done = is_stored() ? read_packed(bytes, count) : inflate_into(bytes, count);
    if (done > 0) checksum_ = crc32_z(checksum_, bytes, done);
    position_ += done;
    return done;
  }

  [[nodiscard]] bool may_hold(std::uint64_t count) override {
    return count <= member_.size - position_ &&
           count / (is_stored() ? 1 : best_deflate_ratio) <= member_.packed_size;
  }

  [[nodiscard]] std::uint64_t position() const override { return position_; }

  void verify_checksum() {
    skip(member_.size - position_);
    if (checksum_ != member_.checksum) fail_corrupt(zip_kind, "the array fails its checksum");
  }

 private:
  static constexpr std::size_t piece_bytes = std::size_t{64} << 10;

  [[nodiscard]] bool is_stored() const { return member_.method == ZipMember::stored; }

  std::size_t read_packed(Bytef* bytes, std::size_t count) {
    const std::size_t done =
        input_.read_at(next_, bytes, std::min<std::uint64_t>(count, end_ - next_));
    next_ += done;
    return done;
  }

  std::size_t inflate_into(Bytef* bytes, std::size_t count) {
    stream_.next_out = bytes;
    for (int status = Z_OK; status == Z_OK && stream_.next_out < bytes + count;) {
      if (stream_.avail_in == 0) {
        stream_.next_in = packed_.data();
        stream_.avail_in = read_packed(packed_.data(), packed_.size());
      }
      stream_.avail_out = std::min<std::size_t>(bytes + count - stream_.next_out, piece_bytes);
      status = inflate(&stream_, Z_NO_FLUSH);
      if (status == Z_DATA_ERROR) fail_corrupt(zip_kind, "the array does not decompress");
    }
    return stream_.next_out - bytes;
  }

  Input& input_;
  const ZipMember& member_;
  std::uint64_t next_;
  std::uint64_t end_;
  std::uint64_t position_ = 0;
  uLong checksum_ = 0;
  z_stream stream_{};
  std::vector<Bytef> packed_ = std::vector<Bytef>(piece_bytes);
};

[[noreturn]] void fail_without_array(const std::vector<ZipMember>& members) {
  const bool is_workbook = std::any_of(members.begin(), members.end(), [](const ZipMember& member) {
    return member.name.starts_with("xl/") || member.name == "content.xml";
  });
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
  if (array.is_encrypted ||
      (array.method != ZipMember::stored && array.method != ZipMember::deflated)) {
    throw Error(
        "this archive is encrypted, or compressed in a way that NumPy never uses; unpack "
        "it first");
  }
  return array;
}

}  // namespace

void decode_npz(const Decoding& decoding) {
  const ZipMember array = only_array(read_zip_directory(decoding.input));
  MemberBytes source(decoding.input, array);
  decode_npy(source, decoding.page, decoding.sink);
  source.verify_checksum();
}

}  // namespace gridsolve::io
