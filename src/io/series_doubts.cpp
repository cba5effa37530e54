#include "io/series_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/counted.hpp"
#include "core/elements.hpp"
#include "core/rounding.hpp"
#include "io/columns.hpp"
#include "io/tables/words.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

std::string column_title(const Table& series, std::size_t column) {
  if (!series.column_names.empty()) return "column " + quote(series.column_names[column]);
  return fmt::format("column {}",
                     series.column_numbers.empty() ? column : series.column_numbers[column]);
}

// Costs are doubles, in which two different integers past 2^53 may be equal.
template <class Integer>
void refuse_rounding(const Table& series, const char* which) {
  const GridView& view = series.grid.view;
  for (std::size_t row = 0; row < view.rows; ++row) {
    for (std::size_t column = 0; column < view.columns; ++column) {
      const Integer value = element_at<Integer>(view, row, column);
      if (!doubles_round(value)) continue;
      throw Refusal({"rounded",
                     fmt::format("{} of the {} series holds {}, which floating point would round; "
                                 "subtract an offset from both series",
                                 column_title(series, column), which, value),
                     view.columns > 1 ? Remedy{"or if it is a clock", "columns"} : Remedy{}});
    }
  }
}

// Whether a column keeps going one way. A clock may repeat a stamp, and now and then step back.
bool runs_one_way(const GridView& view, std::size_t column) {
  constexpr std::size_t most_steps = 64;
  constexpr std::size_t steps_per_slip = 20;
  const std::size_t steps = std::min(view.rows - 1, most_steps);
  std::size_t ups = 0;
  std::size_t downs = 0;
  double last = element_as_double(view, 0, column);
  for (std::size_t step = 1; step <= steps && std::min(ups, downs) * steps_per_slip <= steps;
       ++step) {
    const double value =
        element_as_double(view, std::uint64_t{view.rows - 1} * step / steps, column);
    if (value != last) ++(value > last ? ups : downs);
    last = value;
  }
  return ups + downs > 0 && std::min(ups, downs) * steps_per_slip <= std::max(ups, downs);
}

bool is_clock(const Table& a, const Table& b, std::size_t column) {
  constexpr std::size_t telling_samples = 4;
  const GridView& first = a.grid.view;
  const GridView& second = b.grid.view;
  if (!a.column_names.empty() && names_a_clock(a.column_names[column])) return true;
  if (!runs_one_way(first, column) || !runs_one_way(second, column)) return false;
  if (std::min(first.rows, second.rows) >= telling_samples) return true;
  // A few samples often run one way by chance, but seldom far from those of the other series.
  const auto start = [&](const GridView& view) { return element_as_double(view, 0, column); };
  const auto span = [&](const GridView& view) {
    return std::abs(element_as_double(view, view.rows - 1, column) - start(view));
  };
  return std::abs(start(first) - start(second)) > 2 * (span(first) + span(second));
}

void doubt_clocks(const Table& a, const Table& b, Doubts& doubts) {
  for (std::size_t column = 0; column < a.grid.view.columns; ++column) {
    if (!is_clock(a, b, column)) continue;
    return doubts.warn("clock",
                       column_title(a, column) +
                           " looks like a clock, in name or because it only rises or falls in both "
                           "series, and yet it counts as a feature",
                       {"to choose the features", "columns"});
  }
}

void doubt_names(const Table& a, const Table& b, Doubts& doubts) {
  if (a.column_names == b.column_names) return;
  std::unordered_map<std::string, std::size_t> places;
  for (const std::string& name : a.column_names) places.emplace(lower_case(name), places.size());
  std::size_t shared = 0;
  const std::string* moved = nullptr;
  for (std::size_t column = 0; column < b.column_names.size(); ++column) {
    const std::string& name = b.column_names[column];
    if (!places.contains(lower_case(name))) continue;
    ++shared;
    if (!equal_ignoring_case(name, a.column_names[column])) moved = &name;
  }
  if (moved == nullptr) return;
  const Remedy remedy{"to put them in one order", "columns"};
  if (shared == b.column_names.size())
    throw Refusal({"order", "the same columns come in different orders", remedy});
  doubts.warn(
      "order",
      fmt::format("columns are paired by place, but {} has another in each series", quote(*moved)),
      remedy);
}

}  // namespace

void doubt_series(const Table& a, const Table& b, const SeriesUse& use, Doubts& doubts) {
  const GridView& first = a.grid.view;
  const GridView& second = b.grid.view;
  if (first.rows == 0 || second.rows == 0) return;
  const Remedy transpose{"if the samples lie along the rows", "transpose"};
  const auto is_wide = [&](const GridView& view) {
    constexpr std::size_t many = 8;
    return !use.transposed && view.columns >= (view.rows == 1 ? 2 : std::max(many, 2 * view.rows));
  };
  const bool lies_in_rows = first.rows == second.rows && (is_wide(first) || is_wide(second));
  if (first.columns != second.columns) {
    throw Refusal(
        {"features",
         fmt::format(
             "the series differ in their number of features: the first has {}, and the second {}",
             describe(a), describe(b)),
         lies_in_rows ? transpose : Remedy{"to choose the features", "columns"}});
  }
  for (const auto& [series, which] : {std::pair(&a, "first"), std::pair(&b, "second")}) {
    if (series->grid.view.type == ElementType::int64) refuse_rounding<std::int64_t>(*series, which);
    if (series->grid.view.type == ElementType::uint64)
      refuse_rounding<std::uint64_t>(*series, which);
  }
  if (!use.columns_chosen) doubt_names(a, b, doubts);
  if (lies_in_rows && !use.columns_chosen) {
    doubts.warn("wide",
                fmt::format("read each series as {} of {} features", counted(first.rows, "sample"),
                            first.columns),
                transpose);
  } else if (first.columns > 1 && !use.columns_chosen) {
    doubt_clocks(a, b, doubts);
  }
  if (a.time_direction != b.time_direction && std::min(a.time_direction, b.time_direction) < 0) {
    doubts.warn(
        "newest-first",
        fmt::format(
            "only the {} series runs newest first, as its dates or times fall; reverse its rows",
            a.time_direction < 0 ? "first" : "second"));
  }
  if (use.open_ended && first.rows > second.rows) {
    doubts.warn("long-query",
                fmt::format("open ends seek the first series within the second, but it is the "
                            "longer ({} samples against {}); if the second is the query, swap them",
                            first.rows, second.rows));
  }
}

}  // namespace gridsolve::io
