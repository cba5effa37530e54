#include "io/volumes/nrrd_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "core/elements.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/header_text.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

// The fields are those of Teem's "Definition of NRRD File Format".

namespace gridsolve::io {
namespace {

/// In lower case and with no blanks, since "Data File" and "datafile" are one field.
std::string squeezed(std::string_view text) {
  std::string word;
  for (const char letter : text) {
    if (!is_blank(letter))
      word += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return word;
}

bool is_listed(const std::string& word, std::string_view list) {
  return fmt::format(" {} ", list).find(' ' + word + ' ') != std::string::npos;
}

class NrrdFields {
 public:
  explicit NrrdFields(InputBytes& source) {
    constexpr std::size_t max_header_bytes = std::size_t{16} << 20;
    if (!source.peek(4).starts_with("NRRD")) fail_other_kind(nrrd_kind);
    for (std::size_t number = 1; !source.peek(1).empty(); ++number) {
      std::string line;
      for (char byte = 0; source.read_some(&byte, 1) == 1 && byte != '\n';) {
        if (source.position() > max_header_bytes)
          throw Error("this NRRD header passes the limit of 16 MiB");
        if (byte != '\r') line += byte;
      }
      if (line.empty()) return;
      // The first line, comments and the user's own "key:=value" say nothing about the cells.
      const std::size_t colon = line.find(':');
      if (line[0] == '#' || colon == std::string::npos || line[colon + 1] == '=') continue;
      fields_[squeezed(line.substr(0, colon))] = {std::string(trim(line.substr(colon + 1))),
                                                  number};
    }
    if (text("data file").empty()) source.fail_at_end();
  }

  /// Empty if the field is missing.
  [[nodiscard]] std::string text(std::string_view name) const {
    const auto found = fields_.find(squeezed(name));
    return found == fields_.end() ? "" : found->second.first;
  }

  /// The words of a field. What stands in brackets or quotes is one, without them.
  [[nodiscard]] std::vector<std::string> items(std::string_view name) const {
    const std::string whole = text(name);
    std::vector<std::string> items;
    for (std::string_view rest = whole; !rest.empty(); rest = trim(rest)) {
      if (rest[0] != '(' && rest[0] != '"') {
        items.emplace_back(take_word(rest));
        continue;
      }
      items.emplace_back(text_between(rest, rest.substr(0, 1), rest[0] == '(' ? ")" : "\""));
      rest.remove_prefix(std::min(items.back().size() + 2, rest.size()));
    }
    return items;
  }

  template <class Number>
  [[nodiscard]] Number number(std::string_view name, std::string_view item) const {
    if (const auto value = number_in<Number>(trim(item), true)) return *value;
    fail(name, fmt::format("has {} in place of a number", quote(item)));
  }

  /// The first three parts of a vector; any others are time.
  [[nodiscard]] MapPoint point(std::string_view name, std::string_view item) const {
    MapPoint point;
    for (double* const part : {&point.x, &point.y, &point.z}) {
      if (item.empty()) break;
      const std::string_view first = item.substr(0, item.find(','));
      *part = number<double>(name, first);
      item.remove_prefix(std::min(first.size() + 1, item.size()));
    }
    return point;
  }

  [[noreturn]] void fail(std::string_view name, std::string_view cause) const {
    const auto found = fields_.find(squeezed(name));
    if (found == fields_.end()) throw Error(fmt::format("this NRRD header has no '{}'", name));
    throw LineError(found->second.second, fmt::format("'{}' {}", name, cause));
  }

 private:
  /// The text and the line of each.
  std::map<std::string, std::pair<std::string, std::size_t>> fields_;
};

ElementType nrrd_type(const NrrdFields& fields) {
  using Type = ElementType;
  constexpr std::pair<Type, std::string_view> spellings[] = {
      {Type::int8, "signedchar int8 int8_t"},
      {Type::uint8, "uchar unsignedchar uint8 uint8_t"},
      {Type::int16, "short shortint signedshort signedshortint int16 int16_t"},
      {Type::uint16, "ushort unsignedshort unsignedshortint uint16 uint16_t"},
      {Type::int32, "int signedint int32 int32_t"},
      {Type::uint32, "uint unsignedint uint32 uint32_t"},
      {Type::int64, "longlong longlongint signedlonglong signedlonglongint int64 int64_t"},
      {Type::uint64, "ulonglong unsignedlonglong unsignedlonglongint uint64 uint64_t"},
      {Type::float32, "float"},
      {Type::float64, "double"}};
  for (const auto& [type, names] : spellings) {
    if (is_listed(squeezed(fields.text("type")), names)) return type;
  }
  fields.fail("type", "names no kind of number");
}

void read_nrrd_coding(const NrrdFields& fields, NrrdHeader& header) {
  const ElementType type = nrrd_type(fields);
  const std::string encoding = squeezed(fields.text("encoding"));
  if (is_listed(encoding, "txt text ascii")) {
    header.encoding = NrrdHeader::Encoding::text;
    header.sample = {type, 8 * static_cast<unsigned>(element_size(type))};
    return;
  }
  if (!is_listed(encoding, "raw gz gzip")) {
    fields.fail("encoding",
                fmt::format("is {}, which is not read; save it as raw or gzip", quote(encoding)));
  }
  if (encoding != "raw") header.encoding = NrrdHeader::Encoding::gzip;
  const std::string endian = squeezed(fields.text("endian"));
  if (element_size(type) > 1 && !is_listed(endian, "little big")) {
    fields.fail("endian", "must be little or big");
  }
  header.sample = {type, 8 * static_cast<unsigned>(element_size(type)),
                   (endian == "little") != machine_is_little_endian};
}

/// Gives each axis its role, and returns the places of those that lie in space.
std::vector<std::size_t> read_nrrd_axes(const NrrdFields& fields, NrrdHeader& header) {
  const std::vector<std::string> sizes = fields.items("sizes");
  if (sizes.empty() ||
      sizes.size() != fields.number<std::size_t>("dimension", fields.text("dimension"))) {
    fields.fail("sizes", "needs a number for each dimension");
  }
  std::vector<std::string> kinds = fields.items("kinds");
  std::vector<std::string> directions = fields.items("space directions");
  kinds.resize(sizes.size(), "domain");
  directions.resize(sizes.size(), "1");
  std::vector<std::size_t> in_space;
  for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
    const auto length = fields.number<std::uint64_t>("sizes", sizes[axis]);
    const bool is_space = is_listed(squeezed(kinds[axis]), "domain space none ???") &&
                          directions[axis] != "none" && in_space.size() < 3;
    // A list that comes last is how 3D Slicer saves a series in time.
    const bool is_time = squeezed(kinds[axis]) == "time" ||
                         (in_space.size() == 3 && is_listed(squeezed(kinds[axis]), "domain list"));
    const StoredAxis::Role role = is_space  ? static_cast<StoredAxis::Role>(in_space.size())
                                  : is_time ? StoredAxis::time
                                            : StoredAxis::channel;
    if (is_space) in_space.push_back(axis);
    if (!is_space && length == 1) continue;
    for (const StoredAxis earlier : header.axes) {
      if (earlier.role == role) fields.fail("sizes", "has more axes than space, time and channels");
    }
    header.axes.push_back({role, length});
  }
  return in_space;
}

std::optional<ScanAxes> read_nrrd_scan(const NrrdFields& fields,
                                       const std::vector<std::size_t>& in_space) {
  const std::vector<std::string> directions = fields.items("space directions");
  const std::vector<std::string> spacings = fields.items("spacings");
  if (directions.empty() && spacings.empty()) return std::nullopt;
  const std::string_view name = directions.empty() ? "spacings" : "space directions";
  ScanAxes scan;
  for (std::size_t at = 0; at < in_space.size(); ++at) {
    const std::vector<std::string>& items = directions.empty() ? spacings : directions;
    if (in_space[at] >= items.size()) fields.fail(name, "needs an entry for each dimension");
    const std::string& item = items[in_space[at]];
    scan.steps[at] = directions.empty() ? scaled(scan.steps[at], fields.number<double>(name, item))
                                        : fields.point(name, item);
  }
  if (in_space.size() < 3) scan.steps[2] = normal_to(scan.steps[0], scan.steps[1]);
  for (const std::string& item : fields.items("space origin"))
    scan.origin = fields.point("space origin", item);

  const std::string space = squeezed(fields.text("space"));
  const bool is_posterior = space.starts_with("lps") || space.starts_with("left-posterior");
  scan.world = {space.starts_with('l') ? -1.0 : 1.0, is_posterior ? -1.0 : 1.0};
  // Medical programs name no unit, and mean millimetres.
  if (space.starts_with('l') || space.starts_with('r')) scan.unit = "mm";
  std::vector<std::string> units = fields.items(directions.empty() ? "units" : "space units");
  std::erase(units, "");
  if (units.empty()) return scan;
  scan.unit = length_unit_named(units[0]).name;
  for (const std::string& unit : units) {
    if (const LengthUnit other = length_unit_named(unit);
        other.metres > 0 && other.name != scan.unit) {
      fields.fail(directions.empty() ? "units" : "space units", "differ between the axes; use one");
    }
  }
  return scan;
}

}  // namespace

NrrdHeader read_nrrd_header(InputBytes& source) {
  const NrrdFields fields(source);
  NrrdHeader header;
  read_nrrd_coding(fields, header);
  header.scan = read_nrrd_scan(fields, read_nrrd_axes(fields, header));
  header.data_file = fields.text("data file");
  if (header.data_file.starts_with("LIST") ||
      (header.data_file.find('%') != std::string::npos && fields.items("data file").size() >= 4)) {
    fields.fail("data file", "names several files, which is not read; save the volume as one file");
  }
  const auto count = [&](std::string_view name) {
    return fields.text(name).empty() ? 0 : fields.number<std::uint64_t>(name, fields.text(name));
  };
  header.lines_before = count("line skip");
  if (fields.text("byte skip") != "-1" || header.encoding != NrrdHeader::Encoding::raw) {
    header.bytes_before = count("byte skip");
  }
  return header;
}

}  // namespace gridsolve::io
