#include "io/tables/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "core/counted.hpp"
#include "io/tables/body.hpp"
#include "io/tables/columns.hpp"
#include "io/tables/dialect.hpp"
#include "io/tables/heading.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// Lines such as 0110 are a mask without its sizes, and must not become one number each.
std::optional<Grid> read_rows_of_bits(const DelimitedText& table) {
  std::vector<std::int64_t> cells;
  std::size_t width = 0;
  Record record;
  std::optional<LineError> ragged;
  for (RecordReader reader = table.records(); reader.read(record);) {
    const std::string_view bits = trim(record.text);
    if (bits.find_first_not_of("01") != std::string_view::npos) return std::nullopt;
    if (width == 0) width = bits.size();
    if (width < 2) return std::nullopt;
    if (bits.size() != width && !ragged) {
      ragged.emplace(record.line,
                     fmt::format("this row has {}, but line {} has {}",
                                 counted(bits.size(), "cell"), table.first_line, width));
    }
    for (const char bit : bits) cells.push_back(bit - '0');
  }
  if (ragged) throw LineError(*ragged);
  const std::size_t rows = cells.size() / width;
  return make_grid(std::move(cells), rows, width);
}

}  // namespace

Table read_table(Input& input, const TableOptions& options, Warnings& warnings) {
  constexpr std::size_t head_size = 1024;
  if (!looks_like_text(input.peek(head_size))) {
    throw Error("this is not text; save the table as CSV");
  }
  const std::string text = read_text(input, max_table_bytes);
  const DelimitedText whole = find_separator(text, options, warnings);
  const TableTop top = read_table_top(whole, options, warnings);
  DelimitedText rows = whole.from(top.rows[0]);
  if (options.purpose == TablePurpose::mask && !options.separator && options.columns.empty()) {
    if (auto bits = read_rows_of_bits(rows)) return {std::move(*bits), {}};
  }

  const std::vector<std::size_t> columns = choose_columns(rows, top, options, warnings);
  rows.decimal = find_decimal_mark(rows, columns, warnings);
  Table table{read_table_body(rows, columns, options, warnings), {}};
  if (!top.headers.empty()) {
    for (const std::size_t column : columns) {
      table.column_names.push_back(top.headers.back().name(column));
    }
  }
  return table;
}

}  // namespace gridsolve::io
