#include "route/model/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace gridsolve {
namespace {

// Each list is in the order of its enumeration.
using Names = std::array<std::string_view, 4>;
constexpr Names mode_names{"manhattan", "dtw", "monotonic", "seam"};
constexpr Names metric_names{"euclidean", "sqeuclidean", "cityblock", "cosine"};
constexpr Names origin_names{"up", "left", "diagonal", "up-right"};

/// Lower case, with hyphens for underscores and a question mark for what cannot be printed.
std::string plain_spelling(std::string_view word) {
  std::string plain(word);
  for (char& letter : plain) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::iscntrl(byte) != 0) {
      letter = '?';
    } else {
      letter = letter == '_' ? '-' : static_cast<char>(std::tolower(byte));
    }
  }
  return plain;
}

template <class Value>
Value parse_name(const Names& names, std::string_view what, const std::string& word) {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found == names.end()) {
    throw Error(fmt::format("'{}' is not a {}; use {}, {}, {} or {}", word, what, names[0],
                            names[1], names[2], names[3]));
  }
  return static_cast<Value>(found - names.begin());
}

}  // namespace

RouteMode parse_route_mode(std::string_view name) {
  return parse_name<RouteMode>(mode_names, "mode", plain_spelling(name));
}

Metric parse_metric(std::string_view name) {
  return parse_name<Metric>(metric_names, "metric", plain_spelling(name));
}

std::vector<Origin> parse_ties(std::string_view list) {
  std::vector<Origin> ties;
  while (!list.empty()) {
    const std::size_t length = std::min(list.find_first_of(", "), list.size());
    const std::string word = plain_spelling(list.substr(0, length));
    if (word == "up-left") {
      ties.push_back(Origin::diagonal);
    } else if (!word.empty()) {
      ties.push_back(parse_name<Origin>(origin_names, "direction for ties", word));
    }
    list.remove_prefix(std::min(length + 1, list.size()));
  }
  return ties;
}

std::string_view route_mode_name(RouteMode mode) {
  return mode_names.at(static_cast<std::size_t>(mode));
}

std::string_view origin_name(Origin origin) {
  return origin_names.at(static_cast<std::size_t>(origin));
}

}  // namespace gridsolve
