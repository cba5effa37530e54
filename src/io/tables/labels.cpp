#include "io/tables/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "io/tables/cells.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::array<std::string_view, 16> index_names = {
    "#",   "date",   "frame",   "id",   "idx", "index", "label",     "name",
    "row", "sample", "seconds", "step", "t",   "time",  "timestamp", "year"};

std::size_t first_filled_column(const std::vector<Record>& rows) {
  std::size_t first = rows[0].fields.size() - 1;
  for (const Record& row : rows) {
    for (std::size_t column = 0; column < first; ++column) {
      if (!row.cell(column).empty()) first = column;
    }
  }
  return first;
}

// The number from which the fields count up by one, if they do from `first` on.
std::optional<std::int64_t> start_of_count(const Record& record, std::size_t first) {
  constexpr std::int64_t largest_start = 9999;
  const CellValue start = parse_cell(record.cell(first), '.');
  if (start.kind != CellKind::integer || start.integer > largest_start) return std::nullopt;
  std::int64_t next = start.integer;
  const std::size_t width = record.filled_width();
  for (std::size_t column = first; column < width; ++column) {
    if (record.cell(column) != std::to_string(next++)) return std::nullopt;
  }
  return start.integer;
}

// Whether rows are all decimals or all 0 and 1, so that 0,1,2 cannot be one of them.
bool excludes_counting(const std::vector<Record>& rows) {
  bool all_real = true;
  bool all_binary = true;
  for (const Record& row : rows) {
    for (const Field& field : row.fields) {
      const CellKind kind = kind_of_cell(field.text);
      if (!is_number(kind)) continue;
      all_real = all_real && kind != CellKind::integer;
      all_binary = all_binary && (field.text == "0" || field.text == "1");
    }
  }
  return all_real || all_binary;
}

enum class Verdict { data, doubtful, header };

// For a first row whose cell above the row names is empty or a word.
Verdict judge_by_corner(const Record& first, const std::vector<Record>& below, std::size_t corner) {
  const auto start = start_of_count(first, corner + 1);
  const bool labelled = holds_labels(below, corner);
  if (first.cell(corner).empty()) {
    const bool numbered = start == 0 || start == 1;
    return labelled || (numbered && rises(below, corner)) ? Verdict::header : Verdict::data;
  }
  if (is_index_name(first.cell(corner)) && (labelled ? start.has_value() : rises(below, corner))) {
    return Verdict::header;
  }
  return start && labelled && first.filled_width() > corner + 2 ? Verdict::doubtful : Verdict::data;
}

// For a first row that counts up from 0.
Verdict judge_by_body(const Record& first, const std::vector<Record>& below, std::size_t corner) {
  constexpr std::size_t least_width = 3;
  constexpr std::size_t least_rows = 3;
  const std::size_t width = first.filled_width();
  if (width + 1 == below[0].filled_width()) {
    const bool printed_frame =
        is_blank(first.text[0]) && below.size() > 1 && counts_up(below, 0, 0);
    return printed_frame ? Verdict::header : Verdict::data;
  }
  const bool stands_out = excludes_counting(below);
  if (width >= least_width) {
    return stands_out && below.size() >= least_rows ? Verdict::header : Verdict::doubtful;
  }
  const bool above_decimals = stands_out && kind_of_cell(below[0].cell(corner)) == CellKind::real;
  return above_decimals ? Verdict::doubtful : Verdict::data;
}

}  // namespace

bool is_disguised_number(std::string_view text) {
  const bool row_of_r_matrix = text.ends_with(",]");
  for (const std::string_view lead : {"[", "[", "(", "-", "$", "\xE2\x82\xAC", "\xC2\xA3"}) {
    if (text.starts_with(lead)) text.remove_prefix(lead.size());
  }
  const std::size_t tail = text.find_first_not_of("0123456789.,");
  return !row_of_r_matrix && !text.empty() && is_digit(text[0]) &&
         text.find_first_of("0123456789", tail) == std::string_view::npos;
}

bool is_index_name(std::string_view name) {
  const std::string_view stem = name.substr(0, name.find_first_of(" _([/"));
  return std::any_of(index_names.begin(), index_names.end(),
                     [&](std::string_view known) { return equal_ignoring_case(stem, known); });
}

bool holds_labels(const std::vector<Record>& rows, std::size_t column) {
  const auto is_word = [&](const Record& row) {
    return kind_of_cell(row.cell(column)) == CellKind::text;
  };
  const auto is_disguised = [&](const Record& row) {
    return is_disguised_number(row.cell(column));
  };
  return std::all_of(rows.begin(), rows.end(), is_word) &&
         !std::all_of(rows.begin(), rows.end(), is_disguised);
}

bool counts_up(const std::vector<Record>& rows, std::size_t column, int start) {
  return std::all_of(rows.begin(), rows.end(), [&](const Record& row) {
    return row.cell(column) == std::to_string(start++);
  });
}

bool rises(const std::vector<Record>& rows, std::size_t column) {
  std::optional<double> last;
  for (const Record& row : rows) {
    const bool has_comma = row.cell(column).find(',') != std::string_view::npos;
    const CellValue value = parse_cell(row.cell(column), has_comma ? ',' : '.');
    if (!is_number(value.kind) || (last && value.real <= *last)) return false;
    last = value.real;
  }
  return true;
}

bool starts_with_numbered_header(const std::vector<Record>& rows, Warnings& warnings) {
  if (rows.size() < 2) return false;
  const Record& first = rows[0];
  const std::vector<Record> below(rows.begin() + 1, rows.end());
  const std::size_t corner = first_filled_column(below);
  Verdict verdict = Verdict::data;
  if (!is_number(kind_of_cell(first.cell(corner)))) {
    verdict = judge_by_corner(first, below, corner);
  } else if (start_of_count(first, corner) == 0) {
    verdict = judge_by_body(first, below, corner);
  }
  if (verdict == Verdict::doubtful) {
    warnings.push_back(
        fmt::format("read line {} as data; if {} names the columns, add --header yes", first.line,
                    quote(trim(first.text))));
  }
  return verdict == Verdict::header;
}

}  // namespace gridsolve::io
