#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/tables/table.hpp"

// The part of a table or an array that the user asks for.
namespace gridsolve::io {

/// The numbers of the `wanted` columns among `width`. Each is a name from one of the header's rows,
/// or else a number from 0. Time is linear in all the names. Throws `Error`.
[[nodiscard]] std::vector<std::size_t> find_columns(
    const std::vector<std::string>& wanted, const std::vector<std::vector<std::string>>& header,
    std::size_t width);

/// The `wanted` columns of `table`, or all if none are.
[[nodiscard]] Table select_columns(Table table, const std::vector<std::string>& wanted);

[[nodiscard]] Grid transposed(const Grid& grid);

/// What was read, such as "4 rows x 2 columns ('x', 'y')".
[[nodiscard]] std::string describe(const Table& table);

}  // namespace gridsolve::io
