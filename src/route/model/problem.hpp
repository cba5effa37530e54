#pragma once

#include "route/model/window.hpp"

namespace gridsolve::route {

/// How many rows are swept together; see sweep/strips.hpp.
inline constexpr int strip_rows = 16;

/// The rules, and the cells that they apply to.
struct Problem : Rules {
  /// Throws `Error` for bad options, and for a matrix that is empty or too large.
  Problem(std::size_t height, std::size_t width, const RouteOptions& options, Source source);

  std::int64_t rows;
  std::int64_t columns;
  /// The values of column - row that are allowed, unless `window` lists the rows.
  Range band;
  ListedWindow window;
  /// The most columns that the envelopes of `strip_rows` rows span together.
  std::int64_t strip_columns = 0;

  /// Whether a vector holds an anti-diagonal, as it must when a cell needs its left neighbour.
  bool skewed = adjacent && comes_from(Origin::left);
  /// How many ticks each row runs behind the one above.
  int shear = skewed || comes_from(Origin::up_right) ? 1 : 0;
  /// The kernels for adjacent steps know no starts, so for them the first row is summed apart.
  int first_strip_row = adjacent ? 1 : 0;

  /// The columns of a row on which a step may land.
  [[nodiscard]] Range columns_of(std::int64_t row) const {
    return window.rows.empty() ? band.shifted(row).within({0, columns}) : window.rows[row];
  }

  /// `columns_of`, widened so that neither end falls back from row to row.
  [[nodiscard]] Range envelope_of(std::int64_t row) const {
    return envelopes_.empty() ? columns_of(row) : envelopes_[row];
  }

  [[nodiscard]] bool is_start(Cell cell) const {
    return cell.row == 0 && !starts_above && (cell.column == 0 || open_begin);
  }

  /// Whether a band or a window leaves out any cell.
  [[nodiscard]] bool is_confined() const {
    return !window.rows.empty() || columns_of(0).end < columns || columns_of(rows - 1).begin > 0;
  }

  void set_window(ListedWindow listed);

 private:
  std::vector<Range> envelopes_;
};

}  // namespace gridsolve::route
