#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gridsolve/mines/generate.hpp"

namespace gridsolve::mines {

/// Board `number` of the series that checked `options` name. Throws `NoAnswer` once its budget is
/// spent. `keep_going` is asked many times a second; if it says no, there is no board.
[[nodiscard]] std::optional<Board> search_board(const GenerateOptions& options,
                                                std::uint64_t number,
                                                const std::function<bool()>& keep_going);

}  // namespace gridsolve::mines
