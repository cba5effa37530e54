#pragma once

#include <string>
#include <string_view>

namespace gridsolve {

/// "1 row", "2 rows".
template <class Count>
[[nodiscard]] std::string counted(Count count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace gridsolve
