#pragma once

#include <string>

namespace gridsolve::io {

/// Stands for a zero that a board of spoilers leaves uncovered, as its start.
inline constexpr char uncovered_zero = '\x01';

/// Rewrites cells that take several bytes as one ASCII sign each: emoji and their `:names:`,
/// Discord's `||spoilers||`, and ms_toollib's numbers. Other lines stay as they are. Returns
/// whether there were spoilers, which only a board has.
bool respell_cells(std::string& text);

}  // namespace gridsolve::io
