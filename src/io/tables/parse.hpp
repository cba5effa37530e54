#pragma once

#include "io/tables/layout.hpp"

namespace gridsolve::io {

/// The numbers that `layout` describes. A cell or a row that does not fit is an error.
[[nodiscard]] Table parse_table(const Layout& layout, const TableOptions& options, Doubts& doubts);

}  // namespace gridsolve::io
