#include "io/mines/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "io/text/lines.hpp"

namespace gridsolve::io {

std::vector<std::string_view> cut_names(mines::Cut cut) {
  std::vector<std::string_view> names;
  for (const auto& [name, side] : side_names) {
    if (cut.*side) names.push_back(name);
  }
  return names;
}

mines::Cut parse_cut(std::string_view text) {
  mines::Cut cut;
  while (!text.empty()) {
    const std::string_view typed = text.substr(0, text.find_first_of(", "));
    text.remove_prefix(std::min(typed.size() + 1, text.size()));
    const std::string word = lower_case(typed);
    bool is_known = word.empty() || word == "none";
    for (const auto& [name, side] : side_names) {
      if (word == name || word == "all") is_known = cut.*side = true;
    }
    if (!is_known)
      throw Error(fmt::format("'{}' is no side; give top, right, bottom, left or all", typed));
  }
  return cut;
}

}  // namespace gridsolve::io
