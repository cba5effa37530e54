#include "io/images/tiff/tiff_description.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/raster/header_text.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

std::uint64_t count_in(std::string_view text) {
  return std::max<std::uint64_t>(number_in<std::uint64_t>(text).value_or(1), 1);
}

/// 0 unless it is a usable length.
double length_in(std::string_view text) {
  const double length = std::abs(number_in<double>(text).value_or(0));
  return std::isnormal(length) ? length : 0;
}

/// The spacing in the unit of x, if the sides along x and y are known.
std::optional<Spacing> spacing_in(std::array<double, 3> sides,
                                  const std::array<std::string_view, 3>& units) {
  if (sides[0] == 0 || sides[1] == 0 || units[0].starts_with("pixel")) return std::nullopt;
  const LengthUnit unit = length_unit_named(units[0]);
  for (std::size_t axis = 1; axis < sides.size(); ++axis) {
    const double metres = length_unit_named(units[axis]).metres;
    if (metres != unit.metres && metres * unit.metres > 0) sides[axis] *= metres / unit.metres;
  }
  return Spacing{sides, std::string(unit.name), true};
}

/// libtiff gives cells per unit as a float, so only seven digits of the inverse are right.
double side_from_resolution(const TiffFile& file, std::uint32_t tag) {
  return length_in(fmt::format("{:.7g}", 1.0 / file.number<float>(tag, 1)));
}

TiffDescription describe_imagej(const std::string& text, const TiffFile& file) {
  const auto value = [&](std::string_view key) {
    return trim(text_between(text, fmt::format("\n{}=", key), "\n"));
  };
  TiffDescription description{{{StoredAxis::channel, count_in(value("channels"))},
                               {StoredAxis::plane, count_in(value("slices"))},
                               {StoredAxis::time, count_in(value("frames"))}},
                              true};
  // As in ImageJ, a plain stack stands in for axes that do not add up.
  const std::uint64_t images = count_in(value("images"));
  if (description.images() != images) description.axes = {{StoredAxis::plane, images}};
  const std::string_view unit = value("unit");
  if (unit.empty()) return description;
  const auto unit_of = [&](std::string_view key) { return value(key).empty() ? unit : value(key); };
  // ImageJ leaves out a depth of 1.
  const double depth = value("spacing").empty() && images > 1 ? 1 : length_in(value("spacing"));
  description.spacing = spacing_in({side_from_resolution(file, TIFFTAG_XRESOLUTION),
                                    side_from_resolution(file, TIFFTAG_YRESOLUTION), depth},
                                   {unit, unit_of("yunit"), unit_of("zunit")});
  return description;
}

/// The value of an attribute in the text of an XML tag; empty if it has none.
std::string_view attribute(std::string_view tag, std::string_view name) {
  for (std::size_t at = tag.find(name, 1); at != std::string_view::npos;
       at = tag.find(name, at + 1)) {
    const std::string_view rest = tag.substr(at + name.size());
    if (tag[at - 1] <= ' ' && rest.size() > 2 && rest[0] == '=') {
      return text_between(rest, rest.substr(0, 2), rest.substr(1, 1));
    }
  }
  return {};
}

std::optional<StoredAxis::Role> role_of_letter(char letter) {
  if (letter == 'C') return StoredAxis::channel;
  if (letter == 'T') return StoredAxis::time;
  return letter == 'Z' ? std::optional(StoredAxis::plane) : std::nullopt;
}

TiffDescription describe_ome(std::string_view text, const TiffFile& file) {
  // The first Pixels element, with or without a namespace, is the first to give an order.
  const std::size_t start = text.rfind('<', text.find("DimensionOrder="));
  const std::string_view pixels = text_between(text.substr(std::min(start, text.size())), "<", ">");
  TiffDescription description;
  for (const char letter : attribute(pixels, "DimensionOrder").substr(0, 5)) {
    const std::optional<StoredAxis::Role> role = role_of_letter(letter);
    if (!role) continue;
    // The samples of one image count among the channels.
    const std::uint64_t samples =
        letter == 'C' ? file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) : 1;
    const std::uint64_t length = count_in(attribute(pixels, std::string("Size") + letter));
    description.axes.push_back(
        {*role, std::max<std::uint64_t>(length / std::max<std::uint64_t>(samples, 1), 1)});
  }
  std::array<double, 3> sides{};
  std::array<std::string_view, 3> units;
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    const std::string name = std::string("PhysicalSize") + "XYZ"[axis];
    sides[axis] = length_in(attribute(pixels, name));
    units[axis] = attribute(pixels, name + "Unit");
    if (units[axis].empty()) units[axis] = "um";
  }
  description.spacing = spacing_in(sides, units);
  return description;
}

/// tifffile writes {"shape": [2, 5, 64, 64]}, and "axes": "TZYX" if it was told them.
TiffDescription describe_shape(std::string_view text, const TiffFile& file) {
  std::vector<std::uint64_t> shape;
  std::string_view list = text_between(text, "\"shape\": [", "]");
  while (!list.empty()) shape.push_back(count_in(take_word(list)));
  const std::string_view letters = text_between(text, "\"axes\": \"", "\"");
  const std::size_t image_axes = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) > 1 ? 3 : 2;
  TiffDescription description{.may_share_directory = text.find("\"truncated\": true") != text.npos};
  std::vector unused{StoredAxis::channel, StoredAxis::time, StoredAxis::plane};
  for (std::size_t axis = shape.size() - std::min(image_axes, shape.size()); axis-- > 0;) {
    if (shape[axis] == 1) continue;
    if (unused.empty()) return {};
    const std::optional named = role_of_letter(axis < letters.size() ? letters[axis] : ' ');
    const StoredAxis::Role role = named.value_or(unused.back());
    if (std::erase(unused, role) == 0) return {};
    description.axes.push_back({role, shape[axis]});
  }
  return description;
}

}  // namespace

std::uint64_t TiffDescription::images() const {
  constexpr std::uint64_t most = std::uint64_t{1} << 62;
  std::uint64_t count = 1;
  for (const StoredAxis axis : axes)
    count = axis.length > most / count ? most : count * axis.length;
  return count;
}

TiffDescription read_tiff_description(const TiffFile& file) {
  const std::string text = file.text(TIFFTAG_IMAGEDESCRIPTION);
  if (text.starts_with("ImageJ=")) return describe_imagej(text, file);
  if (text.starts_with('{')) return describe_shape(text, file);
  return text.find("DimensionOrder=") != std::string::npos ? describe_ome(text, file)
                                                           : TiffDescription{};
}

std::string imagej_description(std::uint64_t planes, const std::optional<Spacing>& spacing) {
  std::string text = fmt::format("ImageJ=1.11a\nimages={0}\nslices={0}\n", planes);
  if (!spacing) return text;
  text += fmt::format("unit={}\n",
                      length_unit_named(spacing->unit).metres > 0 ? spacing->unit : "unit");
  return spacing->sides[2] > 0 ? text + fmt::format("spacing={}\n", spacing->sides[2]) : text;
}

}  // namespace gridsolve::io
