#pragma once

#include <string>

#include "gridsolve/route.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::cli {

/// Writes `b` on the time axis of the route's rows as CSV, under its column names if it has any.
void write_warped(const std::string& path, const Route& route, const io::Table& b);

}  // namespace gridsolve::cli
