#include "io/tables/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/counted.hpp"
#include "io/tables/profile.hpp"
#include "io/tables/words.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::int64_t largest_exact_double = std::int64_t{1} << 53;

// A cell as a spreadsheet names it, such as D3.
std::string cell_address(std::size_t column, std::size_t line) {
  constexpr std::size_t letters = 26;
  std::string address = std::to_string(line);
  for (++column; column > 0; column = (column - 1) / letters) {
    address.insert(address.begin(), static_cast<char>('A' + (column - 1) % letters));
  }
  return address;
}

// Lines such as 0110 are a mask without its sizes, and must not become one number each.
std::optional<Grid> read_rows_of_bits(const Dialect& body) {
  std::vector<std::int64_t> cells;
  std::size_t width = 0;
  Line ragged;
  Record record;
  for (RecordReader reader = body.records(); reader.read(record);) {
    const std::string_view bits = trim(record.text);
    if (width == 0) width = bits.size();
    if (width < 2 || bits.find_first_not_of("01") != std::string_view::npos) return std::nullopt;
    if (bits.size() != width && ragged.number == 0) ragged = {bits, record.line};
    for (const char bit : bits) cells.push_back(bit - '0');
  }
  if (ragged.number != 0) {
    throw LineError(ragged.number,
                    fmt::format("this row has {}, but line {} has {}",
                                counted(ragged.text.size(), "cell"), body.first_line, width));
  }
  const std::size_t rows = cells.size() / width;
  return make_grid(std::move(cells), rows, width);
}

class Parser {
 public:
  Parser(const Layout& layout, const TableOptions& options, Doubts& doubts)
      : layout_(layout),
        columns_(layout.columns),
        options_(options),
        doubts_(doubts),
        needed_width_(*std::max_element(columns_.begin(), columns_.end()) + 1),
        units_(columns_.size(), no_unit_yet) {}

  Table read() {
    Record record;
    for (RecordReader reader = layout_.body.records(); reader.read(record);) {
      if (rows_ > 0 && ends_table(record, reader)) break;
      read_row(record);
    }
    tell_of_notable_cells();
    table_.grid = holds_reals_ ? make_grid(std::move(reals_), rows_, columns_.size())
                               : make_grid(std::move(integers_), rows_, columns_.size());
    for (std::size_t at = 0; !layout_.names.fields.empty() && at < columns_.size(); ++at) {
      table_.column_names.push_back(layout_.names.name(columns_[at]));
    }
    if (columns_.size() < width_ || !options_.columns.empty()) table_.column_numbers = columns_;
    table_.time_direction = layout_.time_direction;
    return std::move(table_);
  }

 private:
  static constexpr std::uint8_t no_unit_yet = 255;

  [[nodiscard]] bool is_for(TablePurpose purpose) const { return options_.purpose == purpose; }

  // Whether `record` and all that follow it are totals, a footer, or past the end of a series.
  bool ends_table(const Record& record, RecordReader rest) {
    const std::string_view cell = record.cell(columns_[0]);
    const std::string_view label = record.cell(record.cell(0).empty() ? 1 : 0);
    if (is_for(TablePurpose::collection)) return false;
    Record next;
    if (!label.empty() && !is_digit(label.back()) &&
        is_one_of(label.substr(0, label.find(':')), total_words) && !rest.read(next)) {
      doubts_.note("totals", "skipped the totals", {}, record.line);
      return true;
    }
    if (is_for(TablePurpose::mask) ||
        (!cell.empty() && is_digit(cell.back()) && record.gap_above == 0))
      return false;
    const Row row(record);
    const auto is_prose = [&](const Record& other) {
      return other.fields.size() < width_ && parse_cell(other.cell(0)).kind == CellKind::text;
    };
    const bool footer = row.gap_above != 0 && is_prose(row);
    const bool shorter = is_for(TablePurpose::series) && !options_.columns.empty() &&
                         row.numbers > 0 &&
                         (row.fields.size() == width_ || layout_.body.separator != blank_separator);
    const auto has_data = [&](const Record& other) {
      const auto is_filled = [&](std::size_t at) {
        return parse_cell(other.cell(at)).kind > CellKind::missing;
      };
      return footer ? !is_prose(other) : std::any_of(columns_.begin(), columns_.end(), is_filled);
    };
    if (!(footer || shorter) || has_data(record)) return false;
    while (rest.read(next)) {
      if (has_data(next)) return false;
    }
    doubts_.add({"end",
                 footer ? "skipped the text below the table"
                        : fmt::format("the series ends here, after {}", counted(rows_, "sample")),
                 {},
                 record.line,
                 footer || cell.empty()});
    return true;
  }

  void read_row(const Record& record) {
    if (rows_ == 0) {
      width_ = options_.columns.empty() ? std::max(needed_width_, record.filled_width())
                                        : record.fields.size();
      // Between blanks a missing cell leaves no gap, and the later ones would slip into its place.
      if (layout_.body.separator == blank_separator) needed_width_ = width_;
    } else if (record.gap_above != 0) {
      read_gap(record);
    }
    if (is_for(TablePurpose::collection)) {
      table_.row_lines.push_back(record.line);
    } else {
      check_width(record);
    }
    for (std::size_t at = 0; at < columns_.size(); ++at) read_cell(record, at);
    if (layout_.labels) table_.labels.push_back(record.name(*layout_.labels));
    ++rows_;
  }

  void read_gap(const Record& below) {
    const std::size_t walls = is_for(TablePurpose::mask) ? below.empty_cells_above / width_ : 0;
    for (std::size_t cell = 0; cell < walls * columns_.size(); ++cell)
      add_real(std::numeric_limits<double>::quiet_NaN());
    rows_ += walls;
    if (layout_.labels) table_.labels.resize(rows_);
    // An empty line is a missing cell only where a line is a cell.
    if (below.empty_cells_above == 0 && width_ > 1) return;
    if (gaps_++ == 0) first_gap_ = below.gap_above;
    has_walls_ = has_walls_ || walls > 0;
  }

  void check_width(const Record& record) const {
    const std::size_t width = std::clamp(width_, record.filled_width(), record.fields.size());
    if (width >= needed_width_ && width <= width_) return;
    const bool may_be_decimals = layout_.body.separator == ',' && std::max(width, width_) == 2;
    refuse(record,
           fmt::format("this row has {}, but line {} has {}", counted(width, "cell"),
                       layout_.body.first_line, width_),
           may_be_decimals ? Remedy{"if the commas mark decimals", "decimal", "comma"} : Remedy{});
  }

  void read_cell(const Record& record, std::size_t at) {
    const std::string_view cell = record.cell(columns_[at]);
    const CellValue value = parse_cell(cell, *layout_.body.decimal);
    const auto note = [&](Line& first) {
      if (first.number == 0) first = {cell, record.line};
    };
    if (!is_number(value.kind) || value.kind == CellKind::out_of_range) {
      if (value.kind > CellKind::missing || is_for(TablePurpose::matrix) ||
          is_for(TablePurpose::series))
        refuse_cell(record, at, value);
      written_as_reals_ = true;
      return add_real(std::numeric_limits<double>::quiet_NaN());
    }
    if (value.unit != units_[at] && !is_for(TablePurpose::collection)) {
      if (std::exchange(units_[at], value.unit) != no_unit_yet) refuse_cell(record, at, value);
    }
    if (value.unit == percent_unit) note(percentage_);
    if (value.grouped && grouped_.number == 0 && is_open_to_doubt(cell)) note(grouped_);
    if (value.kind == CellKind::real) {
      if (std::isinf(value.real) && is_for(TablePurpose::series)) refuse_cell(record, at, value);
      written_as_reals_ = true;
    } else if (value.kind == CellKind::huge_integer) {
      note(huge_);
    } else {
      if (value.integer > largest_exact_double || value.integer < -largest_exact_double)
        note(rounded_);
      if (!holds_reals_) return integers_.push_back(value.integer);
    }
    add_real(value.real);
  }

  // Whether a number with its thousands marked could be a decimal, or two numbers.
  [[nodiscard]] bool is_open_to_doubt(std::string_view cell) const {
    if (contains(cell, ' '))
      return layout_.body.separator == '\t' && layout_.names.fields.empty() && !options_.separator;
    return !options_.decimal && contains(cell, '.') != contains(cell, ',') &&
           is_number(parse_cell(cell, '.').kind) && is_number(parse_cell(cell, ',').kind);
  }

  void add_real(double value) {
    if (!holds_reals_) {
      reals_.assign(integers_.begin(), integers_.end());
      integers_ = std::vector<std::int64_t>();
      holds_reals_ = true;
    }
    reals_.push_back(value);
  }

  [[noreturn]] void refuse(const Record& record, std::string cause, Remedy remedy = {}) const {
    if (const Row row(record); rows_ > 0 && row.numbers == 0 && row.words > 1) {
      remedy = {"if the table starts here", "skip", std::to_string(record.line - 1)};
    }
    throw Refusal({"cell", std::move(cause), std::move(remedy), record.line});
  }

  [[noreturn]] void refuse_cell(const Record& record, std::size_t at,
                                const CellValue& value) const {
    const std::size_t column = columns_[at];
    const std::string_view cell = record.cell(column);
    const std::string place = layout_.names.cell(column).empty()
                                  ? fmt::format("row {}, column {}", rows_, column)
                                  : "column " + quote(layout_.names.name(column));
    const std::string what =
        fmt::format("{} is {} (cell {})", place, cell.empty() ? "empty" : quote(cell),
                    cell_address(column, record.line));
    if (value.kind == CellKind::out_of_range)
      refuse(record, what + ", which is too large; scale the values down");
    if (is_number(value.kind) && !std::isinf(value.real))
      refuse(record,
             what + ", but the cells above it have another sign of currency or percent, or none");
    if (cell.empty() && rows_ == 0 && column == 0 && columns_.size() > 1) {
      refuse(record, what + "; give it a number",
             {"or if this line names the columns", "header", "yes"});
    }
    if (value.kind != CellKind::text) {
      refuse(record,
             what + (is_for(TablePurpose::series)
                         ? "; give it a finite number, or remove the sample"
                         : "; give it a number, or the losing infinity (inf or -inf) for a wall"));
    }
    if (is_number(parse_cell(cell).kind))
      refuse(record,
             what + ", whose decimal mark differs from the others; use one mark throughout");
    const bool may_be_header = rows_ == 0 && layout_.names.fields.empty();
    refuse(record, what + ", which is not a number",
           may_be_header ? Remedy{"if this line names the columns", "header", "yes"}
                         : Remedy{"to leave the column out", "columns"});
  }

  void tell_of_notable_cells() const {
    if (huge_.number != 0 && !written_as_reals_) {
      throw LineError(
          huge_.number,
          quote(huge_.text) +
              " does not fit in 64 bits; end it in .0 to use floating point, which rounds");
    }
    if (rounded_.number != 0 && holds_reals_) {
      doubts_.warn(
          "rounded",
          fmt::format("not all cells are integers, so {} may be rounded", quote(rounded_.text)), {},
          rounded_.number);
    }
    const bool spaced = contains(grouped_.text, ' ');
    // Among lone whole numbers, a space more likely shows a damaged row than thousands.
    if (spaced && width_ == 1 && !written_as_reals_) {
      throw Refusal({"thousands",
                     quote(grouped_.text) + " is several numbers, but other rows have one",
                     {"if its spaces mark thousands", "separator", "tab"},
                     grouped_.number});
    }
    if (grouped_.number != 0) {
      doubts_.add(
          {"thousands",
           fmt::format("read {} as a number with its thousands marked", quote(grouped_.text)),
           spaced ? Remedy{"if it is several", "separator", "space"} : Remedy{}, grouped_.number,
           !spaced});
    }
    if (percentage_.number != 0) {
      doubts_.note("percentage",
                   fmt::format("read percentages such as {} as written, not as hundredths",
                               quote(percentage_.text)),
                   {}, percentage_.number);
    }
    // A gap between every two rows is only spacing.
    if (has_walls_ || (gaps_ > 0 && (gaps_ + 1 < rows_ || gaps_ == 1))) {
      doubts_.add(
          {"gap",
           has_walls_
               ? "this row is empty, and is blocked"
               : "skipped this empty row, so the later ones move up; fill it in or remove it",
           {},
           first_gap_,
           has_walls_});
    }
  }

  const Layout& layout_;
  const std::vector<std::size_t>& columns_;
  const TableOptions& options_;
  Doubts& doubts_;
  /// A row has from `needed_width_` to `width_` cells, which is the first row's count.
  std::size_t needed_width_;
  std::size_t width_ = 0;
  std::size_t rows_ = 0;
  std::vector<std::uint8_t> units_;
  std::vector<std::int64_t> integers_;
  std::vector<double> reals_;
  bool holds_reals_ = false;
  bool written_as_reals_ = false;
  Table table_;
  /// The first cell of each kind that may be worth a message once the whole table is known.
  Line grouped_, rounded_, huge_, percentage_;
  std::size_t gaps_ = 0;
  std::size_t first_gap_ = 0;
  bool has_walls_ = false;
};

}  // namespace

Table parse_table(const Layout& layout, const TableOptions& options, Doubts& doubts) {
  if (options.purpose == TablePurpose::mask && !options.separator && options.columns.empty()) {
    if (auto bits = read_rows_of_bits(layout.body)) return {std::move(*bits)};
  }
  return Parser(layout, options, doubts).read();
}

}  // namespace gridsolve::io
