#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "io/text/lines.hpp"

// The words that the reader knows. Letter case never matters.
namespace gridsolve::io {

inline constexpr auto true_words =
    std::to_array<std::string_view>({"true", "wahr", "vrai", "verdadero", "vero", "waar"});
inline constexpr auto false_words =
    std::to_array<std::string_view>({"false", "falsch", "faux", "falso", "onwaar"});
inline constexpr auto missing_words =
    std::to_array<std::string_view>({"na", "n/a", "<na>", "null", "none", "missing"});
/// LibreOffice puts a number after these.
inline constexpr auto error_words = std::to_array<std::string_view>({"err", "fehler"});
inline constexpr auto total_words =
    std::to_array<std::string_view>({"total", "totals", "grand total", "sum", "summe"});
inline constexpr auto clock_words =
    std::to_array<std::string_view>({"date", "datetime", "datum", "time", "timestamp", "zeit"});
inline constexpr auto month_words = std::to_array<std::string_view>(
    {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
/// Names that indexes have, but that data may have too.
inline constexpr auto index_words =
    std::to_array<std::string_view>({"#", "frame", "id", "idx", "index", "label", "name", "row",
                                     "sample", "seconds", "step", "t", "year"});
/// What may stand before or after a number: percent, then dollar, euro, pound, yen and rupee, and
/// the euro and the pound of older spreadsheets.
inline constexpr std::array<std::string_view, 8> unit_signs = {
    "%", "$", "\xE2\x82\xAC", "\xC2\xA3", "\xC2\xA5", "\xE2\x82\xB9", "\x80", "\xA3"};
inline constexpr int percent_unit = 1;

template <class Words>
[[nodiscard]] bool is_one_of(std::string_view text, const Words& words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return word.size() == text.size() && equal_ignoring_case(text, word);
  });
}

/// What a name such as "time (s)" is about. One of many, such as "t_1", is about nothing.
[[nodiscard]] inline std::string_view stem_of(std::string_view name) {
  return name.empty() || is_digit(name.back()) ? "" : name.substr(0, name.find_first_of(" _([/"));
}

[[nodiscard]] inline bool names_a_clock(std::string_view name) {
  return is_one_of(stem_of(name), clock_words);
}

[[nodiscard]] inline bool names_an_index(std::string_view name) {
  return names_a_clock(name) || is_one_of(stem_of(name), index_words);
}

}  // namespace gridsolve::io
