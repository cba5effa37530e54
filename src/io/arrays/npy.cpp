#include "io/arrays/npy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "io/arrays/npy_header.hpp"
#include "io/arrays/stored_array.hpp"

namespace gridsolve::io {
namespace {

using Shape = std::vector<std::uint64_t>;

[[noreturn]] void fail_for_shape(const Shape& shape, std::string_view rest) {
  std::string text;
  for (const std::uint64_t length : shape) {
    text += fmt::format("{}{}", text.empty() ? "" : " x ", length);
  }
  throw Error(fmt::format("this array has the shape {}{}", text, rest));
}

/// What each axis of an array means, the last one first.
std::vector<StoredAxis> array_axes(const Shape& stored, const Selection& selection) {
  constexpr std::uint64_t most_channels = 4;
  if (std::count(stored.begin(), stored.end(), 0) > 0)
    fail_for_shape(stored, ", so it has no cells");
  const std::size_t space_axes = selection.is_volume ? 3 : 2;
  Shape shape = stored;
  std::vector<StoredAxis> axes;
  if (selection.channel && shape.size() > space_axes && shape.back() <= most_channels) {
    axes.push_back({StoredAxis::channel, shape.back()});
    shape.pop_back();
  }
  for (auto axis = shape.begin(); shape.size() > space_axes && axis != shape.end();) {
    axis = *axis == 1 ? shape.erase(axis) : axis + 1;
  }
  if (shape.size() > space_axes + 1) {
    fail_for_shape(stored, fmt::format("; save a slice of it that has {} axes", space_axes));
  }
  while (shape.size() < 2) shape.push_back(1);
  std::vector roles{StoredAxis::column, StoredAxis::row, StoredAxis::plane, StoredAxis::time};
  if (selection.is_transposed) std::swap(roles[0], roles[1]);
  if (selection.channel && axes.empty()) roles[space_axes] = StoredAxis::channel;
  for (std::size_t at = 0; at < shape.size(); ++at) axes.push_back({roles[at], shape.rbegin()[at]});
  return axes;
}

}  // namespace

void decode_npy(ByteSource& source, const Decoding& decoding) {
  const NpyHeader header = read_npy_header(source);
  std::vector<StoredAxis> axes = array_axes(header.shape, decoding.selection);
  if (header.is_fortran_order) std::reverse(axes.begin(), axes.end());
  put_stored_array(source, axes, {.sample = header.sample}, decoding);
}

void decode_npy(const Decoding& decoding) {
  InputBytes source(decoding.input, npy_kind);
  decode_npy(source, decoding);
  if (source.peek(npy_magic.size()).starts_with(npy_magic)) {
    decoding.doubts.warn("several-arrays",
                         "the file holds several arrays, and only the first is read");
  }
}

}  // namespace gridsolve::io
