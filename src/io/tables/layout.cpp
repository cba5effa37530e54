#include "io/tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/counted.hpp"
#include "io/columns.hpp"
#include "io/tables/rules.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// The most cells that padding a collection's short rows may add.
constexpr std::uint64_t max_padding_cells = std::uint64_t{1} << 28;

class Resolver {
 public:
  Resolver(std::string_view text, const TableOptions& options, Doubts& doubts)
      : options_(options),
        doubts_(doubts),
        body_(find_dialect(text, options, doubts)),
        sample_(take_sample(body_.records(), is_collection())),
        rows_(sample_.rows) {}

  Layout resolve() {
    part_headings();
    body_.text.remove_prefix(rows_[0].text.data() - body_.text.data());
    body_.first_line = rows_[0].line;
    const std::size_t width = is_collection() ? widest_row() : rows_[0].fields.size();
    if (options_.label_column) layout_.labels = find({*options_.label_column}, width)[0];
    layout_.columns = options_.columns.empty() ? data_columns(filled_columns(width))
                                               : find(options_.columns, width);
    for (std::size_t number = 0; options_.purpose == TablePurpose::series && number < width;
         ++number) {
      if (layout_.time_direction == 0)
        layout_.time_direction =
            time_direction({rows_, headers_, number, false, number == 0, options_});
    }
    body_.decimal = find_decimal_mark(body_, layout_.columns, doubts_);
    layout_.body = body_;
    if (!headers_.empty()) layout_.names = std::move(headers_[0]);
    return std::move(layout_);
  }

 private:
  [[nodiscard]] bool is_collection() const { return options_.purpose == TablePurpose::collection; }

  void tell(const Finding& finding, const std::string& what, Remedy remedy, std::size_t line = 0) {
    if (finding.certainty == Certainty::certain) return;
    const char* const form =
        finding.role == Role::data ? "read {} as data, although {}" : "skipped {}, since {}";
    doubts_.add({finding.rule, fmt::format(fmt::runtime(form), what, finding.evidence),
                 std::move(remedy), line, finding.certainty == Certainty::likely});
  }

  // Parts the top rows into titles, the header and data.
  void part_headings() {
    const Rows headings = rows_.first(count_headings(sample_, options_.purpose));
    rows_ = rows_.subspan(headings.size());
    // The header starts at the highest row that names every column. Those below may have gaps.
    std::size_t titles = headings.size();
    for (std::size_t at = titles; options_.header != false && at-- > 0;) {
      const Row& row = headings[at];
      const bool is_last = at + 1 == headings.size();
      const bool stands_apart = (is_last ? rows_[0] : headings[at + 1]).gap_above != 0;
      if (!is_last && (row.numbers > 0 || stands_apart)) break;
      if (titles == headings.size() && is_one_name_short(row) &&
          leaves_out_index(row, stands_apart)) {
        titles = at;
        break;
      }
      // A last column with a name may be empty in most rows.
      if (row.width() == sample_.width ||
          (row.width() > sample_.width &&
           (row.width() <= rows_[0].fields.size() || is_collection()))) {
        titles = at;
      } else if (row.width() > sample_.width || row.numbers > 0 || stands_apart) {
        break;
      }
    }
    for (const Row& row : headings.subspan(titles)) add_header(row);
    if (headers_.empty() ? options_.header != false : headers_[0].cell(0).empty())
      take_numbered_header();
    tell_of_titles(headings.first(titles));
    // NumPy writes the names as a comment.
    for (const char separator : {body_.separator, ',', blank_separator}) {
      Record names;
      if (headers_.empty() && RecordReader(rows_[0].comment, separator).read(names) &&
          names.filled_width() == sample_.width) {
        headers_ = {std::move(names)};
      }
    }
  }

  [[nodiscard]] bool is_one_name_short(const Row& row) const {
    return row.width() + 1 == sample_.width && row.fields.size() < rows_[0].fields.size();
  }

  // Whether a row that is one name short is a header all the same, as R and pandas print them.
  [[nodiscard]] bool leaves_out_index(const Row& row, bool stands_apart) const {
    const bool indented = is_blank(row.text[0]) && !is_blank(rows_[0].text[0]);
    const bool lone_title = stands_apart && row.width() == 1 && !row.fields[0].quoted;
    if (lone_title && !indented && rows_.size() > 1) return false;
    return indented || has_row_names() ||
           (row.words > 1 && !stands_apart && body_.separator != blank_separator);
  }

  [[nodiscard]] bool has_row_names() const {
    const ColumnProfile first = profile_column(rows_, 0);
    return first.labels || first.quoted || (rows_.size() > 1 && first.counts_from);
  }

  void add_header(const Row& row) {
    Record& header = headers_.emplace_back(row);
    // A sample that has only its date is a loss, unlike a row of units.
    const bool like_data =
        row.words <= sample_.words && std::any_of(row.text.begin(), row.text.end(), is_digit);
    if (headers_.size() > 1 || (like_data && row.numbers == 0 && !options_.header)) {
      tell({"header-rows", Role::header, like_data ? Certainty::doubtful : Certainty::likely,
            "it seems to belong to the header"},
           quote(trim(row.text)), {}, row.line);
    }
    if (headers_.size() > 1 || !is_one_name_short(row)) return;
    const bool certain = profile_column(rows_, 0).quoted || is_blank(row.text[0]);
    const bool shift = certain || options_.index.value_or(has_row_names());
    if (shift) header.fields.insert(header.fields.begin(), Field{});
    if (certain || options_.index) return;
    doubts_.warn("short-header",
                 fmt::format("the header has {} for {}, so the {} column is left without one",
                             counted(row.width(), "name"), counted(sample_.width, "cell"),
                             shift ? "first" : "last"),
                 {shift ? "if the names start there" : "if the first column names the rows",
                  "index", shift ? "no" : "yes"},
                 row.line);
  }

  void take_numbered_header() {
    const Row& first = rows_[0];
    Finding finding = judge_first_row(rows_, options_.purpose);
    if (!headers_.empty()) {
      // Below a header, only a further level of pandas' MultiIndex has no cell in the index.
      if (rows_.size() < 2 || !first.cell(0).empty() || rows_[1].cell(0).empty()) return;
      finding = {.role = Role::header};
    } else if (options_.header) {
      if (rows_.size() < 2) throw LineError(first.line, "no rows follow this header");
      finding = {.role = Role::header};
    }
    const bool header = finding.role == Role::header;
    tell(finding, quote(trim(first.text)),
         {header ? "if it is data" : "if it names the columns", "header", header ? "no" : "yes"},
         first.line);
    if (!header) return;
    rows_ = rows_.subspan(1);
    add_header(first);
  }

  void tell_of_titles(Rows titles) {
    if (titles.empty()) return;
    const Row& last = titles.back();
    const bool numbers = std::any_of(titles.begin(), titles.end(),
                                     [](const Row& row) { return row.numbers > row.words; });
    const bool misfit = headers_.empty() && options_.header != false && last.words > 1 &&
                        last.numbers == 0 && body_.separator != blank_separator;
    doubts_.add({"title",
                 fmt::format("skipped {} above the table, starting with {}{}",
                             counted(titles.size(), "line"), quote(trim(titles[0].text)),
                             misfit ? fmt::format(", since {} names do not fit rows of {}",
                                                  last.words, counted(sample_.width, "cell"))
                                    : ""),
                 numbers || misfit ? Remedy{"if that is right", "skip", std::to_string(last.line)}
                                   : Remedy{},
                 titles[0].line, !numbers && !misfit});
  }

  [[nodiscard]] std::size_t widest_row() const {
    std::size_t widest = 1;
    std::uint64_t rows = 0;
    Record record;
    for (RecordReader reader = body_.records(); reader.read(record); ++rows)
      widest = std::max(widest, record.filled_width());
    if (rows * widest > body_.text.size() + max_padding_cells) {
      throw Error(
          fmt::format("padding {} rows to the longest, of {} cells, would add more than the limit "
                      "of {} cells; split the table by length",
                      rows, widest, max_padding_cells));
    }
    return widest;
  }

  [[nodiscard]] std::vector<std::size_t> find(const std::vector<std::string>& wanted,
                                              std::size_t width) const {
    std::vector<std::vector<std::string>> names;
    for (const Record& header : headers_) {
      names.emplace_back();
      for (std::size_t column = 0; column < header.fields.size(); ++column)
        names.back().push_back(header.name(column));
    }
    try {
      return find_columns(wanted, names, width);
    } catch (const Error& error) {
      for (const Row& row : rows_.subspan(1)) {
        const auto is_wanted = [&](const Field& field) {
          return equal_ignoring_case(field.text, wanted[0]);
        };
        if (row.numbers > 0 || std::none_of(row.fields.begin(), row.fields.end(), is_wanted))
          continue;
        throw Refusal({"late-header",
                       error.what(),
                       {"if the header is this line", "skip", std::to_string(row.line - 1)},
                       row.line});
      }
      throw;
    }
  }

  // All but the columns that have neither a name nor a cell, unless those are walls or missing
  // cells.
  std::vector<std::size_t> filled_columns(std::size_t width) {
    std::vector<bool> filled(width);
    for (std::size_t number = 0; number < width; ++number) {
      filled[number] =
          is_collection() || Column{rows_, headers_, number, false, false, options_}.has_name();
    }
    auto empty = std::count(filled.begin(), filled.end(), false);
    Record record;
    for (RecordReader reader = body_.records(); empty > 0 && reader.read(record);) {
      for (std::size_t number = 0; number < std::min(width, record.fields.size()); ++number) {
        if (filled[number] || record.cell(number).empty()) continue;
        filled[number] = true;
        --empty;
      }
    }
    while (width > 1 && !filled[width - 1]) --width;
    std::vector<std::size_t> columns;
    bool told = false;
    for (std::size_t number = 0; number < width; ++number) {
      const bool wall = options_.purpose == TablePurpose::mask && !columns.empty();
      const bool gap = !filled[number] && rows_.size() > 1 && width > 1;
      if (gap && !std::exchange(told, true)) {
        doubts_.add(
            {"empty-column",
             fmt::format("column {} is empty, and is {}", number, wall ? "blocked" : "skipped"),
             {},
             0,
             wall || columns.empty()});
      }
      if ((!gap || wall) && number != layout_.labels) columns.push_back(number);
    }
    if (columns.empty()) throw Error("the table has no column besides its labels");
    return columns;
  }

  std::vector<std::size_t> data_columns(const std::vector<std::size_t>& filled) {
    if (options_.index == true && filled.size() == 1)
      throw Error("the only column cannot be an index");
    std::vector<std::size_t> columns;
    // A rule speaks once, of the first column that it finds.
    std::map<std::string_view, std::vector<std::pair<std::size_t, Finding>>> found;
    for (const std::size_t number : filled) {
      const bool is_first = number == filled[0];
      Finding finding{.role = options_.index == true && is_first ? Role::index : Role::data};
      if (!(is_first && options_.index) && (number != filled.back() || !columns.empty())) {
        finding = judge_column({rows_, headers_, number, columns.empty(), is_first, options_});
      }
      if (finding.role == Role::data) columns.push_back(number);
      if (is_first && finding.role == Role::index && options_.transpose) layout_.labels = number;
      if (is_collection() && finding.rule == "words" && !layout_.labels)
        finding.certainty = Certainty::likely;
      if (finding.certainty != Certainty::certain)
        found[finding.rule].emplace_back(number, finding);
    }
    for (const auto& [rule, findings] : found) {
      const auto& [number, finding] = findings[0];
      const bool kept = finding.role == Role::data;
      const bool named = !headers_.empty() && !headers_[0].cell(number).empty();
      const std::string column = named ? quote(headers_[0].name(number)) : std::to_string(number);
      Remedy remedy{kept ? "to choose the data" : "if it is data", "columns"};
      if (number == filled[0] && rule != "index-levels")
        remedy = {kept ? "if it names the rows" : "if it is data", "index", kept ? "yes" : "no"};
      if (rule == "words")
        remedy = is_collection() && !layout_.labels
                     ? Remedy{"if it holds labels", "label-column", std::to_string(number)}
                     : Remedy{};
      tell(finding,
           "column " + column +
               (findings.size() > 1 ? fmt::format(" (and {} more)", findings.size() - 1) : ""),
           remedy);
    }
    return columns;
  }

  const TableOptions& options_;
  Doubts& doubts_;
  Dialect body_;
  const Sample sample_;
  /// The sample's rows of data, once the headings are taken off.
  Rows rows_;
  std::vector<Record> headers_;
  Layout layout_;
};

}  // namespace

Layout resolve_layout(std::string_view text, const TableOptions& options, Doubts& doubts) {
  return Resolver(text, options, doubts).resolve();
}

}  // namespace gridsolve::io
