#pragma once

#include <string_view>
#include <vector>

#include "gridsolve/mines/position.hpp"
#include "io/doubts.hpp"

namespace gridsolve::io {

/// The signs that mean the same in every position.
inline constexpr std::string_view usual_signs = "Hh012345678Ff?.#";
/// Those and the signs of other programs, some of which depend on what else the grid holds.
inline constexpr std::string_view position_symbols = "Hh012345678Ff?.#mM*!xX-_";

/// Fills the tiles of a position that has its size, from a sign for each cell. `lines` has the line
/// of each row. Throws `LineError` if a sign could mean two things.
void read_signs(std::string_view signs, const std::vector<std::size_t>& lines,
                mines::Position& position, Doubts& doubts);

}  // namespace gridsolve::io
