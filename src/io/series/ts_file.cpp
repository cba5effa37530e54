#include "io/series/ts_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "core/counted.hpp"
#include "io/tables/cells.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

std::optional<Line> next_ts_line(Lines& lines) {
  std::optional<Line> line = lines.next_filled();
  while (line && (line->text[0] == '#' || line->text[0] == '%')) line = lines.next_filled();
  return line;
}

struct TsHeader {
  bool has_stamps = false;
  bool has_classes = false;
  bool has_targets = false;
  bool has_equal_lengths = false;
  /// 0 where the header does not say.
  std::size_t features = 0;
  std::size_t length = 0;
};

bool ts_truth(std::string_view word, const Line& line) {
  if (equal_ignoring_case(word, "true")) return true;
  if (equal_ignoring_case(word, "false")) return false;
  throw LineError(line.number, fmt::format("{} needs true or false", quote(line.text)));
}

std::size_t ts_count(std::string_view word, const Line& line) {
  const CellValue count = parse_cell(word, '.');
  if (count.kind != CellKind::integer) {
    throw LineError(line.number, fmt::format("{} needs a whole number", quote(line.text)));
  }
  return static_cast<std::size_t>(std::max<std::int64_t>(count.integer, 0));
}

/// Reads up to @data. Tags that change nothing here are passed over.
TsHeader read_ts_header(Lines& lines) {
  TsHeader header;
  while (const std::optional<Line> line = next_ts_line(lines)) {
    std::string_view rest = line->text;
    const std::string_view tag = take_word(rest);
    const std::string_view value = take_word(rest);
    const auto is = [tag](std::string_view name) { return equal_ignoring_case(tag, name); };
    if (is("@data")) return header;
    if (!tag.starts_with('@'))
      throw LineError(line->number, "the series must follow a line '@data'");
    if (is("@relation") || is("@attribute")) {
      throw LineError(
          line->number,
          "this is ARFF or TSF, which gridsolve does not read; use the .ts or CSV version");
    }
    if (is("@timeStamps")) header.has_stamps = ts_truth(value, *line);
    if (is("@classLabel")) header.has_classes = ts_truth(value, *line);
    if (is("@targetLabel")) header.has_targets = ts_truth(value, *line);
    if (is("@equalLength")) header.has_equal_lengths = ts_truth(value, *line);
    if (is("@dimensions") || is("@dimension")) header.features = ts_count(value, *line);
    if (is("@univariate") && ts_truth(value, *line)) header.features = 1;
    if (is("@seriesLength")) header.length = ts_count(value, *line);
  }
  throw Error("this .ts file has no line '@data'");
}

/// The trimmed parts between the marks that lie outside brackets, where a time may hold colons.
std::vector<std::string_view> split_outside_brackets(std::string_view text, char mark) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  bool inside = false;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || (text[at] == mark && !inside)) {
      parts.push_back(trim(text.substr(start, at - start)));
      start = at + 1;
    } else if (text[at] == '(' || text[at] == ')') {
      inside = text[at] == '(';
    }
  }
  return parts;
}

double ts_value(std::string_view text, bool has_stamp, std::size_t line) {
  if (has_stamp) {
    const std::size_t comma = text.rfind(',');
    if (!text.starts_with('(') || !text.ends_with(')') || comma == std::string_view::npos) {
      throw LineError(line,
                      fmt::format("{} is no (time,value), as @timeStamps promises", quote(text)));
    }
    text = trim(text.substr(comma + 1, text.size() - comma - 2));
  }
  const CellValue cell = parse_cell(text, '.');
  if (text == "?" || cell.kind == CellKind::empty || cell.kind == CellKind::missing) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (!is_number(cell.kind) || cell.kind == CellKind::out_of_range) {
    throw LineError(line, fmt::format("{} is not a number that a double holds", quote(text)));
  }
  return cell.real;
}

void add_ts_series(const Line& line, const TsHeader& header, SeriesCollection& collection) {
  const auto fault = [&](const std::string& cause) {
    return LineError(line.number, fmt::format("series {} has {}", collection.series.size(), cause));
  };
  std::vector<std::string_view> features = split_outside_brackets(line.text, ':');
  if (header.has_classes || header.has_targets) {
    if (features.size() < 2 || features.back().empty()) throw fault("no label after a colon");
    collection.labels.push_back(as_utf8(features.back()));
    features.pop_back();
  }
  if (header.features != 0 && features.size() != header.features) {
    throw fault(fmt::format("{}, but the header says {}", counted(features.size(), "feature"),
                            header.features));
  }
  std::vector<double> values;
  std::size_t length = header.has_equal_lengths ? header.length : 0;
  for (const std::string_view feature : features) {
    const std::vector<std::string_view> samples = split_outside_brackets(feature, ',');
    if (length != 0 && samples.size() != length) {
      throw fault(fmt::format("a feature of {}, but {} {}", counted(samples.size(), "sample"),
                              values.empty() ? "the header says" : "its first has", length));
    }
    length = samples.size();
    for (const std::string_view sample : samples) {
      values.push_back(ts_value(sample, header.has_stamps, line.number));
    }
  }
  collection.storage.push_back(make_grid(std::move(values), features.size(), length));
  collection.add(turned(collection.storage.back().view), line.number);
}

}  // namespace

bool is_ts_file(std::string_view text) {
  Lines lines(text);
  std::optional<Line> first = next_ts_line(lines);
  if (!first) return false;
  // A table's header may start with @ too, as in "@timestamp,value".
  const std::string_view tag = take_word(first->text);
  return tag.starts_with('@') && tag.find_first_of(",;|") == std::string_view::npos &&
         !equal_ignoring_case(tag, "@timestamp");
}

SeriesCollection read_ts_file(std::string_view text, Doubts& doubts) {
  Lines lines(text);
  const TsHeader header = read_ts_header(lines);
  SeriesCollection collection;
  collection.labels_are_targets = header.has_targets && !header.has_classes;
  while (const std::optional<Line> line = next_ts_line(lines))
    add_ts_series(*line, header, collection);
  if (collection.series.empty()) throw Error("there is no series after '@data'");
  if (header.has_stamps)
    doubts.note("time-stamps", "the samples are taken in order, without their times");
  return collection;
}

}  // namespace gridsolve::io
