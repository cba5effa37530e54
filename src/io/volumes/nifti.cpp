#include "io/volumes/nifti.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/elements.hpp"
#include "io/arrays/inflated_bytes.hpp"
#include "io/arrays/stored_array.hpp"
#include "io/format.hpp"
#include "io/raster/checks.hpp"
#include "io/volumes/nifti_header.hpp"
#include "io/volumes/scan.hpp"

// The fields and rules are those of nifti1.h and nifti2.h, which are the standard.

namespace gridsolve::io {
namespace {

/// A field that counts something, or 0 if it cannot.
std::uint64_t nifti_count(const NiftiHeader& header, NiftiField field, std::size_t index = 0) {
  const double value = header.get(field, index);
  return value > 0 ? static_cast<std::uint64_t>(std::min(value, 0x1p62)) : 0;
}

Raster nifti_raster(const NiftiHeader& header) {
  struct Datatype {
    std::uint64_t code;
    ElementType type;
    unsigned channels = 1;
  };
  using Type = ElementType;
  constexpr Datatype datatypes[] = {
      {2, Type::uint8},    {4, Type::int16},      {8, Type::int32},     {16, Type::float32},
      {64, Type::float64}, {128, Type::uint8, 3}, {256, Type::int8},    {512, Type::uint16},
      {768, Type::uint32}, {1024, Type::int64},   {1280, Type::uint64}, {2304, Type::uint8, 4}};
  const std::uint64_t code = nifti_count(header, nifti_field::datatype);
  for (const Datatype& known : datatypes) {
    if (known.code != code) continue;
    Raster raster{.sample = {known.type, 8 * static_cast<unsigned>(element_size(known.type)),
                             header.is_swapped()},
                  .is_colour = known.channels >= 3,
                  .has_alpha = known.channels == 4};
    const double slope = header.get(nifti_field::scl_slope);
    const double stored_intercept = header.get(nifti_field::scl_inter);
    const double intercept = std::isfinite(stored_intercept) ? stored_intercept : 0;
    // A slope of 0 or NaN means that there is no scaling.
    if (std::isnormal(slope) && !raster.is_colour && (slope != 1 || intercept != 0)) {
      raster.scaling = {slope, intercept};
    }
    return raster;
  }
  throw Error(fmt::format(
      "this NIfTI file has the datatype {}, such as complex numbers, which is not read; "
      "save it with integers or floats",
      code));
}

std::vector<StoredAxis> nifti_axes(const NiftiHeader& header) {
  constexpr std::uint64_t most_axes = 7;
  constexpr StoredAxis::Role roles[] = {StoredAxis::column, StoredAxis::row, StoredAxis::plane,
                                        StoredAxis::time, StoredAxis::channel};
  const std::uint64_t count = nifti_count(header, nifti_field::dim);
  if (count == 0 || count > most_axes) fail_corrupt(nifti_kind, "it has not 1 to 7 axes");
  std::vector<StoredAxis> axes;
  for (std::size_t axis = 0; axis < count; ++axis) {
    const std::uint64_t length = nifti_count(header, nifti_field::dim, axis + 1);
    if (axis < std::size(roles)) {
      axes.push_back({roles[axis], length});
    } else if (length > 1) {
      throw Error("this NIfTI file has more axes than space, time and channels; save a part of it");
    }
  }
  return axes;
}

/// The sizes in `pixdim`. An axis that the file lacks has the size 1.
std::array<double, 3> nifti_sides(const NiftiHeader& header) {
  std::array<double, 3> sides{};
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    sides[axis] = std::abs(header.get(nifti_field::pixdim, axis + 1));
    if (sides[axis] == 0 && axis >= nifti_count(header, nifti_field::dim)) sides[axis] = 1;
  }
  return sides;
}

/// The matrix if there is one; else the turn that the quaternion gives; else no turn.
ScanAxes nifti_scan_axes(const NiftiHeader& header) {
  const auto point = [&](NiftiField field, std::size_t first, std::size_t step) {
    return MapPoint{header.get(field, first), header.get(field, first + step),
                    header.get(field, first + 2 * step)};
  };
  ScanAxes axes;
  const std::uint64_t unit = nifti_count(header, nifti_field::xyzt_units) % 8;
  if (unit < std::size(nifti_units)) axes.unit = nifti_units[unit];
  if (const double code = header.get(nifti_field::sform_code); code > 0) {
    axes.world.nifti_code = static_cast<int>(code);
    for (std::size_t axis = 0; axis < 3; ++axis)
      axes.steps[axis] = point(nifti_field::srow, axis, 4);
    axes.origin = point(nifti_field::srow, 3, 4);
    return axes;
  }
  std::array<double, 3> sides = nifti_sides(header);
  axes.world.nifti_code = std::max(static_cast<int>(header.get(nifti_field::qform_code)), 0);
  if (axes.world.nifti_code > 0) {
    const auto [b, c, d] = point(nifti_field::quatern, 0, 1);
    // The rounding of a half turn must not become a small turn.
    const double rest = 1 - (b * b + c * c + d * d);
    const double a = rest < 1e-7 ? 0 : std::sqrt(rest);
    axes.steps = {{{a * a + b * b - c * c - d * d, 2 * (b * c + a * d), 2 * (b * d - a * c)},
                   {2 * (b * c - a * d), a * a + c * c - b * b - d * d, 2 * (c * d + a * b)},
                   {2 * (b * d + a * c), 2 * (c * d - a * b), a * a + d * d - b * b - c * c}}};
    axes.origin = point(nifti_field::qoffset, 0, 1);
    if (header.get(nifti_field::pixdim, 0) < 0) sides[2] = -sides[2];
  }
  for (std::size_t axis = 0; axis < 3; ++axis)
    axes.steps[axis] = scaled(axes.steps[axis], sides[axis]);
  return axes;
}

Placement nifti_placement(const NiftiHeader& header, const Decoding& decoding) {
  constexpr double rounding = 1e-4;
  Placement placement = scan_placement(nifti_scan_axes(header), decoding.selection);
  if (!placement.spacing) return placement;
  // A turned matrix has lost digits that pixdim still has, and cubes must stay cubes.
  std::array<double, 3>& sides = placement.spacing->sides;
  const std::array<double, 3> stated = nifti_sides(header);
  if (std::equal(sides.begin(), sides.end(), stated.begin(),
                 [](double a, double b) { return std::abs(a - b) <= rounding * a; })) {
    sides = stated;
  } else if (!decoding.selection.ignores_spacing) {
    decoding.doubts.warn(
        "spacing",
        fmt::format("cells count as {:g} x {:g} x {:g}, as in this file's sform, but "
                    "its pixdim differs",
                    sides[0], sides[1], sides[2]),
        {"if that is right", "pixel-size",
         fmt::format("{:g}x{:g}x{:g}", stated[0], stated[1], stated[2])});
  }
  return placement;
}

void with_nifti_bytes(Input& input, const std::function<void(ByteSource&)>& read) {
  InputBytes stored(input, nifti_kind);
  with_plain_bytes(stored, stored.peek(2).starts_with(gzip_magic), read);
}

/// x.hdr has x.img, and x.hdr.gz has x.img.gz.
std::string image_path(std::string header_path) {
  const std::size_t after = has_extension(header_path, ".gz") ? 3 : 0;
  if (!has_extension(header_path.substr(0, header_path.size() - after), ".hdr")) {
    throw Error(
        "this NIfTI header has its cells in an .img file, so its own name must end in .hdr");
  }
  return header_path.replace(header_path.size() - after - 3, 3, "img");
}

}  // namespace

void decode_nifti(const Decoding& decoding) {
  with_nifti_bytes(decoding.input, [&](ByteSource& source) {
    const NiftiHeader header(source);
    const std::vector<StoredAxis> axes = nifti_axes(header);
    Raster raster = nifti_raster(header);
    raster.placement = nifti_placement(header, decoding);
    const std::uint64_t offset = nifti_count(header, nifti_field::vox_offset);
    if (!header.is_detached()) {
      // Four bytes that tell of extensions always follow the header.
      source.skip(std::max(offset, source.position() + 4) - source.position());
      return put_stored_array(source, axes, raster, decoding);
    }
    const std::string path = image_path(decoding.input.path());
    raster.placement.other_inputs = {path};
    with_data_file(path, [&](Input& input) {
      InputBytes stored(input, nifti_kind);
      with_plain_bytes(stored, has_extension(path, ".gz"), [&](ByteSource& cells) {
        cells.skip(offset);
        put_stored_array(cells, axes, raster, decoding);
      });
    });
  });
}

}  // namespace gridsolve::io
