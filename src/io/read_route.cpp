#include "io/read_route.hpp"

#include "io/columns.hpp"
#include "io/contest/route.hpp"
#include "io/raster/checks.hpp"
#include "io/read_matrix.hpp"

namespace gridsolve::io {
namespace {

Table read_stored_array(Input& input, Format format, const ReadOptions& options, Doubts& doubts) {
  ReadOptions array_options = options;
  array_options.from = format;
  const Grid grid = read_matrix(input, array_options, doubts);
  return select_columns({options.table.transpose ? transposed(grid) : grid}, options.table.columns);
}

Format detect_with_page(Input& input, const ReadOptions& options) {
  const Format format = detect_format(input, options.from);
  if (is_text(format)) check_page(options.page, 1, {});
  return format;
}

}  // namespace

Format detect_route_format(Input& input, const ReadOptions& options, Doubts& doubts) {
  Format format = detect_with_page(input, options);
  const TableOptions& table = options.table;
  if (format == Format::text) {
    format = !table.describes_a_table() && is_route_contest(input, doubts) ? Format::contest
                                                                           : Format::table;
  }
  if (format == Format::contest && (!table.columns.empty() || table.transpose || table.skip > 0)) {
    throw Refusal({"contest",
                   "a contest file is read whole, as it stands",
                   {"to pick, skip or transpose it as a table", "from", "csv"}});
  }
  return format;
}

Table read_route_matrix(Input& input, const ReadOptions& options, Doubts& doubts) {
  const Format format = detect_route_format(input, options, doubts);
  if (format == Format::contest) return {read_route_contest(input)};
  if (format == Format::table) return read_table(input, options.table, doubts);
  return read_stored_array(input, format, options, doubts);
}

Table read_series(Input& input, const ReadOptions& options, Doubts& doubts) {
  const Format format = detect_with_page(input, options);
  if (format == Format::contest) throw Error("a series is never in the contest's format");
  if (!is_text(format)) return read_stored_array(input, format, options, doubts);
  TableOptions table = options.table;
  table.purpose = TablePurpose::series;
  return read_table(input, table, doubts);
}

}  // namespace gridsolve::io
