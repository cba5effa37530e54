#include "route/model/window.hpp"

#include <fmt/format.h>

#include "core/counted.hpp"

namespace gridsolve::route {
namespace {

/// Lays a named window over the matrix. A route that starts above the first row has one more row,
/// and as in dtw-python the window then covers that row too.
template <class ColumnsOf>
std::vector<Range> list_rows(std::int64_t rows, std::int64_t columns, int rows_above,
                             const ColumnsOf& columns_of) {
  std::vector<Range> listed(rows);
  for (std::int64_t row = 0; row < rows; ++row) {
    const Range range = columns_of(row + rows_above).within({0, columns});
    const std::int64_t begin = std::min(range.begin, columns - 1);
    listed[row] = range.empty() ? Range{begin, begin} : range;
  }
  return listed;
}

std::string advice_for(std::string_view name, std::int64_t rows, std::int64_t columns, Range fit) {
  if (fit.contains(columns)) return {};
  return fmt::format("with {}, {} fits {} to {} columns, not {}", counted(rows, "row"), name,
                     fit.begin, fit.end - 1, columns);
}

/// Lines of slope 2 and 1/2 through both corners.
ListedWindow itakura(std::int64_t rows, std::int64_t columns, int rows_above) {
  const std::int64_t height = rows + rows_above;
  const auto columns_of = [&](std::int64_t row) {
    if (row == 0) return Range{0, 1};
    const std::int64_t rows_left = height - row;
    return Range{divide_up(row, 2), 2 * row}.within(
        {columns - 2 * rows_left, columns + 1 - rows_left / 2});
  };
  const Range fit{height / 2 + 1, std::max<std::int64_t>(2 * height - 1, 2)};
  return {list_rows(rows, columns, rows_above, columns_of),
          advice_for("the Itakura window", rows, columns, fit)};
}

ListedWindow slanted(std::int64_t rows, std::int64_t columns, int rows_above, std::size_t cells) {
  const std::int64_t height = rows + rows_above;
  const auto width = static_cast<std::int64_t>(std::min(cells, max_route_side));
  const auto columns_of = [&](std::int64_t row) {
    return Range{divide_up(row * columns, height) - width, row * columns / height + width + 1};
  };
  const Range fit{width == 0 ? height : 1, (width + 1) * height + 1};
  return {list_rows(rows, columns, rows_above, columns_of),
          advice_for(fmt::format("a slanted window of width {}", width), rows, columns, fit)};
}

ListedWindow given_rows(const std::vector<Span>& spans, const Rules& rules, std::int64_t rows,
                        std::int64_t columns) {
  if (static_cast<std::int64_t>(spans.size()) != rows) {
    throw Error(fmt::format("the window has {}, but the matrix has {}",
                            counted(spans.size(), "row"), rows));
  }
  ListedWindow window;
  window.rows.reserve(rows);
  const std::int64_t right = std::max<std::int64_t>(rules.reach.column, 1);
  const std::int64_t left = rules.comes_from(Origin::up_right) ? 1 : 0;
  for (std::size_t row = 0; row < spans.size(); ++row) {
    const Span span = spans[row];
    const auto refuse = [&](std::string_view cause) {
      throw Error(fmt::format("row {} of the window runs from column {} to {}, {}", row, span.first,
                              span.last, cause));
    };
    if (span.first > span.last) refuse("which leaves a gap; give each row at least one column");
    if (span.first < 0 || span.last >= columns) {
      refuse(fmt::format("but the columns are 0 to {}; clip it to those", columns - 1));
    }
    const Span above = spans[row == 0 ? 0 : row - 1];
    if (span.first > above.last + right || span.last < above.first - left) {
      refuse(fmt::format("and the row above from {} to {}; no step crosses that gap", above.first,
                         above.last));
    }
    window.rows.push_back({span.first, span.last + 1});
  }
  return window;
}

}  // namespace

Range band_diagonals(std::size_t rows, std::size_t columns, const Band& band) {
  const auto surplus = static_cast<std::int64_t>(columns) - static_cast<std::int64_t>(rows);
  const auto margin = static_cast<std::int64_t>(band.cells(std::max(rows, columns)));
  return {std::min<std::int64_t>(0, surplus) - margin,
          std::max<std::int64_t>(0, surplus) + margin + 1};
}

ListedWindow list_window(const RouteWindow& window, const Rules& rules, std::int64_t rows,
                         std::int64_t columns) {
  const int rows_above = rules.starts_above ? 1 : 0;
  if (std::holds_alternative<ItakuraWindow>(window)) return itakura(rows, columns, rows_above);
  if (const auto* slant = std::get_if<SlantedWindow>(&window)) {
    return slanted(rows, columns, rows_above, slant->width);
  }
  return given_rows(std::get<std::vector<Span>>(window), rules, rows, columns);
}

}  // namespace gridsolve::route
