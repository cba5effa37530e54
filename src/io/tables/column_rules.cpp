#include <algorithm>

#include "io/tables/rules.hpp"
#include "io/tables/words.hpp"

namespace gridsolve::io {
namespace {

template <class Test>
bool any_name(const Column& column, Test test) {
  return std::any_of(column.headers.begin(), column.headers.end(),
                     [&](const Record& header) { return test(header.cell(column.number)); });
}

std::optional<Finding> words(const Column& column) {
  const bool named = !column.headers.empty();
  bool has_word = false;
  for (const Row& row : column.rows) {
    const CellKind kind = row.kind(column.number);
    // Only a header shows that a column of words may have gaps.
    if (is_number(kind) || (!named && kind != CellKind::text)) return std::nullopt;
    has_word =
        has_word || (kind == CellKind::text && !is_disguised_number(row.cell(column.number)));
  }
  // One word in a single row is more likely a slip than a name, unless the row is a series.
  const bool several = column.rows.size() > 1;
  if (!has_word ||
      !(column.leads ? several || named || column.options.transpose : several && named)) {
    return std::nullopt;
  }
  return Finding{"words", Role::index,
                 column.leads && named ? Certainty::certain : Certainty::likely, "it holds words"};
}

std::optional<Finding> no_name(const Column& column) {
  // pandas gives this name to an index that it reads back as data.
  const auto is_old_index = [](std::string_view name) { return name.starts_with("Unnamed: "); };
  if (!column.leads || column.headers.empty()) return std::nullopt;
  const bool old_index = any_name(column, is_old_index);
  // pandas puts the name of an index on a row of its own.
  const bool named_below = column.headers[0].cell(column.number).empty() && column.is_first &&
                           column.headers.back().filled_width() == column.number + 1;
  if (column.has_name() && !old_index && !named_below) return std::nullopt;
  const ColumnProfile profile = profile_column(column.rows, column.number);
  const bool fits = profile.whole || profile.rises || profile.quoted;
  const bool clear = fits && (column.is_first || (old_index && profile.rises));
  const bool index = column.is_first || profile.whole;
  return Finding{"no-name", index ? Role::index : Role::data,
                 clear ? Certainty::certain : Certainty::doubtful,
                 "it has no name, like the levels of an index"};
}

std::optional<Finding> quoted_numbers(const Column& column) {
  if (!column.is_first) return std::nullopt;
  const ColumnProfile profile = profile_column(column.rows, column.number);
  if (!profile.quoted) return std::nullopt;
  if (profile.counts_from == 1) return Finding{"quoted-numbers", Role::index};
  return Finding{"quoted-numbers", Role::data, Certainty::doubtful,
                 "it is in quotes, as names are"};
}

std::optional<Finding> index_name(const Column& column) {
  if (!any_name(column, names_an_index)) return std::nullopt;
  const ColumnProfile profile = profile_column(column.rows, column.number);
  if (column.is_first && profile.rises && column.rows.size() > 1) {
    return Finding{"index-name", Role::index, Certainty::likely,
                   "it rises and is named like an index"};
  }
  const bool clock = any_name(column, names_a_clock);
  const bool could_be_index = column.is_first && column.rows.size() == 1;
  if (!clock && !could_be_index && (profile.direction == 0 || column.rows.size() < 3))
    return std::nullopt;
  return Finding{"clock", Role::data, Certainty::doubtful, "it is named like an index or a clock"};
}

std::optional<Finding> row_numbers(const Column& column) {
  constexpr std::size_t least_rows_from_zero = 3;
  constexpr std::size_t least_rows_from_one = 5;
  if (!column.leads) return std::nullopt;
  const auto start = profile_column(column.rows, column.number).counts_from;
  // R writes its row numbers twice once it has read them back as data, under the name X.
  const bool repeated =
      !column.is_first && any_name(column, [](std::string_view name) { return name == "X"; });
  if (!start || column.rows.size() < (repeated     ? 1
                                      : start == 0 ? least_rows_from_zero
                                                   : least_rows_from_one)) {
    return std::nullopt;
  }
  return Finding{"clock", Role::data, Certainty::doubtful, "it counts the rows"};
}

// The inner level of a sorted MultiIndex rises, and starts again wherever the outer one changes.
std::optional<Finding> index_levels(const Column& column) {
  if (!column.leads || column.headers.empty() || column.options.purpose == TablePurpose::mask)
    return std::nullopt;
  const std::size_t inner = column.number + (column.is_first ? 1 : 0);
  std::size_t groups = 0;
  for (std::size_t start = 0, end = 0; start < column.rows.size(); start = end, ++groups) {
    const Row& first = column.rows[start];
    while (end < column.rows.size() && column.rows[end].cell(inner - 1) == first.cell(inner - 1))
      ++end;
    const ColumnProfile group = profile_column(column.rows.subspan(start, end - start), inner);
    if (!group.whole || !group.rises || first.cell(inner) != column.rows[0].cell(inner))
      return std::nullopt;
  }
  if (groups < 2 || column.rows.size() < groups + 2) return std::nullopt;
  return Finding{"index-levels", Role::data, Certainty::doubtful,
                 "it repeats like one of several levels of an index"};
}

}  // namespace

bool Column::has_name() const {
  return any_name(*this, [](std::string_view name) { return !name.empty(); });
}

Finding judge_column(const Column& column) {
  for (const auto rule : {words, no_name, quoted_numbers, index_levels, index_name, row_numbers}) {
    if (const auto finding = rule(column)) return *finding;
  }
  return {};
}

int time_direction(const Column& column) {
  const bool dated = column.rows[0].kind(column.number) == CellKind::text;
  const bool clock =
      any_name(column, names_a_clock) || (column.is_first && any_name(column, names_an_index));
  return dated || clock ? profile_column(column.rows, column.number).direction : 0;
}

}  // namespace gridsolve::io
