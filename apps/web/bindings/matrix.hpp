#pragma once

#include "call.hpp"
#include "core/grid.hpp"

// Matrices cross to the page as their values, row after row, and a shape that describes them.
namespace gridsolve::web {

[[nodiscard]] Reply matrix_reply(const GridView& matrix);

[[nodiscard]] GridView attached_matrix(const Request& request, std::size_t index);

/// A copy with `edits` made: pairs of a cell's number and its value, where null means `wall`.
/// Integers stay integers if they can. Throws `Error` if they cannot and their sums would round.
[[nodiscard]] Grid edited_matrix(const GridView& matrix, const Json& edits, double wall);

}  // namespace gridsolve::web
