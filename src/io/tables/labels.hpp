#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "io/input.hpp"
#include "io/tables/records.hpp"

namespace gridsolve::io {

// Signs that a row or a column names the others, and holds no data.

/// Whether text is a number with something stuck to it, such as 5 kg or $5, and so not a label.
[[nodiscard]] bool is_disguised_number(std::string_view text);

/// Whether a column's name is one that indexes have, such as "id" or "time (s)".
[[nodiscard]] bool is_index_name(std::string_view name);

/// Whether a column holds words in all of `rows`.
[[nodiscard]] bool holds_labels(const std::vector<Record>& rows, std::size_t column);

/// Whether a column counts up by one from `start`.
[[nodiscard]] bool counts_up(const std::vector<Record>& rows, std::size_t column, int start);

/// Whether a column holds numbers, each larger than the one before.
[[nodiscard]] bool rises(const std::vector<Record>& rows, std::size_t column);

/// Whether the first row is a header although it holds numbers, as pandas writes for columns that
/// have no names. Warns where it may be one.
[[nodiscard]] bool starts_with_numbered_header(const std::vector<Record>& rows, Warnings& warnings);

}  // namespace gridsolve::io
