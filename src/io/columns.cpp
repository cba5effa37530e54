#include "io/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/counted.hpp"
#include "core/elements.hpp"
#include "io/tables/cells.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

template <class Name>
std::string short_list(std::size_t count, const Name& name) {
  constexpr std::size_t most_listed = 12;
  std::string list;
  for (std::size_t at = 0; at < std::min(count - 1, most_listed); ++at) list += name(at) + ", ";
  return list + (count - 1 > most_listed ? "..., " : "") + name(count - 1);
}

Grid copy_columns(const GridView& view, const std::vector<std::size_t>& columns) {
  return visit_element_type(view.type, [&](auto zero) {
    std::vector<decltype(zero)> values;
    values.reserve(view.rows * columns.size());
    for (std::size_t row = 0; row < view.rows; ++row) {
      for (const std::size_t column : columns) {
        values.push_back(element_at<decltype(zero)>(view, row, column));
      }
    }
    return make_grid(std::move(values), view.rows, columns.size());
  });
}

}  // namespace

std::vector<std::size_t> find_columns(const std::vector<std::string>& wanted,
                                      const std::vector<std::vector<std::string>>& header,
                                      std::size_t width) {
  // The exact name wins over one in other letter case, and then a lower row over a higher.
  std::vector<std::size_t> columns(wanted.size(), SIZE_MAX);
  for (const bool exactly : {true, false}) {
    const auto key = [&](const std::string& name) { return exactly ? name : lower_case(name); };
    std::unordered_multimap<std::string, std::size_t> open;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
      if (columns[at] == SIZE_MAX) open.emplace(key(wanted[at]), at);
    }
    for (auto row = header.rbegin(); row != header.rend() && !open.empty(); ++row) {
      for (std::size_t column = 0; column < row->size(); ++column) {
        for (auto [match, end] = open.equal_range(key((*row)[column])); match != end; ++match) {
          const std::size_t earlier = std::exchange(columns[match->second], column);
          if (earlier == SIZE_MAX) continue;
          throw Error(fmt::format("columns {} and {} are both named {}; choose one by its number",
                                  earlier, column, quote(wanted[match->second])));
        }
      }
      for (const std::string& name : *row) open.erase(key(name));
    }
  }
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (columns[at] != SIZE_MAX) continue;
    const CellValue number = parse_cell(wanted[at], '.');
    if (number.kind != CellKind::integer || static_cast<std::uint64_t>(number.integer) >= width) {
      const auto name = [&](std::size_t column) { return quote(header[0][column]); };
      throw Error(fmt::format("there is no column {}; the columns are {}", quote(wanted[at]),
                              header.empty() || header[0].empty()
                                  ? fmt::format("0 to {}", width - 1)
                                  : short_list(header[0].size(), name)));
    }
    columns[at] = static_cast<std::size_t>(number.integer);
  }
  return columns;
}

Table select_columns(Table table, const std::vector<std::string>& wanted) {
  if (wanted.empty() || table.grid.view.columns == 0) return table;
  const auto columns = find_columns(wanted, {table.column_names}, table.grid.view.columns);
  Table selected{copy_columns(table.grid.view, columns), {}, columns};
  for (std::size_t at = 0; !table.column_names.empty() && at < columns.size(); ++at) {
    selected.column_names.push_back(table.column_names[columns[at]]);
  }
  return selected;
}

Grid transposed(const Grid& grid) {
  GridView view = grid.view;
  std::swap(view.rows, view.columns);
  std::swap(view.row_stride, view.column_stride);
  std::vector<std::size_t> all(view.columns);
  std::iota(all.begin(), all.end(), 0);
  return copy_columns(view, all);
}

std::string describe(const Table& table) {
  const GridView& view = table.grid.view;
  std::string shape = counted(view.rows, "row") + " x " + counted(view.columns, "column");
  if (table.column_names.empty() && table.column_numbers.empty()) return shape;
  return fmt::format("{} ({})", shape, short_list(view.columns, [&](std::size_t at) {
                       return table.column_names.empty() ? std::to_string(table.column_numbers[at])
                                                         : quote(table.column_names[at]);
                     }));
}

}  // namespace gridsolve::io
