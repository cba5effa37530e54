#include "io/route/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "io/tables/cells.hpp"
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

Jump parse_jump(std::string_view word) {
  std::vector<CellValue> numbers;
  for (std::size_t begin = 0; begin <= word.size();) {
    const std::size_t end = std::min(word.find(',', begin), word.size());
    numbers.push_back(parse_cell(word.substr(begin, end - begin), '.'));
    begin = end + 1;
  }
  const auto is_whole = [&](std::size_t i) { return numbers[i].kind == CellKind::integer; };
  const auto is_real = [&](std::size_t i) {
    return is_whole(i) || numbers[i].kind == CellKind::real;
  };
  const auto real = [&](std::size_t i) {
    return is_whole(i) ? static_cast<double>(numbers[i].integer) : numbers[i].real;
  };
  const bool priced = numbers.size() == 4 && is_real(2) && is_real(3);
  if ((numbers.size() != 2 && !priced) || !is_whole(0) || !is_whole(1)) {
    throw Error(
        fmt::format("{} is not a step; write rows,columns or rows,columns,weight,penalty, with "
                    "spaces only between steps",
                    quote(word)));
  }
  return {numbers[0].integer, numbers[1].integer, priced ? real(2) : 1, priced ? real(3) : 0};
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

RouteSteps parse_steps(std::string_view text) {
  text = trim(text);
  if (text.empty() || (!is_digit(text[0]) && text.find(',') == std::string_view::npos)) {
    return parse_route_word<StepPattern>(route::pattern_names, "step pattern", text);
  }
  std::vector<Jump> jumps;
  for (auto word = take_word(text); !word.empty(); word = take_word(text))
    jumps.push_back(parse_jump(word));
  return jumps;
}

RouteWindow parse_window(std::string_view text) {
  if (spells(text, "itakura")) return ItakuraWindow{};
  constexpr std::string_view slanted = "slanted:";
  if (spells(text.substr(0, slanted.size()), slanted)) {
    const CellValue width = parse_cell(trim(text.substr(slanted.size())), '.');
    if (width.kind == CellKind::integer && width.integer >= 0) {
      return SlantedWindow{
          static_cast<std::size_t>(std::min<std::int64_t>(width.integer, max_route_side))};
    }
  }
  throw Error(fmt::format(
      "{} is not a window; use itakura, or slanted with a width in cells, as in slanted:20",
      quote(text)));
}

RouteGoal check_route_options(const RouteOptions& options, bool for_series) {
  const route::Rules rules =
      route::make_rules(options, for_series ? route::Source::series : route::Source::matrix);
  return {rules.sign > 0, rules.whole_weights && !options.normalize, rules.heaviest_weight,
          rules.largest_penalty};
}

}  // namespace gridsolve::io
