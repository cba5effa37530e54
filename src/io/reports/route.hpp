#pragma once

#include <string>

#include "gridsolve/route.hpp"

namespace gridsolve::io {

// A route can have millions of cells, so these write text directly.

/// {"total":12,"cells":[[0,0],[0,1]]}, without a newline.
[[nodiscard]] std::string route_json(const Route& route);

/// The contest's answer: "0,0 0,1", and a newline.
[[nodiscard]] std::string route_contest_answer(const Route& route);

/// Labelled lines, in which the middle of a long route is left out.
[[nodiscard]] std::string route_summary(const Route& route);

/// "row,column".
[[nodiscard]] std::string cell_text(Cell cell);

}  // namespace gridsolve::io
