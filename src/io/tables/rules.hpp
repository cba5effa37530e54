#pragma once

#include <string>

#include "io/tables/profile.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

enum class Role { data, header, index };

/// What is certain is done in silence, what is likely gets a note, and the rest a warning.
enum class Certainty { certain, likely, doubtful };

/// What a rule makes of a row or a column.
struct Finding {
  /// The rule's name, which is the kind of its doubt.
  std::string_view rule = {};
  Role role = Role::data;
  Certainty certainty = Certainty::certain;
  /// Why, as a clause about the row or column: "it counts the rows".
  std::string_view evidence = {};
};

/// How many rows at the top are titles or names. A row of data with a slip in it is not among them.
[[nodiscard]] std::size_t count_headings(const Sample& sample, TablePurpose purpose);

/// Whether the first of `rows` names the columns although it holds numbers.
[[nodiscard]] Finding judge_first_row(Rows rows, TablePurpose purpose);

/// A column, as the rules see it.
struct Column {
  Rows rows;
  std::span<const Record> headers;
  std::size_t number = 0;
  /// Whether it comes before all the data, and whether before every other column too.
  bool leads = false;
  bool is_first = false;
  const TableOptions& options;

  [[nodiscard]] bool has_name() const;
};

[[nodiscard]] Finding judge_column(const Column& column);

/// The direction of a column that holds a table's dates or times, and 0 for any other.
[[nodiscard]] int time_direction(const Column& column);

}  // namespace gridsolve::io
