#include "io/reports/circle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <type_traits>

namespace gridsolve::io {
namespace {

/// A circle's or sphere's values in the order of `column_names`; empty where it has none.
using Row = std::vector<std::string>;

enum class Digits { all, ten };

std::string number_text(double value, Digits digits) {
  value += 0.0;  // Turns -0 into 0.
  return digits == Digits::all ? fmt::format("{}", value) : fmt::format("{:.10g}", value);
}

// A radius keeps its point, so that programs always read it as a float.
std::string radius_text(double radius, Digits digits) {
  const std::string text = number_text(radius, digits);
  const bool needs_point = digits == Digits::all && text.find_first_of(".e") == std::string::npos;
  return needs_point ? text + ".0" : text;
}

template <class Region>
constexpr bool is_spatial = std::is_same_v<Region, RegionSpheres>;

const std::vector<Circle>& found_in(const RegionCircles& region) {
  return region.circles;
}
const std::vector<Sphere>& found_in(const RegionSpheres& region) {
  return region.spheres;
}

/// A circle's centre lies halfway through its slice of a scan.
MapPoint centre_of(const Circle& circle, CircleModel model) {
  return {circle.x, circle.y, model == CircleModel::pixel ? 0 : 0.5};
}
MapPoint centre_of(const Sphere& sphere, CircleModel /*model*/) {
  return {static_cast<double>(sphere.x), static_cast<double>(sphere.y),
          static_cast<double>(sphere.z)};
}

/// The columns and rows that all three forms of a report share.
template <class Region>
class ReportTable {
 public:
  ReportTable(const RegionReport<Region>& report, Digits digits, bool always_map_columns = false)
      : report_(report),
        digits_(digits),
        map_axes_(always_map_columns   ? axes
                  : !report.frame      ? 0
                  : report.frame->scan ? 3
                                       : 2) {}

  [[nodiscard]] Row column_names() const {
    constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};
    Row names;
    if (report_.has_labels) names.emplace_back("label");
    names.insert(names.end(), axis_names.begin(), axis_names.begin() + axes);
    names.insert(names.end(), {"radius", "radius_squared"});
    if (report_.details) names.emplace_back("diameter");
    if (report_.details && report_.has_labels)
      names.insert(names.end(), {"cells", "touches_border"});
    for (std::size_t axis = 0; axis < map_axes_; ++axis) {
      names.push_back(std::string("map_") + axis_names[axis]);
    }
    return names;
  }

  /// A label in which nothing fits still gets a row.
  template <class Use>
  void for_each_row(Use use) const {
    Row row;
    for (std::size_t region = 0; region < report_.regions.size(); ++region) {
      const auto& found = found_in(report_.regions[region]);
      if (found.empty() && report_.has_labels) use(fill(row, region, std::nullopt, 0, 0));
      for (const auto& one : found) {
        use(fill(row, region, centre_of(one, report_.model), one.radius, one.radius_squared));
      }
    }
  }

 private:
  static constexpr std::size_t axes = is_spatial<Region> ? 3 : 2;

  const Row& fill(Row& row, std::size_t region, std::optional<MapPoint> centre, double radius,
                  double radius_squared) const {
    row.clear();
    if (report_.has_labels) row.push_back(std::to_string(report_.regions[region].label));
    add_point(row, centre, axes);
    row.push_back(radius_text(radius, digits_));
    row.push_back(number_text(radius_squared, digits_));
    if (report_.details) row.push_back(radius_text(2 * radius, digits_));
    if (report_.details && report_.has_labels) {
      const RegionDetails& details = report_.details->at(region);
      row.push_back(std::to_string(details.cells));
      row.emplace_back(details.touches_border ? "true" : "false");
    }
    const bool is_placed = centre && report_.frame;
    add_point(
        row,
        is_placed ? std::optional(report_.frame->locate(*centre, report_.model)) : std::nullopt,
        map_axes_);
    return row;
  }

  void add_point(Row& row, std::optional<MapPoint> point, std::size_t count) const {
    const auto [x, y, z] = point.value_or(MapPoint{});
    const std::array parts{x, y, z};
    for (std::size_t axis = 0; axis < count; ++axis) {
      row.push_back(point ? number_text(parts[axis], digits_) : "");
    }
  }

  const RegionReport<Region>& report_;
  Digits digits_;
  std::size_t map_axes_;
};

std::string thickness_json(const ThicknessSummary& thickness) {
  const auto number = [](double value) { return radius_text(value, Digits::all); };
  std::string counts;
  for (const ThicknessCount& count : thickness.histogram) {
    counts +=
        fmt::format("{}[{},{}]", counts.empty() ? "" : ",", number(count.diameter), count.cells);
  }
  return fmt::format(R"({{"mean":{},"deviation":{},"max":{},"histogram":[{}]}})",
                     number(thickness.mean), number(thickness.deviation), number(thickness.max),
                     counts);
}

std::string csv_line(const Row& row) {
  std::string line;
  for (const std::string& field : row) line.append(field).push_back(',');
  line.pop_back();
  return line;
}

// Units and EPSG codes are this program's own words, and need no escapes.
std::string json_word(const std::string& word) {
  return word.empty() ? "null" : '"' + word + '"';
}

std::string aligned(const std::vector<Row>& rows) {
  constexpr std::size_t gap = 2;
  std::vector<std::size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string_view field = row[at].empty() ? std::string_view("-") : row[at];
      text.append(widths[at] - field.size() + (at == 0 ? 0 : gap), ' ').append(field);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string circle_contest_text(const CircleReport& report) {
  const std::vector<Circle>& circles = report.regions.at(0).circles;
  const Circle circle = circles.empty() ? Circle{} : circles[0];
  return fmt::format("{:.0f} {:.0f} {:.0f}\n", circle.x, circle.y, circle.radius_squared);
}

template <class Region>
std::string circle_text(const RegionReport<Region>& report) {
  const ReportTable table(report, Digits::ten);
  std::vector<Row> rows{table.column_names()};
  table.for_each_row([&](const Row& row) { rows.push_back(row); });
  std::string text = rows.size() > 1      ? aligned(rows)
                     : is_spatial<Region> ? "no sphere fits\n"
                                          : "no disc fits\n";
  if (const auto& thickness = report.thickness) {
    text += fmt::format("thickness: mean {:.10g}, deviation {:.10g}, max {:.10g}\n",
                        thickness->mean, thickness->deviation, thickness->max);
  } else if (rows.size() == 1) {
    return text;
  }
  if (report.unit && !report.unit->empty()) text += "unit: " + *report.unit + '\n';
  if (report.frame && !report.frame->crs.empty()) text += "crs: " + report.frame->crs + '\n';
  return text;
}

// A million components are written several times faster as text than as a JSON tree.
template <class Region>
std::string circle_json(const RegionReport<Region>& report) {
  const ReportTable table(report, Digits::all);
  const Row names = table.column_names();
  std::string text = is_spatial<Region> ? R"({"spheres":[)" : R"({"circles":[)";
  table.for_each_row([&](const Row& row) {
    if (text.back() == '}') text += ',';
    for (std::size_t at = 0; at < row.size(); ++at) {
      text.append(at == 0 ? "{\"" : ",\"").append(names[at]).append("\":");
      text += row[at].empty() ? std::string_view("null") : row[at];
    }
    text += '}';
  });
  text += ']';
  if (report.thickness) text += R"(,"thickness":)" + thickness_json(*report.thickness);
  if (report.unit) text += R"(,"unit":)" + json_word(*report.unit);
  if (report.frame && !is_spatial<Region>) text += R"(,"crs":)" + json_word(report.frame->crs);
  text += '}';
  return text;
}

template <class Region>
std::vector<std::string> circle_csv(const RegionReport<Region>& report, bool always_map_columns) {
  const ReportTable table(report, Digits::all, always_map_columns);
  std::string header = csv_line(table.column_names());
  std::string ending;
  if (const auto& thickness = report.thickness) {
    header += ",thickness_mean,thickness_deviation,thickness_max";
    ending += fmt::format(",{},{},{}", thickness->mean, thickness->deviation, thickness->max);
  }
  if (report.unit || always_map_columns) {
    header += ",unit";
    ending += ',' + report.unit.value_or("");
  }
  if ((report.frame || always_map_columns) && !is_spatial<Region>) {
    header += ",crs";
    ending += ',' + (report.frame ? report.frame->crs : "");
  }
  std::vector<std::string> lines{header};
  table.for_each_row([&](const Row& row) { lines.push_back(csv_line(row) + ending); });
  return lines;
}

template std::string circle_text(const CircleReport&);
template std::string circle_text(const SphereReport&);
template std::string circle_json(const CircleReport&);
template std::string circle_json(const SphereReport&);
template std::vector<std::string> circle_csv(const CircleReport&, bool);
template std::vector<std::string> circle_csv(const SphereReport&, bool);

}  // namespace gridsolve::io
