#include "io/tables/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/tables/cells.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// In the order in which they win a tie. Under the last, a line is a single cell.
constexpr char no_separator = '\n';
constexpr std::array separators = {'\t', ';', '|', ',', blank_separator, no_separator};

constexpr std::size_t voting_lines = 200;
constexpr std::size_t voting_bytes = 1024;

struct Vote {
  std::size_t choice = 0;
  std::size_t words = 0;
};

// The separator that leaves a line with numbers and the fewest words.
std::optional<Vote> vote_of(std::string_view line) {
  std::optional<Vote> best;
  Record record;
  for (std::size_t choice = 0; choice < separators.size(); ++choice) {
    if (!RecordReader(line, separators[choice]).read(record)) continue;
    if (record.fields.size() < 2 && separators[choice] != no_separator) continue;
    bool has_number = false;
    std::size_t words = 0;
    for (const Field& field : record.fields) {
      const CellKind kind = kind_of_cell(field.text);
      has_number = has_number || is_number(kind);
      words += kind == CellKind::text ? 1 : 0;
    }
    if (has_number && (!best || words < best->words)) best = Vote{choice, words};
  }
  return best;
}

char elect_separator(std::string_view text) {
  std::array<std::size_t, separators.size()> scores{};
  Lines lines(text);
  for (std::size_t voters = 0, seen = 0; voters < voting_lines && seen < max_title_lines;) {
    const auto line = lines.next();
    if (!line) break;
    if (trim(line->text).empty() || is_comment(trim(line->text))) continue;
    ++seen;
    const auto vote = vote_of(line->text.substr(0, voting_bytes));
    if (!vote) continue;
    // A line with words may be a title, and a lone number may be a row that is cut short.
    scores[vote->choice] += vote->words > 0 ? 1 : separators[vote->choice] == no_separator ? 2 : 3;
    ++voters;
  }
  return separators[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

// What a text shows whose every row of numbers could be one number with a decimal comma.
struct CommaColumn {
  Line example;
  bool has_odd_halves = false;
  bool has_lone_numbers = false;
  std::size_t header_names = 0;
};

std::optional<CommaColumn> as_comma_column(std::string_view text) {
  CommaColumn column;
  bool in_numbers = false;
  std::size_t titles = 0;
  Lines lines(text);
  while (const auto line = lines.next_filled()) {
    const std::string_view row = line->text;
    if (is_comment(row)) continue;
    const std::size_t comma = row.find(',');
    const CellValue value = parse_cell(row, ',');
    if (value.kind == CellKind::text || row.back() == ',' || row.front() == ',' ||
        row.find('.') != std::string_view::npos) {
      if (in_numbers || ++titles > max_title_lines || is_line_of_numbers(row)) return std::nullopt;
      column.header_names = comma == std::string_view::npos ? 1 : 2;
      continue;
    }
    in_numbers = true;
    if (comma == std::string_view::npos) {
      column.has_lone_numbers = true;
      continue;
    }
    if (column.example.number == 0) column.example = *line;
    // Nobody writes the integers -0 and 05.
    column.has_odd_halves = column.has_odd_halves || row.starts_with("-0,") ||
                            (row[comma + 1] == '0' && comma + 2 < row.size());
  }
  if (column.example.number == 0 || column.header_names > 1) return std::nullopt;
  return column;
}

// Lines such as 1,5 are two integers or one decimal.
void settle_commas(DelimitedText& table, const TableOptions& options, Warnings& warnings) {
  const auto column = options.decimal == '.' ? std::nullopt : as_comma_column(table.text);
  if (!column) return;
  const bool series = options.purpose == TablePurpose::series;
  const bool one_number = options.decimal == ',' || column->has_odd_halves ||
                          (series && (column->has_lone_numbers || column->header_names == 1));
  if (one_number) {
    table.separator = no_separator;
    table.decimal = ',';
  }
  if (options.decimal || !(one_number || series)) return;
  warnings.push_back(fmt::format(
      "read {} on line {} as {}", quote(column->example.text), column->example.number,
      one_number ? "one number with a decimal comma; if it is two, add --separator comma"
                 : "two numbers; if the comma is a decimal mark, add --decimal comma"));
}

std::optional<char> take_separator_line(DelimitedText& table) {
  constexpr std::string_view key = "sep=";
  Lines lines(table.text);
  std::string_view line = lines.next().value_or(Line{}).text;
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() <= key.size() || !equal_ignoring_case(line.substr(0, key.size()), key)) {
    return std::nullopt;
  }
  table.text = lines.rest();
  table.first_line = 2;
  return line[key.size()];
}

bool contains(std::string_view text, char character) {
  return text.find(character) != std::string_view::npos;
}

// A number such as 1,234, which has one value under each decimal mark.
struct Ambiguous {
  std::string_view cell;
  std::size_t line = 0;
};

}  // namespace

DelimitedText DelimitedText::from(const Record& record) const {
  return {text.substr(record.text.data() - text.data()), record.line, separator, decimal};
}

DelimitedText find_separator(std::string_view text, const TableOptions& options,
                             Warnings& warnings) {
  DelimitedText table{.text = text, .decimal = options.decimal};
  const std::optional<char> declared = take_separator_line(table);
  if (options.separator || declared) {
    table.separator = options.separator ? *options.separator : *declared;
    return table;
  }
  table.separator = elect_separator(table.text);
  if (table.separator == ',' || table.separator == no_separator) {
    settle_commas(table, options, warnings);
  }
  // Any separator that is absent serves a single column.
  if (table.separator == no_separator) table.separator = '\t';
  return table;
}

bool is_line_of_numbers(std::string_view line) {
  const auto vote = vote_of(line);
  return vote && vote->words == 0;
}

char find_decimal_mark(const DelimitedText& rows, const std::vector<std::size_t>& columns,
                       Warnings& warnings) {
  if (rows.decimal) return *rows.decimal;
  // Semicolons are the separator of those who write decimal commas, and points between thousands.
  const bool semicolons = rows.separator == ';';
  const bool has_commas = contains(rows.text, rows.separator == ',' ? '"' : ',');
  if (!has_commas && !(semicolons && contains(rows.text, '.'))) return '.';

  std::optional<Ambiguous> comma;
  std::optional<Ambiguous> point;
  Record record;
  for (RecordReader reader = rows.records(); reader.read(record);) {
    for (const std::size_t column : columns) {
      const std::string_view cell = record.cell(column);
      if (!contains(cell, ',') && !contains(cell, '.')) continue;
      const bool fits_point = is_number(parse_cell(cell, '.').kind);
      const bool fits_comma = is_number(parse_cell(cell, ',').kind);
      if (fits_point != fits_comma) return fits_point ? '.' : ',';
      std::optional<Ambiguous>& doubt = contains(cell, ',') ? comma : point;
      if (fits_point && !doubt) doubt = Ambiguous{cell, record.line};
    }
  }
  if (comma && (point || !semicolons)) {
    throw LineError(comma->line,
                    fmt::format("the comma in {} may mark decimals or thousands; add --decimal "
                                "comma or --decimal point",
                                quote(comma->cell)));
  }
  if (point && semicolons) {
    warnings.push_back(
        fmt::format("read the point in {} on line {} as a decimal mark; if it marks thousands, add "
                    "--decimal comma",
                    quote(point->cell), point->line));
  }
  return comma ? ',' : '.';
}

}  // namespace gridsolve::io
