#include "io/reports/circle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace gridsolve::io {
namespace {

/// A circle's values in the order of `column_names`; empty where it has none.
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

Row column_names(const CircleReport& report) {
  Row names;
  if (report.has_labels) names.emplace_back("label");
  names.insert(names.end(), {"x", "y", "radius", "radius_squared"});
  if (report.frame) names.insert(names.end(), {"map_x", "map_y"});
  return names;
}

void add_circle(const CircleReport& report, const Circle* circle, Digits digits, Row& row) {
  const Circle values = circle != nullptr ? *circle : Circle{};
  const auto add_coordinate = [&](double value) {
    row.push_back(circle != nullptr ? number_text(value, digits) : "");
  };
  add_coordinate(values.x);
  add_coordinate(values.y);
  row.push_back(radius_text(values.radius, digits));
  row.push_back(number_text(values.radius_squared, digits));
  if (!report.frame) return;
  const MapPoint place = report.frame->locate({values.x, values.y}, report.model);
  add_coordinate(place.x);
  add_coordinate(place.y);
}

/// A label in which no disc fits still gets a row.
template <class Use>
void for_each_row(const CircleReport& report, Digits digits, Use use) {
  Row row;
  for (const RegionCircles& region : report.regions) {
    const auto give = [&](const Circle* circle) {
      row.clear();
      if (report.has_labels) row.push_back(std::to_string(region.label));
      add_circle(report, circle, digits, row);
      use(row);
    };
    if (region.circles.empty() && report.has_labels) give(nullptr);
    for (const Circle& circle : region.circles) give(&circle);
  }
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

std::string circle_text(const CircleReport& report) {
  std::vector<Row> rows{column_names(report)};
  for_each_row(report, Digits::ten, [&](const Row& row) { rows.push_back(row); });
  if (rows.size() == 1) return "no disc fits\n";
  std::string text = aligned(rows);
  if (report.unit && !report.unit->empty()) text += "unit: " + *report.unit + '\n';
  if (report.frame && !report.frame->crs.empty()) text += "crs: " + report.frame->crs + '\n';
  return text;
}

// A million components are written several times faster as text than as a JSON tree.
std::string circle_json(const CircleReport& report) {
  const Row names = column_names(report);
  std::string text = R"({"circles":[)";
  for_each_row(report, Digits::all, [&](const Row& row) {
    if (text.back() == '}') text += ',';
    for (std::size_t at = 0; at < row.size(); ++at) {
      text.append(at == 0 ? "{\"" : ",\"").append(names[at]).append("\":");
      text += row[at].empty() ? std::string_view("null") : row[at];
    }
    text += '}';
  });
  text += ']';
  if (report.unit) text += R"(,"unit":)" + json_word(*report.unit);
  if (report.frame) text += R"(,"crs":)" + json_word(report.frame->crs);
  text += '}';
  return text;
}

std::vector<std::string> circle_csv(const CircleReport& report, bool always_map_columns) {
  std::string header = csv_line(column_names(report));
  std::string ending;
  if (report.frame) {
    header += ",unit,crs";
    ending = fmt::format(",{},{}", report.unit.value_or(""), report.frame->crs);
  } else if (always_map_columns) {
    header += ",map_x,map_y,unit,crs";
    ending = ",,,,";
  }
  std::vector<std::string> lines{header};
  for_each_row(report, Digits::all,
               [&](const Row& row) { lines.push_back(csv_line(row) + ending); });
  return lines;
}

}  // namespace gridsolve::io
