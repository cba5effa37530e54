#include "io/route/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "io/text/lines.hpp"
#include "io/text/quote.hpp"
#include "route/model/metrics.hpp"
#include "route/model/rules.hpp"

namespace gridsolve::io {
namespace {

/// Hyphens and underscores count as the same.
bool spells(std::string_view word, std::string_view name) {
  const auto hyphenated = [](std::string_view text) {
    std::string copy(text);
    std::replace(copy.begin(), copy.end(), '_', '-');
    return copy;
  };
  return word.size() == name.size() &&
         (word == name || equal_ignoring_case(hyphenated(word), hyphenated(name)));
}

template <class Value, class Names>
Value parse_route_word(const Names& names, std::string_view what, std::string_view word) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (spells(word, names[index])) return static_cast<Value>(index);
  }
  std::string known;
  for (const std::string_view name : names) {
    known.append(known.empty() ? "" : name == names.back() ? " or " : ", ").append(name);
  }
  throw Error(fmt::format("{} is not a {}; use {}", quote(word), what, known));
}

}  // namespace

std::vector<std::string_view> route_mode_names() {
  return {route::mode_names.begin(), route::mode_names.end()};
}

RouteMode parse_route_mode(std::string_view name) {
  return parse_route_word<RouteMode>(route::mode_names, "mode", name);
}

Metric parse_metric(std::string_view name) {
  return parse_route_word<Metric>(route::metric_names, "metric", name);
}

std::vector<Origin> parse_ties(std::string_view list) {
  std::vector<Origin> ties;
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find_first_of(", "));
    if (spells(word, "up-left")) {
      ties.push_back(Origin::diagonal);
    } else if (!word.empty()) {
      ties.push_back(parse_route_word<Origin>(route::origin_names, "direction for ties", word));
    }
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
  return ties;
}

RouteGoal check_route_options(const RouteOptions& options, bool for_series) {
  const route::Rules rules =
      route::make_rules(options, for_series ? route::Source::series : route::Source::matrix);
  return {rules.sign > 0, rules.whole_weights, rules.heaviest_weight};
}

}  // namespace gridsolve::io
