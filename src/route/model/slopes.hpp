#pragma once

#include <optional>

#include "route/model/problem.hpp"

namespace gridsolve::route {

/// More columns than any matrix has.
inline constexpr std::int64_t any_columns = std::int64_t{1} << 40;

/// The numbers of columns that the slopes of the steps allow on the way down `rows` rows. An `open`
/// end may leave any number more unused.
[[nodiscard]] Range columns_crossed(const Rules& rules, std::int64_t rows, bool open);

/// The same problem in a window without the cells that are too far to the side for the start or for
/// the end. Nothing if that would not save time.
[[nodiscard]] std::optional<Problem> narrowed_to_slopes(const Problem& problem);

}  // namespace gridsolve::route
