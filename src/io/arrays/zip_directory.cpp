#include "io/arrays/zip_directory.hpp"

#include <algorithm>

#include "io/raster/bytes.hpp"
#include "io/raster/checks.hpp"

// The records are those of PKWARE's APPNOTE, sections 4.3 and 4.5.3. Zip libraries bring in
// cryptography libraries, which would slow every start of the command.

namespace gridsolve::io {
namespace {

struct Field {
  std::size_t offset;
  std::size_t size;
};

struct Record {
  std::string_view signature;
  std::size_t size;
};

namespace end {
constexpr Record record{"PK\x05\x06", 22};
constexpr Field members{10, 2}, directory{16, 4};
constexpr std::size_t longest_comment = 0xFFFF;
}  // namespace end

namespace locator {
constexpr Record record{"PK\x06\x07", 20};
constexpr Field wide_end{8, 8};
}  // namespace locator

namespace wide_end {
constexpr Record record{"PK\x06\x06", 56};
constexpr Field members{32, 8}, directory{48, 8};
}  // namespace wide_end

namespace entry {
constexpr Record record{"PK\x01\x02", 46};
constexpr Field flags{8, 2}, method{10, 2}, checksum{16, 4}, packed_size{20, 4}, size{24, 4};
constexpr Field name_length{28, 2}, extra_length{30, 2}, comment_length{32, 2}, header{42, 4};
}  // namespace entry

namespace local {
constexpr Record record{"PK\x03\x04", 30};
constexpr Field name_length{26, 2}, extra_length{28, 2};
}  // namespace local

namespace extra {
constexpr Field kind{0, 2}, length{2, 2}, wide_number{0, 8};
constexpr std::size_t header_size = 4;
constexpr std::uint64_t zip64 = 1;
}  // namespace extra

[[noreturn]] void fail_for_directory() {
  fail_corrupt(zip_kind, "its list of members is damaged");
}

std::uint64_t number(std::string_view bytes, Field field) {
  if (bytes.size() < field.offset + field.size) fail_for_directory();
  return little_endian(bytes, field.offset, field.size);
}

std::string bytes_at(Input& input, std::uint64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  if (input.read_at(offset, bytes.data(), count) < count) fail_for_directory();
  return bytes;
}

std::string record_at(Input& input, std::uint64_t offset, Record record) {
  std::string bytes = bytes_at(input, offset, record.size);
  if (!bytes.starts_with(record.signature)) fail_for_directory();
  return bytes;
}

struct Directory {
  std::uint64_t members;
  std::uint64_t offset;
};

Directory find_directory(Input& input) {
  const std::uint64_t size = whole_size(input);
  const auto tail_size = static_cast<std::size_t>(std::min<std::uint64_t>(
      size, locator::record.size + end::record.size + end::longest_comment));
  const std::string tail_bytes = bytes_at(input, size - tail_size, tail_size);
  const std::string_view tail = tail_bytes;
  const std::size_t at = tail.rfind(end::record.signature);
  if (at == std::string_view::npos || tail.size() - at < end::record.size) {
    if (!input.peek(2).starts_with("PK")) fail_other_kind(zip_kind);
    fail_cut_off(zip_kind, "before its list of members");
  }
  const std::string_view before = tail.substr(at - std::min(at, locator::record.size));
  if (before.starts_with(locator::record.signature)) {
    const std::string wide = record_at(input, number(before, locator::wide_end), wide_end::record);
    return {number(wide, wide_end::members), number(wide, wide_end::directory)};
  }
  return {number(tail.substr(at), end::members), number(tail.substr(at), end::directory)};
}

/// Numbers too large for their fields follow in an extra block, in a fixed order.
void read_wide_numbers(std::string_view blocks, ZipMember& member) {
  constexpr std::uint64_t too_large = 0xFFFF'FFFF;
  while (blocks.size() >= extra::header_size) {
    std::string_view block = blocks.substr(extra::header_size, number(blocks, extra::length));
    const bool is_wide = number(blocks, extra::kind) == extra::zip64;
    blocks.remove_prefix(extra::header_size + block.size());
    for (std::uint64_t* value : {&member.size, &member.packed_size, &member.header_offset}) {
      if (!is_wide || *value != too_large) continue;
      *value = number(block, extra::wide_number);
      block.remove_prefix(extra::wide_number.size);
    }
  }
}

}  // namespace

std::vector<ZipMember> read_zip_directory(Input& input) {
  Directory directory = find_directory(input);
  std::vector<ZipMember> members;
  while (members.size() < directory.members) {
    const std::string fixed = record_at(input, directory.offset, entry::record);
    const std::size_t name_length = number(fixed, entry::name_length);
    const std::string rest = bytes_at(input, directory.offset + fixed.size(),
                                      name_length + number(fixed, entry::extra_length));
    members.push_back({.name = rest.substr(0, name_length),
                       .method = static_cast<std::uint16_t>(number(fixed, entry::method)),
                       .is_encrypted = (number(fixed, entry::flags) & 1) != 0,
                       .checksum = static_cast<std::uint32_t>(number(fixed, entry::checksum)),
                       .size = number(fixed, entry::size),
                       .packed_size = number(fixed, entry::packed_size),
                       .header_offset = number(fixed, entry::header)});
    read_wide_numbers(std::string_view(rest).substr(name_length), members.back());
    directory.offset += fixed.size() + rest.size() + number(fixed, entry::comment_length);
  }
  return members;
}

std::uint64_t zip_data_offset(Input& input, const ZipMember& member) {
  const std::string header = record_at(input, member.header_offset, local::record);
  const std::uint64_t offset = member.header_offset + header.size() +
                               number(header, local::name_length) +
                               number(header, local::extra_length);
  const std::uint64_t size = whole_size(input);
  if (offset > size || member.packed_size > size - offset) fail_for_directory();
  return offset;
}

}  // namespace gridsolve::io
