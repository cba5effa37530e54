#include "route/model/problem.hpp"

#include <fmt/format.h>

#include <utility>

namespace gridsolve::route {

Problem::Problem(std::size_t height, std::size_t width, const RouteOptions& options, Source source)
    : Rules(make_rules(options, source)),
      rows(static_cast<std::int64_t>(height)),
      columns(static_cast<std::int64_t>(width)) {
  if (height == 0 || width == 0) {
    throw Error(fmt::format("the matrix is empty ({} x {}); a route needs at least one cell",
                            height, width));
  }
  if (height > max_route_side || width > max_route_side) {
    throw Error(fmt::format("the matrix is {} x {}, but a side may be at most {}; split it up",
                            height, width, max_route_side));
  }
  const Band* const given = options.window ? std::get_if<Band>(&*options.window) : nullptr;
  band = band_diagonals(height, width,
                        given != nullptr ? *given : options.band.value_or(max_route_side));
  if (options.window && given == nullptr) {
    set_window(list_window(*options.window, *this, rows, columns));
  } else {
    strip_columns = std::min(columns, band.size() + strip_rows);
  }
}

void Problem::set_window(ListedWindow listed) {
  window = std::move(listed);
  strip_columns = 0;
  // A route that can step left may fall back by a column a row, since its ticks still rise.
  const int fall = comes_from(Origin::up_right) ? 1 : 0;
  envelopes_ = window.rows;
  for (Range& range : envelopes_) range.end = std::max(range.end, range.begin + 1);
  for (std::int64_t row = 1; row < rows; ++row) {
    envelopes_[row].end = std::max(envelopes_[row].end, envelopes_[row - 1].end - fall);
  }
  for (std::int64_t row = rows - 1; row >= 0; --row) {
    Range& range = envelopes_[row];
    if (row + 1 < rows) range.begin = std::min(range.begin, envelopes_[row + 1].begin + fall);
    const Range last = envelopes_[std::min(row + strip_rows, rows) - 1];
    strip_columns = std::max(strip_columns, last.end - range.begin);
  }
}

}  // namespace gridsolve::route
