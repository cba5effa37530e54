#include "io/tables/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/tables/profile.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// In the order in which they win a tie. Under the last, a line is a single cell.
constexpr char no_separator = '\n';
constexpr std::string_view separators = "\t;|, \n";

struct Vote {
  char separator = no_separator;
  std::size_t words = 0;
  /// Cells such as 1 234, which may as well be two.
  std::size_t spaced = 0;
};

// Profiles a line under each separator, and picks the one that leaves numbers and the fewest words.
std::optional<Vote> vote_of(std::string_view line) {
  constexpr std::size_t voting_bytes = 1024;
  std::optional<Vote> best;
  for (const char separator : separators) {
    Record record;
    if (!RecordReader(line.substr(0, voting_bytes), separator).read(record)) continue;
    if (record.fields.size() < 2 && separator != no_separator) continue;
    if (line.size() > voting_bytes) record.fields.pop_back();
    const Row row(std::move(record));
    Vote vote{separator, row.words};
    for (std::size_t column = 0; column < row.width(); ++column) {
      const CellValue value = parse_cell(contains(row.cell(column), ' ') ? row.cell(column) : "");
      if (value.grouped) ++(separator == ',' ? vote.words : vote.spaced);
    }
    if (row.numbers > 0 && (!best || vote.words < best->words)) best = vote;
    if (best && best->words == 0) break;
  }
  return best;
}

char elect_separator(std::string_view text) {
  constexpr std::size_t voting_lines = 200;
  std::array<std::size_t, separators.size()> scores{};
  Lines lines(text);
  for (std::size_t voters = 0, seen = 0; voters < voting_lines && seen < max_title_lines;) {
    const auto line = lines.next();
    if (!line) break;
    if (trim(line->text).empty() || is_comment(trim(line->text))) continue;
    ++seen;
    const auto vote = vote_of(line->text);
    if (!vote) continue;
    // A line with words may be a title, and a lone number may be a row that is cut short.
    const std::size_t weight = vote->words > 0 ? 1 : vote->separator == no_separator ? 2 : 3;
    scores[separators.find(vote->separator)] += weight;
    if (vote->spaced > 0 && vote->separator == '\t') scores[separators.find(' ')] += weight;
    ++voters;
  }
  return separators[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

// The profile of a text in which every row, such as 1,5 or 1 234, is also a single number.
struct SingleColumn {
  Line example;
  /// The last line of words above the numbers, unless an empty line parts it from them.
  std::string_view name;
  /// Some row makes no sense in pieces: nobody writes -0 or 05, or a sign on half of a row.
  bool has_odd_pieces = false;
  bool has_lone_numbers = false;
  bool has_points = false;
};

std::optional<SingleColumn> profile_single_column(std::string_view text, char mark) {
  if (!contains(text, mark)) return std::nullopt;
  SingleColumn column;
  Line title;
  std::size_t titles = 0;
  std::size_t rows = 0;
  for (Lines lines(text); const auto line = lines.next_filled();) {
    const std::string_view row = line->text;
    if (is_comment(row)) continue;
    const CellValue value = parse_cell(row);
    const bool several = value.unit == 0 && row.find(',') != row.rfind(',');
    if (value.kind == CellKind::text || several || row.front() == ',') {
      if (rows > 0 || ++titles > max_title_lines || is_line_of_numbers(row)) return std::nullopt;
      title = *line;
      continue;
    }
    if (rows++ == 0 && title.number + 1 == line->number) column.name = title.text;
    const std::size_t cut = row.find(mark);
    column.has_points = column.has_points || contains(row, '.') || row.starts_with('$');
    column.has_lone_numbers = column.has_lone_numbers || cut == std::string_view::npos;
    if (cut == std::string_view::npos) continue;
    if (column.example.number == 0) column.example = *line;
    column.has_odd_pieces = column.has_odd_pieces || row.starts_with("-0,") || value.unit != 0 ||
                            (row[cut + 1] == '0' && cut + 2 < row.size() && is_digit(row[cut + 2]));
  }
  Record names;
  RecordReader(title.text, mark).read(names);
  if (column.example.number == 0 || names.fields.size() > 1) return std::nullopt;
  return column;
}

// Whether the commas or spaces of a text lie inside its numbers, and not between them.
bool is_single_column(Dialect& dialect, const TableOptions& options, Doubts& doubts) {
  const bool commas = dialect.separator != blank_separator;
  if (commas && options.decimal == '.') return false;
  const auto column = profile_single_column(dialect.text, commas ? ',' : ' ');
  if (!column) return false;
  if (commas && options.decimal) return true;
  const bool series = options.purpose == TablePurpose::series;
  const bool named = !column->name.empty() && options.purpose != TablePurpose::mask;
  // Several words are as likely a title, unless they end in a unit.
  const bool one_name =
      named && !contains(trim(column->name.substr(0, column->name.find_first_of("(["))), ' ');
  const bool single =
      commas ? column->has_odd_pieces || one_name || (series && (named || column->has_lone_numbers))
             : named && (column->has_odd_pieces || column->has_lone_numbers);
  const std::string read = "read " + quote(column->example.text);
  if (single) {
    if (commas && !column->has_points) dialect.decimal = ',';
    doubts.add({"separator",
                read + " as one number",
                {"if it is several", "separator", commas ? "comma" : "space"},
                column->example.number,
                one_name && (column->has_points || !parse_cell(column->example.text).grouped)});
  } else if (named || (commas && series && !column->has_points)) {
    doubts.warn("separator", read + " as several numbers",
                commas ? Remedy{"if the comma is a decimal mark", "decimal", "comma"}
                       : Remedy{"if its spaces mark thousands", "separator", "tab"},
                column->example.number);
  }
  return single;
}

}  // namespace

Dialect find_dialect(std::string_view text, const TableOptions& options, Doubts& doubts) {
  Lines lines(text);
  for (std::size_t line = 0; line < options.skip; ++line) {
    if (!lines.next() || lines.rest().empty()) {
      throw Error(fmt::format("nothing is left to read after skipping to line {}", options.skip));
    }
  }
  Dialect dialect{lines.rest(), options.skip + 1, ',', options.decimal};
  std::string_view first = lines.next().value_or(Line{}).text;
  if (first.starts_with('"')) first.remove_prefix(1);
  constexpr std::string_view key = "sep=";
  if (first.size() > key.size() && equal_ignoring_case(first.substr(0, key.size()), key)) {
    return {lines.rest(), options.skip + 2, options.separator.value_or(first[key.size()]),
            options.decimal};
  }
  dialect.separator = options.separator ? *options.separator : elect_separator(dialect.text);
  if (options.separator || contains("\t;|", dialect.separator)) return dialect;
  const bool single = is_single_column(dialect, options, doubts);
  // Any separator that is absent serves a single column.
  if (single || dialect.separator == no_separator) dialect.separator = '\t';
  return dialect;
}

bool is_line_of_numbers(std::string_view line) {
  const auto vote = vote_of(line);
  return vote && vote->words == 0;
}

char find_decimal_mark(const Dialect& body, const std::vector<std::size_t>& columns,
                       Doubts& doubts) {
  if (body.decimal) return *body.decimal;
  // Semicolons are the separator of those who write decimal commas, and points between thousands.
  const bool semicolons = body.separator == ';';
  const bool has_commas = contains(body.text, body.separator == ',' ? '"' : ',');
  if (!has_commas && !(semicolons && contains(body.text, '.'))) return '.';

  // The first cells, such as 1,234, that have one value under each decimal mark.
  Line comma;
  Line point;
  Record record;
  for (RecordReader reader = body.records(); reader.read(record);) {
    for (const std::size_t column : columns) {
      if (column >= record.fields.size()) continue;
      const std::string_view cell = record.cell(column);
      if (!contains(cell, ',') && !contains(cell, '.')) continue;
      const bool fits_point = is_number(parse_cell(cell, '.').kind);
      if (fits_point != is_number(parse_cell(cell, ',').kind)) return fits_point ? '.' : ',';
      Line& first = contains(cell, ',') ? comma : point;
      if (fits_point && first.number == 0) first = {cell, record.line};
    }
  }
  if (comma.number != 0 && (point.number != 0 || !semicolons)) {
    throw Refusal({"decimal",
                   fmt::format("the comma in {} may mark decimals or thousands", quote(comma.text)),
                   {"to say which", "decimal"},
                   comma.number});
  }
  if (point.number != 0 && semicolons) {
    doubts.warn("decimal", fmt::format("read the point in {} as a decimal mark", quote(point.text)),
                {"if it marks thousands", "decimal", "comma"}, point.number);
  }
  return comma.number != 0 ? ',' : '.';
}

}  // namespace gridsolve::io
