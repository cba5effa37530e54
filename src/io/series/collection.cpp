#include "io/series/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/counted.hpp"
#include "core/elements.hpp"
#include "io/arrays/npy_header.hpp"
#include "io/columns.hpp"
#include "io/read_matrix.hpp"
#include "io/series/ts_file.hpp"
#include "io/tables/cells.hpp"
#include "io/tables/words.hpp"
#include "io/text/encoding.hpp"
#include "route/costs/series_pair.hpp"
#include "series/collection.hpp"

namespace gridsolve::io {
namespace {

GridView some_rows(GridView grid, std::size_t first, std::size_t count) {
  grid.data =
      static_cast<const char*>(grid.data) + static_cast<std::ptrdiff_t>(first) * grid.row_stride;
  grid.rows = count;
  return grid;
}

/// The UCR archive's own files put the class first, and have no header to say so.
bool starts_with_classes(const GridView& rows) {
  const auto is_whole = [&](std::size_t row, std::size_t column) {
    const double value = element_as_double(rows, row, column);
    return !(std::abs(value - std::round(value)) > 0);
  };
  std::set<double> classes;
  std::size_t fractions = 0;
  for (std::size_t row = 0; row < rows.rows && rows.columns > 1; ++row) {
    if (!is_whole(row, 0) || std::isnan(element_as_double(rows, row, 0))) return false;
    classes.insert(element_as_double(rows, row, 0));
    fractions += is_whole(row, 1) ? 0 : 1;
  }
  return classes.size() > 1 && 2 * fractions > rows.rows;
}

SeriesCollection series_in_rows(Table table, const TableOptions& options, Doubts& doubts) {
  const GridView rows = table.grid.view;
  if (rows.columns == 1 && rows.rows > 1 && !options.transpose) {
    doubts.warn("series-in-a-column",
                fmt::format("read as {} series of one sample each", rows.rows),
                {"if a series runs down the column", "transpose"});
  }
  if (!options.label_column && options.columns.empty() && !options.transpose &&
      starts_with_classes(rows)) {
    doubts.warn("labels", "each series starts with a whole number, which is read as a sample",
                {"if it is a label", "label-column", "0"});
  }
  if (!table.labels.empty() && is_one_of(table.labels.back(), total_words)) {
    doubts.warn("totals", "the last row is read as a series; if it holds totals, remove it");
  }
  SeriesCollection collection;
  collection.labels = std::move(table.labels);
  collection.storage = {table.grid};
  for (std::size_t row = 0; row < rows.rows; ++row) {
    collection.add(turned(some_rows(rows, row, 1)),
                   table.row_lines.empty() ? 0 : table.row_lines[row]);
  }
  return collection;
}

Table take_label_column(const Grid& grid, const TableOptions& options) {
  if (!options.label_column) return select_columns({grid}, options.columns);
  const Table labels = select_columns({grid}, {*options.label_column});
  std::vector<std::string> others = options.columns;
  for (std::size_t column = 0; options.columns.empty() && column < grid.view.columns; ++column) {
    if (!same_label(std::to_string(column), *options.label_column))
      others.push_back(std::to_string(column));
  }
  if (others.empty()) throw Error("the labels are this array's only column");
  Table table = select_columns({grid}, others);
  for (std::size_t row = 0; row < grid.view.rows; ++row) {
    table.labels.push_back(fmt::format("{}", element_as_double(labels.grid.view, row, 0)));
  }
  return table;
}

SeriesCollection picked_features(SeriesCollection collection, const TableOptions& options) {
  for (std::size_t at = 0; at < collection.series.size() && !options.columns.empty(); ++at) {
    const Grid picked = select_columns({{collection.series[at], nullptr}}, options.columns).grid;
    collection.series[at] = collection.storage.emplace_back(picked).view;
  }
  return collection;
}

std::vector<std::uint64_t> npy_shape(Input& input) {
  constexpr std::size_t longest_header = 1 << 17;
  Input head = Input::from_memory(input.peek(longest_header));
  InputBytes bytes(head, npy_kind);
  return read_npy_header(bytes).shape;
}

SeriesCollection read_array_of_series(Input& input, ReadOptions options, Doubts& doubts) {
  const TableOptions& table = options.table;
  const auto shape = options.from == Format::npy ? npy_shape(input) : std::vector<std::uint64_t>(2);
  if (shape.size() > 3) {
    throw Error(
        fmt::format("this array has {} axes, but a collection is (series, samples) or "
                    "(series, samples, features)",
                    shape.size()));
  }
  options.selection.is_volume = shape.size() == 3;
  const Grid grid = read_matrix(input, options, doubts);
  if (shape.size() < 3) {
    const bool in_columns = shape.size() < 2 || table.transpose;
    return series_in_rows(take_label_column(in_columns ? transposed(grid) : grid, table), table,
                          doubts);
  }
  if (table.label_column) throw Error("an array with three axes has no column of labels");
  SeriesCollection collection;
  collection.storage = {grid};
  const auto rows = static_cast<std::size_t>(shape[1]);
  for (std::size_t first = 0; first < grid.view.rows; first += rows) {
    const GridView series = some_rows(grid.view, first, rows);
    collection.add(table.transpose ? turned(series) : series);
  }
  if (!table.transpose &&
      grid.view.columns >= (rows == 1 ? 2 : std::max<std::size_t>(8, 2 * rows))) {
    doubts.warn("wide",
                fmt::format("read each series as {} of {} features", counted(rows, "sample"),
                            grid.view.columns),
                {"if the features come first, as in aeon", "transpose"});
  }
  return picked_features(std::move(collection), table);
}

}  // namespace

void SeriesCollection::add(GridView values, std::size_t line) {
  values = series::without_padding(values);
  const std::string name = fmt::format("series {}", series.size());
  try {
    route::check_series_size(values, name);
    route::check_samples(values, Metric::sqeuclidean, name);
    if (!series.empty() && values.columns != series[0].columns) {
      series::refuse_features(name, values.columns, "series 0", series[0].columns);
    }
  } catch (const Error& error) {
    if (line == 0) throw;
    throw LineError(line, error.what());
  }
  series.push_back(values);
}

GridView turned(const GridView& grid) {
  return {grid.data, grid.type, grid.columns, grid.rows, grid.column_stride, grid.row_stride};
}

SeriesCollection read_collection(Input& input, const ReadOptions& options, Doubts& doubts) {
  ReadOptions reading = options;
  reading.from = detect_format(input, options.from);
  if (!is_text(*reading.from)) return read_array_of_series(input, reading, doubts);
  const std::string text = read_text(input, max_table_bytes);
  if (is_ts_file(text)) return picked_features(read_ts_file(text, doubts), options.table);
  Input in_memory = Input::from_memory(text);
  reading.table.purpose = TablePurpose::collection;
  return series_in_rows(read_table(in_memory, reading.table, doubts), reading.table, doubts);
}

bool same_label(const std::string& a, const std::string& b) {
  const CellValue first = parse_cell(a, '.');
  const CellValue second = parse_cell(b, '.');
  if (a == b || !is_number(first.kind) || !is_number(second.kind)) return a == b;
  // Long identifiers may share a double.
  const bool written_alike = first.kind == second.kind && first.kind != CellKind::real;
  return written_alike ? first.kind == CellKind::integer && first.integer == second.integer
                       : first.real == second.real;
}

}  // namespace gridsolve::io
