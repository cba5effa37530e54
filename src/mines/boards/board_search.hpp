#pragma once

#include <cstdint>
#include <functional>

#include "gridsolve/mines/generate.hpp"

namespace gridsolve::mines {

/// Board `number` of the series that checked `options` name. Throws `NoAnswer` once its budget is
/// spent. `report` is called many times a second, and may throw to cancel the search.
[[nodiscard]] Board search_board(const GenerateOptions& options, std::uint64_t number,
                                 const std::function<void()>& report);

}  // namespace gridsolve::mines
