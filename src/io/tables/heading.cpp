#include "io/tables/heading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "io/tables/cells.hpp"
#include "io/tables/labels.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// How much is looked at to tell the layout: rows with numbers, or a few wide ones.
constexpr std::size_t sample_rows = 200;
constexpr std::size_t least_sample_rows = 6;
constexpr std::size_t sample_cells = 100'000;

struct Shape {
  std::size_t numbers = 0;
  std::size_t words = 0;
  std::size_t width = 0;
};

Shape shape_of(const Record& record) {
  Shape shape{.width = record.filled_width()};
  for (std::size_t column = 0; column < shape.width; ++column) {
    const CellKind kind = kind_of_cell(record.cell(column));
    shape.numbers += is_number(kind) ? 1 : 0;
    shape.words += kind == CellKind::text ? 1 : 0;
  }
  return shape;
}

struct Sample {
  std::vector<Record> records;
  std::vector<Shape> shapes;
  /// The commonest width among rows with numbers, and the fewest words in a row of that width.
  Shape usual;
};

Sample take_sample(const DelimitedText& table) {
  Sample sample;
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t rows = 0;
  std::size_t cells = 0;
  Record record;
  for (RecordReader reader = table.records();
       rows < sample_rows && (rows < least_sample_rows || cells < sample_cells) &&
       sample.records.size() < max_title_lines && reader.read(record);) {
    const Shape shape = sample.shapes.emplace_back(shape_of(record));
    cells += record.fields.size();
    sample.records.push_back(std::move(record));
    record = {};
    if (shape.numbers == 0 && (shape.words > 0 || shape.width == 0)) continue;
    ++rows;
    if (++rows_of_width[shape.width] >= rows_of_width[sample.usual.width]) sample.usual = shape;
  }
  if (sample.records.empty()) throw Error("the input is empty; it needs at least one number");
  if (rows == 0) {
    const Record& last = sample.records.back();
    throw LineError(last.line,
                    fmt::format("expected rows of numbers, but found only text, such as {}",
                                quote(trim(last.text))));
  }
  for (const Shape& shape : sample.shapes) {
    if (shape.width == sample.usual.width && shape.numbers > 0) {
      sample.usual.words = std::min(sample.usual.words, shape.words);
    }
  }
  return sample;
}

// A row of data with a slip in it must come out as an error, so only clear cases are skipped.
bool is_heading(const Record& record, const Shape& shape, const Shape& usual) {
  if (shape.words == 0) return false;
  if (shape.width == 1 && usual.width == 1 && is_disguised_number(record.cell(0))) return false;
  if (shape.numbers == 0) return !is_line_of_numbers(record.text);
  if (shape.width != usual.width) {
    return shape.words >= shape.numbers + usual.words && !is_line_of_numbers(record.text);
  }
  return shape.words > shape.numbers && shape.words > usual.words + 1;
}

std::size_t count_headings(const Sample& sample) {
  const auto is_clear = [&](std::size_t i) {
    return is_heading(sample.records[i], sample.shapes[i], sample.usual);
  };
  std::size_t count = 0;
  for (std::size_t i = 0; i + 1 < sample.records.size(); ++i) {
    const Shape& shape = sample.shapes[i];
    if (i == count && is_clear(i)) ++count;
    if (shape.width > 0 && shape.words < std::max<std::size_t>(shape.numbers, 1)) break;
    // Details such as "Rows,3" are as wide as two columns, but a header below gives them away.
    if (sample.usual.words == 0 && shape.numbers == 0 && shape.width == sample.usual.width &&
        is_clear(i)) {
      count = i + 1;
    }
  }
  return count;
}

// R's write.table and a printed data frame give the column of row names no name.
bool has_unnamed_row_names(const TableTop& top) {
  const Record& row = top.rows[0];
  return holds_labels(top.rows, 0) || (row.fields[0].quoted && !row.fields.back().quoted) ||
         (top.rows.size() > 1 && (counts_up(top.rows, 0, 0) || counts_up(top.rows, 0, 1)));
}

// Whether a heading has a name for each column. If so, it is lined up with them.
bool fit_as_header(Record& heading, const TableTop& top, std::size_t width) {
  const std::size_t names = heading.filled_width();
  if (names + 1 == width && heading.fields.size() < top.rows[0].fields.size() &&
      has_unnamed_row_names(top)) {
    heading.fields.insert(heading.fields.begin(), Field{});
    return true;
  }
  // A last column with a name may be empty in most rows.
  return names == width || (names > width && names <= top.rows[0].fields.size());
}

void take_first_row_as_header(TableTop& top) {
  if (top.rows.size() < 2) throw LineError(top.rows[0].line, "no rows follow this header");
  Record header = std::move(top.rows[0]);
  top.rows.erase(top.rows.begin());
  fit_as_header(header, top, top.rows[0].filled_width());
  top.headers = {std::move(header)};
}

void take_comment_as_header(TableTop& top, char separator, std::size_t width) {
  for (const char between_names : {separator, ',', blank_separator}) {
    Record header;
    if (RecordReader(top.rows[0].comment, between_names).read(header) &&
        header.filled_width() == width) {
      top.headers = {std::move(header)};
      return;
    }
  }
}

std::string describe_lines(const std::vector<Record>& records) {
  const std::string first = quote(trim(records[0].text));
  if (records.size() == 1) return fmt::format("line {}, {}", records[0].line, first);
  return fmt::format("lines {} to {}, from {}", records[0].line, records.back().line, first);
}

}  // namespace

TableTop read_table_top(const DelimitedText& table, const TableOptions& options,
                        Warnings& warnings) {
  Sample sample = take_sample(table);
  const auto first_row = sample.records.begin() + static_cast<int>(count_headings(sample));
  TableTop top;
  top.rows.assign(std::make_move_iterator(first_row),
                  std::make_move_iterator(sample.records.end()));
  std::vector<Record> titles(sample.records.begin(), first_row);

  if (options.header != false) {
    while (!titles.empty() && (top.headers.empty() || shape_of(titles.back()).numbers == 0) &&
           fit_as_header(titles.back(), top, sample.usual.width)) {
      top.headers.push_back(std::move(titles.back()));
      titles.pop_back();
    }
    std::reverse(top.headers.begin(), top.headers.end());
    if (top.headers.empty() &&
        (options.header == true || starts_with_numbered_header(top.rows, warnings))) {
      take_first_row_as_header(top);
    }
  }
  if (!titles.empty()) warnings.push_back("skipped the title on " + describe_lines(titles));
  if (!top.headers.empty() && !options.header && options.columns.empty()) {
    warnings.push_back("skipped the header on " + describe_lines(top.headers));
  }
  if (top.headers.empty()) take_comment_as_header(top, table.separator, sample.usual.width);
  return top;
}

}  // namespace gridsolve::io
