#include "io/tables/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/counted.hpp"
#include "io/tables/cells.hpp"
#include "io/tables/labels.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

std::string describe_choices(const TableTop& top) {
  constexpr std::size_t most_listed = 12;
  const std::size_t width = top.rows[0].fields.size();
  if (top.headers.empty()) return fmt::format("without a header, they are 0 to {}", width - 1);
  std::string list = "the columns are";
  for (std::size_t column = 0; column < std::min(width, most_listed); ++column) {
    list += (column == 0 ? " " : ", ") + quote(top.headers[0].name(column));
  }
  return width > most_listed ? list + ", ..." : list;
}

std::optional<std::size_t> column_named(const TableTop& top, const std::string& name) {
  for (const bool exactly : {true, false}) {
    for (auto header = top.headers.rbegin(); header != top.headers.rend(); ++header) {
      std::optional<std::size_t> found;
      for (std::size_t column = 0; column < header->fields.size(); ++column) {
        const std::string candidate = header->name(column);
        if (exactly ? candidate != name : !equal_ignoring_case(candidate, name)) continue;
        if (found) {
          throw Error(fmt::format("columns {} and {} are both named {}; choose one by its number",
                                  *found, column, quote(name)));
        }
        found = column;
      }
      if (found) return found;
    }
  }
  return std::nullopt;
}

std::size_t find_column(const TableTop& top, const std::string& name) {
  if (const auto named = column_named(top, name)) return *named;
  const CellValue number = parse_cell(name, '.');
  if (number.kind != CellKind::integer || number.integer < 0 ||
      number.integer >= static_cast<std::int64_t>(top.rows[0].fields.size())) {
    throw Error(fmt::format("there is no column {}; {}", quote(name), describe_choices(top)));
  }
  return static_cast<std::size_t>(number.integer);
}

bool has_name(const TableTop& top, std::size_t column) {
  return std::any_of(top.headers.begin(), top.headers.end(),
                     [&](const Record& header) { return !header.cell(column).empty(); });
}

std::vector<std::size_t> empty_columns(const DelimitedText& rows, const TableTop& top) {
  std::vector<std::size_t> empty;
  for (std::size_t column = 0; column < top.rows[0].fields.size(); ++column) {
    if (top.rows[0].cell(column).empty() && !has_name(top, column)) empty.push_back(column);
  }
  Record record;
  for (RecordReader reader = rows.records(); !empty.empty() && reader.read(record);) {
    // Only the fields that a row has are looked at, which keeps the time linear.
    const auto present = std::lower_bound(empty.begin(), empty.end(), record.fields.size());
    const auto is_filled = [&](std::size_t column) { return !record.cell(column).empty(); };
    empty.erase(std::remove_if(empty.begin(), present, is_filled), present);
  }
  return empty;
}

std::vector<std::size_t> filled_columns(const DelimitedText& rows, const TableTop& top,
                                        Warnings& warnings) {
  const std::vector<std::size_t> empty = empty_columns(rows, top);
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < top.rows[0].fields.size(); ++column) {
    if (!std::binary_search(empty.begin(), empty.end(), column)) columns.push_back(column);
  }
  if (columns.empty()) return {0};
  // In a single row, a gap is a missing cell.
  if (top.rows.size() == 1) {
    columns.resize(columns.back() + 1);
    std::iota(columns.begin(), columns.end(), 0);
  } else if (!empty.empty() && empty[0] < columns.back()) {
    const auto skipped = std::lower_bound(empty.begin(), empty.end(), columns.back());
    warnings.push_back(fmt::format("skipped {}, starting with column {}",
                                   counted(skipped - empty.begin(), "empty column"), empty[0]));
  }
  return columns;
}

bool is_named_as_index(const TableTop& top, std::size_t column) {
  if (top.headers.empty()) return false;
  if (!has_name(top, column)) return true;
  return std::any_of(top.headers.begin(), top.headers.end(), [&](const Record& header) {
    const std::string_view name = header.cell(column);
    return name.starts_with("Unnamed: ") ||
           (is_index_name(name) && top.rows.size() > 1 && rises(top.rows, column));
  });
}

// One word in a single row is more likely a slip than a name.
bool is_label_column(const TableTop& top, std::size_t column) {
  return (top.rows.size() > 1 || !top.headers.empty()) && holds_labels(top.rows, column);
}

bool is_index(const TableTop& top, const std::vector<std::size_t>& columns) {
  const std::vector<Field>& first_row = top.rows[0].fields;
  const bool quoted_by_r = first_row[columns[0]].quoted &&
                           std::none_of(first_row.begin() + 1, first_row.end(),
                                        [](const Field& field) { return field.quoted; }) &&
                           counts_up(top.rows, columns[0], 1);
  return quoted_by_r || is_label_column(top, columns[0]) || is_named_as_index(top, columns[0]);
}

void warn_if_rows_are_counted(const TableTop& top, std::size_t column, Warnings& warnings) {
  constexpr std::size_t least_rows_from_zero = 3;
  constexpr std::size_t least_rows_from_one = 5;
  if ((top.rows.size() >= least_rows_from_zero && counts_up(top.rows, column, 0)) ||
      (top.rows.size() >= least_rows_from_one && counts_up(top.rows, column, 1))) {
    warnings.emplace_back("read the first column as data; if it numbers the rows, add --index yes");
  }
}

std::size_t count_index_columns(const TableTop& top, const std::vector<std::size_t>& columns,
                                std::optional<bool> stated, Warnings& warnings) {
  if (stated == true && columns.size() == 1) {
    throw Error("the only column cannot be an index; leave out --index");
  }
  if (stated == false || columns.size() == 1) return 0;
  if (!stated && !is_index(top, columns)) {
    warn_if_rows_are_counted(top, columns[0], warnings);
    return 0;
  }
  std::size_t count = 1;
  while (count + 1 < columns.size() && is_label_column(top, columns[count])) ++count;
  if (!stated || count > 1) {
    warnings.push_back(fmt::format(
        "skipped the first {} as an index, starting with {}{}",
        count == 1 ? "column" : counted(count, "column"), quote(top.rows[0].cell(columns[0])),
        holds_labels(top.rows, columns[0]) ? "" : "; if it is data, add --index no"));
  }
  return count;
}

// Only a header shows that a column of words is meant, wherever it stands.
void drop_notes(const TableTop& top, std::vector<std::size_t>& columns, Warnings& warnings) {
  if (top.headers.empty() || top.rows.size() < 2) return;
  const auto is_note = [&](std::size_t column) { return holds_labels(top.rows, column); };
  const auto first = std::find_if(columns.begin() + 1, columns.end(), is_note);
  if (first == columns.end()) return;
  const std::string name = top.headers.back().name(*first);
  const auto kept_end = std::remove_if(first, columns.end(), is_note);
  warnings.push_back(fmt::format("skipped {} of text, starting with {}",
                                 counted(columns.end() - kept_end, "column"), quote(name)));
  columns.erase(kept_end, columns.end());
}

}  // namespace

std::vector<std::size_t> choose_columns(const DelimitedText& rows, const TableTop& top,
                                        const TableOptions& options, Warnings& warnings) {
  std::vector<std::size_t> columns;
  columns.reserve(options.columns.size());
  for (const std::string& name : options.columns) columns.push_back(find_column(top, name));
  if (!columns.empty()) return columns;

  columns = filled_columns(rows, top, warnings);
  const std::size_t index_columns = count_index_columns(top, columns, options.index, warnings);
  columns.erase(columns.begin(), columns.begin() + static_cast<std::ptrdiff_t>(index_columns));
  drop_notes(top, columns, warnings);
  return columns;
}

}  // namespace gridsolve::io
