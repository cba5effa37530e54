#include "io/read_route.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/elements.hpp"
#include "io/contest/route.hpp"
#include "io/raster/checks.hpp"
#include "io/read_matrix.hpp"
#include "io/tables/cells.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

std::size_t column_number(const std::string& text, std::size_t columns) {
  const CellValue number = parse_cell(text, '.');
  if (number.kind != CellKind::integer || static_cast<std::uint64_t>(number.integer) >= columns) {
    throw Error(fmt::format("there is no column {}; this file's columns are 0 to {}", quote(text),
                            columns - 1));
  }
  return static_cast<std::size_t>(number.integer);
}

Grid pick_columns(const Grid& grid, const std::vector<std::string>& wanted) {
  if (wanted.empty() || grid.view.columns == 0) return grid;
  return visit_element_type(grid.view.type, [&](auto zero) {
    using Value = decltype(zero);
    std::vector<Value> values(grid.view.rows * wanted.size());
    for (std::size_t column = 0; column < wanted.size(); ++column) {
      const std::size_t source = column_number(wanted[column], grid.view.columns);
      for (std::size_t row = 0; row < grid.view.rows; ++row) {
        values[row * wanted.size() + column] = element_at<Value>(grid.view, row, source);
      }
    }
    return make_grid(std::move(values), grid.view.rows, wanted.size());
  });
}

Grid read_stored_array(Input& input, Format format, const ReadOptions& options,
                       Warnings& warnings) {
  ReadOptions array_options = options;
  array_options.from = format;
  return pick_columns(read_matrix(input, array_options, warnings), options.table.columns);
}

Format detect_with_page(Input& input, const ReadOptions& options) {
  const Format format = detect_format(input, options.from);
  if (is_text(format)) check_page(options.page, 1, {});
  return format;
}

}  // namespace

Format detect_route_format(Input& input, const ReadOptions& options, Warnings& warnings) {
  const Format format = detect_with_page(input, options);
  if (format == Format::contest && !options.table.columns.empty()) {
    throw Error("--columns applies to tables and arrays, not to the contest's format");
  }
  if (format != Format::text) return format;
  const bool contest = !options.table.describes_a_table() && is_route_contest(input, warnings);
  return contest ? Format::contest : Format::table;
}

Grid read_route_matrix(Input& input, const ReadOptions& options, Warnings& warnings) {
  const Format format = detect_route_format(input, options, warnings);
  if (format == Format::contest) return read_route_contest(input);
  if (format == Format::table) return read_table(input, options.table, warnings).grid;
  return read_stored_array(input, format, options, warnings);
}

Table read_series(Input& input, const ReadOptions& options, Warnings& warnings) {
  const Format format = detect_with_page(input, options);
  if (format == Format::contest) throw Error("a series is never in the contest's format");
  TableOptions table_options = options.table;
  table_options.purpose = TablePurpose::series;
  Table series = is_text(format) ? read_table(input, table_options, warnings)
                                 : Table{read_stored_array(input, format, options, warnings), {}};
  if (series.grid.view.rows == 1 && series.grid.view.columns > 1) {
    warnings.push_back(
        fmt::format("read as one sample of {} features; if these are samples, put each in a row",
                    series.grid.view.columns));
  }
  return series;
}

}  // namespace gridsolve::io
