#include "io/tables/profile.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "io/input.hpp"
#include "io/tables/words.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

// How much is looked at to tell the layout: rows with numbers, or a few wide ones.
constexpr std::size_t sample_rows = 200;
constexpr std::size_t least_sample_rows = 6;
constexpr std::size_t sample_cells = 100'000;

// The numbers in a date or a time, with the year first. Whether the day or the month comes next
// matters little: either way, most pairs of neighbours compare rightly.
std::vector<std::uint64_t> date_parts(std::string_view text) {
  std::vector<std::uint64_t> parts;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); (at = std::find_if(at, end, is_digit)) != end;) {
    const char* const start = at;
    at = std::from_chars(at, end, parts.emplace_back()).ptr;
    if (at - start == 4 && parts.size() <= 3)
      std::rotate(parts.begin(), parts.end() - 1, parts.end());
  }
  const bool names_a_month = parts.size() == 1 && text.find_first_of(" -") != std::string::npos;
  return parts.size() > 1 || names_a_month ? parts : std::vector<std::uint64_t>();
}

}  // namespace

Row::Row(Record record) : Record(std::move(record)), kinds(filled_width()) {
  for (std::size_t column = 0; column < width(); ++column) {
    kinds[column] = parse_cell(cell(column)).kind;
    numbers += is_number(kinds[column]) ? 1 : 0;
    has_bare_number = has_bare_number || (is_number(kinds[column]) && !fields[column].quoted);
    words += kinds[column] == CellKind::text ? 1 : 0;
  }
}

Sample take_sample(RecordReader reader, bool ragged) {
  Sample sample;
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t rows = 0;
  std::size_t cells = 0;
  while (rows < sample_rows && (rows < least_sample_rows || cells < sample_cells) &&
         sample.rows.size() < max_title_lines) {
    Record record;
    if (!reader.read(record)) break;
    const Row& row = sample.rows.emplace_back(std::move(record));
    cells += row.fields.size();
    if (row.numbers == 0 && (row.words > 0 || row.width() == 0)) continue;
    ++rows;
    if (ragged ? row.width() >= sample.width
               : ++rows_of_width[row.width()] >= rows_of_width[sample.width]) {
      sample.width = row.width();
      sample.words = row.words;
    }
  }
  if (sample.rows.empty()) throw Error("the input is empty; it needs at least one number");
  if (rows == 0) {
    throw LineError(sample.rows.back().line,
                    "expected rows of numbers, but found only text, such as " +
                        quote(trim(sample.rows.back().text)));
  }
  for (const Row& row : sample.rows) {
    if (row.width() == sample.width && row.numbers > 0)
      sample.words = std::min(sample.words, row.words);
  }
  return sample;
}

ColumnProfile profile_column(Rows rows, std::size_t column) {
  ColumnProfile profile{.quoted = rows[0].has_bare_number};
  const std::string_view first = rows[0].cell(column);
  if (first == "0" || first == "1") profile.counts_from = first[0] - '0';
  bool disguised = true;
  std::size_t ups = 0;
  std::size_t downs = 0;
  std::pair<double, std::vector<std::uint64_t>> last;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::string_view cell = rows[at].cell(column);
    const CellValue value = parse_cell(cell);
    const bool is_text = value.kind == CellKind::text;
    const std::pair key(value.real, date_parts(is_text ? cell : ""));
    disguised = disguised && is_disguised_number(cell);
    profile.labels = profile.labels && is_text;
    profile.quoted = profile.quoted && rows[at].is_quoted_name(column);
    profile.whole = profile.whole && value.kind == CellKind::integer;
    profile.rises = profile.rises && is_number(value.kind) && (at == 0 || key > last);
    if (profile.counts_from && cell != std::to_string(*profile.counts_from + at))
      profile.counts_from.reset();
    if (at > 0 && key != last) ++(key > last ? ups : downs);
    last = key;
  }
  const std::size_t odds = profile.labels ? 2 : rows.size();
  profile.direction = ups > odds * downs ? 1 : downs > odds * ups ? -1 : 0;
  profile.labels = profile.labels && !disguised;
  return profile;
}

bool is_disguised_number(std::string_view text) {
  const bool row_of_r_matrix = text.ends_with(",]");
  for (const std::string_view lead : {"[", "[", "(", "-", "$", "\xE2\x82\xAC", "\xC2\xA3"}) {
    if (text.starts_with(lead)) text.remove_prefix(lead.size());
  }
  const std::size_t tail = text.find_first_not_of("0123456789.,");
  const std::string_view unit = trim(text.substr(std::min(tail, text.size())));
  const bool date =
      std::count(text.begin(), text.end(), '.') == 2 || is_one_of(unit.substr(0, 3), month_words);
  return !row_of_r_matrix && !date && !text.empty() && is_digit(text[0]) &&
         text.find_first_of("0123456789", tail) == std::string_view::npos;
}

}  // namespace gridsolve::io
