#pragma once

#include <cstddef>
#include <vector>

#include "core/grid.hpp"
#include "io/input.hpp"
#include "io/tables/dialect.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

/// The numbers in `columns` of all of `rows`, whose decimal mark is set. Throws `LineError`.
[[nodiscard]] Grid read_table_body(const DelimitedText& rows,
                                   const std::vector<std::size_t>& columns,
                                   const TableOptions& options, Warnings& warnings);

}  // namespace gridsolve::io
