#include "io/volumes/nifti_header.hpp"

#include <algorithm>
#include <cstring>

#include "core/elements.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t header_size(int version) {
  return version == 1 ? 348 : 540;
}

}  // namespace

NiftiHeader::NiftiHeader(ByteSource& source) : bytes_(source.take(4)) {
  // The header's own size tells both its version and its byte order.
  for (const int version : {1, 2}) {
    for (const bool is_swapped : {false, true}) {
      version_ = version;
      is_swapped_ = is_swapped;
      if (get(nifti_field::sizeof_hdr) != static_cast<double>(header_size(version))) continue;
      bytes_ += source.take(header_size(version) - bytes_.size());
      if (bytes_[magic_offset()] != 'n') fail_other_kind(nifti_kind);
      return;
    }
  }
  fail_other_kind(nifti_kind);
}

NiftiHeader::NiftiHeader(int version) : bytes_(header_size(version) + 4, '\0'), version_(version) {
  using namespace std::string_view_literals;
  const std::string_view magic = version == 1 ? "n+1"sv : "n+2\0\r\n\x1A\n"sv;
  magic.copy(bytes_.data() + magic_offset(), magic.size());
  set(nifti_field::sizeof_hdr, 0, static_cast<double>(header_size(version)));
  set(nifti_field::vox_offset, 0, static_cast<double>(bytes_.size()));
}

NiftiField::Place NiftiHeader::place_of(NiftiField field, std::size_t index) const {
  const auto [offset, type] = version_ == 1 ? field.in_version_1 : field.in_version_2;
  return {offset + index * element_size(type), type};
}

double NiftiHeader::get(NiftiField field, std::size_t index) const {
  const NiftiField::Place place = place_of(field, index);
  return visit_element_type(place.type, [&](auto number) {
    std::string bytes = bytes_.substr(place.offset, sizeof(number));
    if (is_swapped_) std::reverse(bytes.begin(), bytes.end());
    std::memcpy(&number, bytes.data(), sizeof(number));
    return static_cast<double>(number);
  });
}

void NiftiHeader::set(NiftiField field, std::size_t index, double value) {
  const NiftiField::Place place = place_of(field, index);
  visit_element_type(place.type, [&](auto zero) {
    const auto number = static_cast<decltype(zero)>(value);
    std::memcpy(bytes_.data() + place.offset, &number, sizeof(number));
  });
}

bool NiftiHeader::is_detached() const {
  return bytes_[magic_offset() + 1] == 'i';
}

}  // namespace gridsolve::io
