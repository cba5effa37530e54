#pragma once

#include <cstddef>
#include <vector>

#include "io/input.hpp"
#include "io/tables/dialect.hpp"
#include "io/tables/heading.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

/// The fields of each row that hold data: those that `options` names, or else all but the row
/// names and the empty columns. Never empty.
[[nodiscard]] std::vector<std::size_t> choose_columns(const DelimitedText& rows,
                                                      const TableTop& top,
                                                      const TableOptions& options,
                                                      Warnings& warnings);

}  // namespace gridsolve::io
