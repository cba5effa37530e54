#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "gridsolve/route.hpp"

namespace gridsolve::io {

using TextSink = std::function<void(std::string_view)>;

// A route can have millions of cells, so these write text directly.

/// {"total":12,"cells":[[0,0],[0,1]]}, without a newline.
[[nodiscard]] std::string route_json(const Route& route);

/// The contest's answer: "0,0 0,1", and a newline, in pieces.
void write_route_cells(const Route& route, const TextSink& sink);

/// Labelled lines, in which the middle of a long route is left out.
[[nodiscard]] std::string route_summary(const Route& route);

/// "row,column".
[[nodiscard]] std::string cell_text(Cell cell);

}  // namespace gridsolve::io
