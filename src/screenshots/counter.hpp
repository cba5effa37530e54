#pragma once

#include <optional>

#include "screenshots/samples.hpp"

namespace gridsolve::screenshots {

/// The number on the classic counter: three red digits of seven bars each, above the left half of
/// the board. Other counters are easily mistaken for a clock or a score, and are not read.
[[nodiscard]] std::optional<int> read_counter(const RgbView& picture, const Box& board,
                                              double pitch);

}  // namespace gridsolve::screenshots
