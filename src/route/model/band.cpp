#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "gridsolve/route.hpp"

namespace gridsolve {

Band::Band(std::string_view text) {
  const bool percent = !text.empty() && text.back() == '%';
  if (percent) text = text.substr(0, text.find_last_not_of(' ', text.size() - 2) + 1);
  const std::size_t point = std::min(text.find_first_of(percent ? ".," : ""), text.size());
  const std::string_view whole = text.substr(0, point);
  const std::string decimals(text.substr(std::min(point + 1, text.size())));
  const std::string digits = std::string(whole) + decimals;
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    throw Error("a band is a whole number of cells from 0 up, or a percentage such as 7%");
  }
  for (const char digit : whole) {
    cells_ = std::min<std::uint64_t>(std::uint64_t{10} * cells_ + (digit - '0'), max_route_side);
  }
  if (percent && cells_ >= 100) cells_ = max_route_side;
  if (percent && cells_ < 100) share_ = fmt::format("{:02}{}", cells_, decimals);
}

std::size_t Band::cells(std::size_t longer_side) const {
  if (share_.empty()) return std::min(cells_, longer_side);
  // Long multiplication, from the last digit. In doubles, 7% of 100 would be a little over 7.
  std::uint64_t product = 0;
  for (auto digit = share_.rbegin(); digit != share_.rend(); ++digit) {
    product = (product + static_cast<std::uint64_t>(*digit - '0') * longer_side + 9) / 10;
  }
  return static_cast<std::size_t>(product);
}

}  // namespace gridsolve
