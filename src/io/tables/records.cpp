#include "io/tables/records.hpp"

#include <algorithm>

#include "io/tables/cells.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

// A lone "" is how pandas writes a missing value in a single column.
bool is_empty_row(const std::vector<Field>& fields) {
  if (fields.size() == 1 && fields[0].quoted) return false;
  return std::all_of(fields.begin(), fields.end(),
                     [](const Field& field) { return field.text.empty(); });
}

}  // namespace

std::string Record::name(std::size_t column) const {
  const std::string_view written = cell(column);
  std::string unquoted;
  for (std::size_t at = 0; at < written.size(); ++at) {
    unquoted += written[at];
    if (fields[column].quoted && written[at] == '"') ++at;
  }
  return as_utf8(unquoted);
}

std::size_t Record::filled_width() const {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].text.empty()) --width;
  return width;
}

bool is_comment(std::string_view line) {
  if (line.starts_with("```")) return true;
  if (!line.starts_with('#') || starts_with_error_value(line)) return false;
  // Before a separator, # is a column's name and #### a number too wide for its cell.
  const std::size_t after = line.find_first_not_of('#');
  return after == std::string_view::npos ||
         std::string_view(",;\t").find(line[after]) == std::string_view::npos;
}

bool RecordReader::read(Record& record) {
  record.comment = {};
  record.gap_above = record.empty_cells_above = 0;
  while (at_ != end_) {
    line_start_ = at_;
    record.line = line_;
    if (is_comment(between(skip_padding(at_), end_))) {
      record.comment = trim(trim(take_rest_of_line()).substr(1));
      continue;
    }
    read_fields(record.fields);
    record.text = between(line_start_, at_);
    take_rest_of_line();
    if (!is_empty_row(record.fields)) return true;
    record.gap_above = record.line;
    if (record.fields.size() > 1) record.empty_cells_above += record.fields.size();
  }
  return false;
}

void RecordReader::read_fields(std::vector<Field>& fields) {
  fields.clear();
  while (true) {
    at_ = skip_padding(at_);
    if (separator_ == blank_separator &&
        (at_ == end_ || is_line_end(*at_) || starts_trailing_comment(at_))) {
      return;
    }
    Field& field = fields.emplace_back();
    if (at_ == end_ || *at_ != '"' || !read_quoted(field)) field = read_bare();
    if (separator_ == blank_separator) continue;
    if (at_ == end_ || *at_ != separator_) return;
    ++at_;
  }
}

// Quotes that do not wrap the whole field are ordinary characters, as in a title.
bool RecordReader::read_quoted(Field& field) {
  const char* close = std::find(at_ + 1, end_, '"');
  while (end_ - close > 1 && close[1] == '"') close = std::find(close + 2, end_, '"');
  if (close == end_) return false;
  const char* const after = separator_ == blank_separator ? close + 1 : skip_padding(close + 1);
  if (!ends_field(after)) return false;
  for (const char* at = at_; at != close; ++at) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) ++line_;
  }
  field = {trim(between(at_ + 1, close)), true};
  at_ = after;
  return true;
}

Field RecordReader::read_bare() {
  const char* const start = at_;
  const char* at = start;
  while (!ends_field(at) && !starts_trailing_comment(at)) ++at;
  at_ = at;
  return {trim(between(start, at))};
}

bool RecordReader::ends_field(const char* at) const {
  return at == end_ || *at == separator_ || is_line_end(*at) ||
         (separator_ == blank_separator && *at == '\t');
}

// Only after a number and a blank, since a column may well be named "run #2".
bool RecordReader::starts_trailing_comment(const char* at) const {
  if (*at != '#') return false;
  const char* before = at;
  while (before != line_start_ && is_blank(before[-1])) --before;
  return before != at && before != line_start_ && is_digit(before[-1]) &&
         !starts_with_error_value(between(at, end_)) && !between(at, end_).starts_with("##");
}

const char* RecordReader::skip_padding(const char* at) const {
  while (at != end_ && is_blank(*at) && (*at != separator_ || separator_ == blank_separator)) ++at;
  return at;
}

std::string_view RecordReader::take_rest_of_line() {
  const std::string_view rest = between(at_, std::find_if(at_, end_, is_line_end));
  at_ += rest.size();
  if (at_ != end_) at_ += between(at_, end_).starts_with("\r\n") ? 2 : 1;
  ++line_;
  return rest;
}

}  // namespace gridsolve::io
