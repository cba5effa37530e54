#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <strings.h>

#include <charconv>
#include <cmath>

#include "cli/command.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::cli {

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t value = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto result = std::from_chars(begin, end, value);
  if (result.ec != std::errc() || result.ptr != end || value < least || value > most) {
    throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
  }
  return value;
}

double parse_number(std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto result =
      fast_float::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) {
    throw Error(fmt::format("'{}' is not a number, such as 2 or 0.5", text));
  }
  return value;
}

std::size_t parse_choice(std::string_view text, const std::vector<std::string>& names) {
  const std::string wanted(text);
  std::string listed;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (strcasecmp(wanted.c_str(), names[index].c_str()) == 0) return index;
    listed += (index == 0 ? "" : ", ") + names[index];
  }
  throw Error(fmt::format("'{}' is not one of: {}", text, listed));
}

void refuse_if(bool conflict, std::string_view message) {
  if (conflict) throw Error(std::string(message));
}

}  // namespace gridsolve::cli
