#include "io/tables/body.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <string>

#include "core/counted.hpp"
#include "io/tables/cells.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::int64_t largest_exact_double = std::int64_t{1} << 53;

bool is_row_of_totals(const Record& record) {
  const auto first = std::find_if(record.fields.begin(), record.fields.end(),
                                  [](const Field& field) { return !field.text.empty(); });
  if (first == record.fields.end()) return false;
  std::string_view label = first->text;
  if (label.ends_with(':')) label.remove_suffix(1);
  return equal_ignoring_case(label, "total") || equal_ignoring_case(label, "totals") ||
         equal_ignoring_case(label, "sum") || equal_ignoring_case(label, "grand total");
}

// A cell worth a message once the whole table is known.
struct Notable {
  std::string_view cell;
  std::size_t line = 0;

  void note(std::string_view text, const Record& record) {
    if (line == 0) *this = {text, record.line};
  }
};

class BodyReader {
 public:
  BodyReader(const DelimitedText& rows, const std::vector<std::size_t>& columns,
             const TableOptions& options)
      : text_(rows),
        columns_(columns),
        options_(options),
        needed_width_(*std::max_element(columns.begin(), columns.end()) + 1) {}

  Grid read(Warnings& warnings) {
    RecordReader reader = text_.records();
    Record record;
    while (reader.read(record)) {
      if (rows_ > 0 && is_row_of_totals(record) && is_last(reader)) {
        warnings.push_back(fmt::format("skipped the totals on line {}", record.line));
        break;
      }
      read_row(record);
    }
    mention_doubts(warnings);
    return holds_reals_ ? make_grid(std::move(reals_), rows_, columns_.size())
                        : make_grid(std::move(integers_), rows_, columns_.size());
  }

 private:
  static bool is_last(RecordReader reader) {
    Record next;
    return !reader.read(next);
  }

  void read_row(const Record& record) {
    if (rows_ == 0) take_width_from(record);
    if (first_empty_row_ == 0) first_empty_row_ = record.empty_row_above;
    check_width(record);
    for (std::size_t column = 0; column < columns_.size(); ++column) read_cell(record, column);
    ++rows_;
  }

  void take_width_from(const Record& first) {
    first_width_ = options_.columns.empty() ? std::max(needed_width_, first.filled_width())
                                            : first.fields.size();
    // Between blanks a missing cell leaves no gap, and the later ones would slip into its place.
    if (text_.separator == blank_separator) needed_width_ = first_width_;
  }

  void check_width(const Record& record) const {
    const std::size_t width = std::clamp(first_width_, record.filled_width(), record.fields.size());
    if (width >= needed_width_ && width <= first_width_) return;
    const bool may_be_decimals = text_.separator == ',' && std::max(width, first_width_) == 2;
    throw LineError(record.line,
                    fmt::format("this row has {}, but line {} has {}; {}", counted(width, "cell"),
                                text_.first_line, first_width_,
                                may_be_decimals ? "if the commas mark decimals, add --decimal comma"
                                                : "all rows must be equally long"));
  }

  void read_cell(const Record& record, std::size_t column) {
    const std::string_view cell = record.cell(columns_[column]);
    CellValue value = parse_cell(cell, *text_.decimal);
    if (value.grouped) grouped_.note(cell, record);
    if (value.kind == CellKind::integer || value.kind == CellKind::truth) {
      if (value.integer > largest_exact_double || value.integer < -largest_exact_double) {
        rounded_.note(cell, record);
      }
      if (!holds_reals_) return integers_.push_back(value.integer);
    } else if (value.kind == CellKind::huge_integer) {
      huge_.note(cell, record);
    } else {
      if (value.kind != CellKind::real) value.real = stand_in(value.kind, record, column);
      written_as_reals_ = true;
    }
    if (!holds_reals_) switch_to_reals();
    reals_.push_back(value.real);
  }

  void switch_to_reals() {
    reals_.assign(integers_.begin(), integers_.end());
    integers_ = std::vector<std::int64_t>();
    holds_reals_ = true;
  }

  // The value of a cell that holds no number, if it may have one.
  [[nodiscard]] double stand_in(CellKind kind, const Record& record, std::size_t column) const {
    const bool missing = kind == CellKind::empty || kind == CellKind::missing;
    if (missing && options_.purpose == TablePurpose::mask) {
      return std::numeric_limits<double>::quiet_NaN();
    }
    const std::string_view cell = record.cell(columns_[column]);
    throw LineError(record.line,
                    fmt::format("row {}, column {} is {}{}", rows_, column,
                                cell.empty() ? "empty" : quote(cell), advice(kind, cell, column)));
  }

  [[nodiscard]] std::string_view advice(CellKind kind, std::string_view cell,
                                        std::size_t column) const {
    if (kind == CellKind::out_of_range) return ", which is too large; scale the values down";
    if (kind == CellKind::empty && rows_ == 0 && columns_[column] == 0 && columns_.size() > 1) {
      return "; give it a number, or add --header yes if this line names the columns";
    }
    if (kind != CellKind::text) {
      return options_.purpose == TablePurpose::series
                 ? "; give it a number, or remove the sample"
                 : "; give it a number, or the losing infinity (inf or -inf) for a wall";
    }
    if (is_number(kind_of_cell(cell))) {
      return ", whose decimal mark differs from the others; use one mark throughout";
    }
    if (rows_ > 0) return ", which is not a number";
    return ", which is not a number; if it is a name, add --header yes, --index yes or --columns";
  }

  void mention_doubts(Warnings& warnings) const {
    if (huge_.line != 0 && !written_as_reals_) {
      throw LineError(huge_.line, fmt::format("{} does not fit in 64 bits; end it in .0 to use "
                                              "floating point, which rounds",
                                              quote(huge_.cell)));
    }
    if (rounded_.line != 0 && holds_reals_) {
      warnings.push_back(fmt::format("not all cells are integers, so {} on line {} may be rounded",
                                     quote(rounded_.cell), rounded_.line));
    }
    if (grouped_.line != 0 && !options_.decimal) {
      warnings.push_back(fmt::format("read {} on line {} as a number with its thousands marked",
                                     quote(grouped_.cell), grouped_.line));
    }
    if (first_empty_row_ != 0) {
      warnings.push_back(
          fmt::format("skipped rows of empty cells, such as line {}", first_empty_row_));
    }
  }

  const DelimitedText& text_;
  const std::vector<std::size_t>& columns_;
  const TableOptions& options_;
  std::size_t needed_width_;
  std::size_t first_width_ = 0;
  std::size_t rows_ = 0;
  std::vector<std::int64_t> integers_;
  std::vector<double> reals_;
  bool holds_reals_ = false;
  bool written_as_reals_ = false;
  Notable grouped_;
  Notable rounded_;
  Notable huge_;
  std::size_t first_empty_row_ = 0;
};

}  // namespace

Grid read_table_body(const DelimitedText& rows, const std::vector<std::size_t>& columns,
                     const TableOptions& options, Warnings& warnings) {
  return BodyReader(rows, columns, options).read(warnings);
}

}  // namespace gridsolve::io
