#pragma once

#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// Throws `Error` unless the size, the tiles and the mine count are well formed. Whether some
/// layout fits is another matter.
void check_position(const Position& position);

/// Throws `Error` unless a density lies strictly between 0 and 1.
void check_density(double density);

}  // namespace gridsolve::mines
