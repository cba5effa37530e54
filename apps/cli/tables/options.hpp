#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::cli {

/// Adds --separator, --decimal, --header, --index, --skip, --transpose and --columns.
void add_table_options(Command& command, io::TableOptions& options);

/// Splits a list of columns at its commas. A name that holds one goes in double quotes.
[[nodiscard]] std::vector<std::string> parse_columns(std::string_view list);

}  // namespace gridsolve::cli
