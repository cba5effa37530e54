#include <algorithm>

#include "io/tables/dialect.hpp"
#include "io/tables/rules.hpp"
#include "io/tables/words.hpp"

namespace gridsolve::io {
namespace {

bool is_heading(const Row& row, const Sample& usual) {
  if (row.words == 0) return false;
  if (row.width() == 1 && usual.width == 1 && is_disguised_number(row.cell(0))) return false;
  if (row.numbers == 0) return !is_line_of_numbers(row.text);
  if (row.width() == usual.width) return row.words > row.numbers && row.words > usual.words + 1;
  return row.words >= row.numbers + usual.words && !is_line_of_numbers(row.text);
}

bool is_year(const CellValue& value) {
  constexpr double earliest = 1700;
  constexpr double latest = 2200;
  return value.real >= earliest && value.real <= latest;
}

// The profile of a first row of numbers, and of the rows below it.
struct FirstRow {
  FirstRow(Rows rows, TablePurpose purpose)
      : row(rows[0]), below(rows.subspan(1)), in_mask(purpose == TablePurpose::mask) {
    const auto is_empty = [&](const Row& other) { return other.kind(corner) == CellKind::empty; };
    while (corner + 1 < below[0].width() && std::all_of(below.begin(), below.end(), is_empty))
      ++corner;
    index = profile_column(below, corner);
    std::size_t column = is_number(row.kind(corner)) ? corner : corner + 1;
    while (column < row.width() && row.kind(column) == CellKind::empty) ++column;
    const auto name = [&](std::size_t at) { return parse_cell(row.cell(column + at)); };
    names = row.width() - std::min(column, row.width());
    start = name(0).real;
    step = names > 1 ? name(1).real - start : 1;
    years = steady = names > 0;
    for (std::size_t at = 0; at < names && (years || steady); ++at) {
      const bool whole = name(at).kind == CellKind::integer && step != 0;
      steady = steady && whole && name(at).real == start + step * static_cast<double>(at);
      years = years && whole && is_year(name(at)) &&
              (at == 0 || (name(at).real - name(at - 1).real) * step > 0);
    }
    if (!years && !steady) return;
    for (const Row& other : below) {
      for (std::size_t at = column; at < other.width(); ++at) {
        if (!is_number(other.kind(at))) continue;
        (other.kind(at) == CellKind::integer ? has_integers : has_decimals) = true;
        all_binary = all_binary && (other.cell(at) == "0" || other.cell(at) == "1");
        if (years && is_year(parse_cell(other.cell(at)))) has_years = true;
      }
    }
  }

  [[nodiscard]] bool counts_from(double first) const {
    return steady && step == 1 && start == first;
  }

  const Row& row;
  Rows below;
  bool in_mask;
  /// The first column that is filled below, where an index would be.
  std::size_t corner = 0;
  ColumnProfile index;
  /// The row's numbers: how many, and whether they are whole and evenly spaced, or years in order.
  std::size_t names = 0;
  double start = 0;
  double step = 0;
  bool steady = false;
  bool years = false;
  /// The numbers below those.
  bool has_integers = false;
  bool has_decimals = false;
  bool has_years = false;
  bool all_binary = true;
};

std::optional<Finding> quoted_names(const FirstRow& first) {
  for (std::size_t column = 0; column < first.row.width(); ++column) {
    if (!first.row.cell(column).empty() && !first.row.is_quoted_name(column)) return std::nullopt;
  }
  if (!first.below[0].has_bare_number) return std::nullopt;
  return Finding{"quoted-names", Role::header};
}

std::optional<Finding> names_with_units(const FirstRow& first) {
  const std::size_t last = first.row.width() - (first.row.kinds.back() == CellKind::text ? 2 : 1);
  if (first.row.width() < 2 || parse_cell(first.row.cell(last)).unit == 0 ||
      parse_cell(first.below[0].cell(last)).unit != 0) {
    return std::nullopt;
  }
  return Finding{"names-with-units", Role::header, Certainty::doubtful,
                 "it has signs that the next row lacks"};
}

// pandas and R leave the cell above the index empty.
std::optional<Finding> empty_corner(const FirstRow& first) {
  if (first.row.kind(first.corner) != CellKind::empty) return std::nullopt;
  const bool numbered = first.counts_from(0) || first.counts_from(1);
  // Only in a mask may a cell of data be empty.
  const bool clear = (first.counts_from(0) && first.names > 1) ||
                     (first.index.counts_from && first.below.size() > 1);
  const bool header = first.index.labels || first.years || (numbered && first.index.rises) ||
                      (clear && !first.in_mask);
  return Finding{"empty-corner", header ? Role::header : Role::data};
}

std::optional<Finding> named_corner(const FirstRow& first) {
  const bool counts = first.counts_from(first.start);
  if (!names_an_index(first.row.cell(first.corner)) ||
      !(first.index.labels ? counts || first.years : first.index.rises)) {
    return std::nullopt;
  }
  return Finding{"named-corner", Role::header, Certainty::likely,
                 "it starts with the name of an index"};
}

// A printed frame or matrix has blanks above its index. Any other short row is an error.
std::optional<Finding> printed_names(const FirstRow& first) {
  if (first.row.width() + 1 != first.below[0].width() || first.row.words > 0) return std::nullopt;
  const bool indexed =
      first.index.labels || (first.below.size() > 1 && first.index.counts_from == 0);
  return Finding{"printed-names",
                 is_blank(first.row.text[0]) && indexed ? Role::header : Role::data};
}

std::optional<Finding> years(const FirstRow& first) {
  // Among other such numbers, only an even run of them stands out.
  if (!first.years || (first.has_years && !(first.steady && first.names > 2))) return std::nullopt;
  const bool header = first.has_decimals && !first.has_years && first.names > 1;
  return Finding{"years", header ? Role::header : Role::data, Certainty::doubtful,
                 "it holds years in order"};
}

// pandas numbers the columns that have no names.
std::optional<Finding> column_numbers(const FirstRow& first) {
  constexpr std::size_t enough = 3;
  Finding finding{"column-numbers", Role::data, Certainty::doubtful, "it counts the columns"};
  if (!is_number(first.row.kind(first.corner))) {
    if (!first.counts_from(first.start) || !first.index.labels || first.names < 2)
      return std::nullopt;
  } else if (!first.counts_from(0)) {
    if (!first.steady || first.names < enough || first.has_integers) return std::nullopt;
  } else if (first.row.width() < enough) {
    if (first.has_integers && (!first.has_decimals || first.names == 1)) return std::nullopt;
  } else if ((!first.has_integers || first.all_binary) && first.below.size() >= enough) {
    return Finding{finding.rule, Role::header, Certainty::likely, finding.evidence};
  }
  return finding;
}

}  // namespace

std::size_t count_headings(const Sample& sample, TablePurpose purpose) {
  std::size_t count = 0;
  for (std::size_t at = 0; at + 1 < sample.rows.size(); ++at) {
    const Row& row = sample.rows[at];
    const bool fills = row.width() == sample.width || purpose == TablePurpose::collection;
    const bool like_data = row.words <= sample.words;
    // In a mask, a row may hold nothing but its name.
    if (purpose == TablePurpose::mask && at > 0 && like_data && row.numbers == 0 && row.words > 0 &&
        row.fields.size() >= sample.width && sample.rows[at - 1].width() == sample.width) {
      break;
    }
    // A full row of names gives away whatever stands above it, even numbers.
    const bool full_of_names = fills && row.numbers == 0 && !like_data;
    if ((at == count || full_of_names) && is_heading(row, sample)) {
      count = at + 1;
    } else if (fills && like_data) {
      break;
    }
  }
  return count;
}

Finding judge_first_row(Rows rows, TablePurpose purpose) {
  if (rows.size() < 2 || rows[0].width() == 0) return {};
  const FirstRow first(rows, purpose);
  for (const auto rule : {quoted_names, empty_corner, named_corner, names_with_units, printed_names,
                          years, column_numbers}) {
    if (const auto finding = rule(first)) return *finding;
  }
  return {};
}

}  // namespace gridsolve::io
