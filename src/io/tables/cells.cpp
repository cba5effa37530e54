#include "io/tables/cells.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "io/tables/words.hpp"
#include "io/text/encoding.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view typographic_minus = "\xE2\x88\x92";
constexpr std::size_t group_size = 3;

// from_chars also takes "nan" and "inf", in any case.
std::optional<CellValue> parse_plain_number(std::string_view text, char decimal) {
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  CellValue value;
  const auto as_integer = std::from_chars(begin, end, value.integer);
  if (as_integer.ptr == end && as_integer.ec == std::errc{}) {
    value.kind = CellKind::integer;
    value.real = static_cast<double>(value.integer);
    return value;
  }
  if (text.ends_with(',')) return std::nullopt;
  const fast_float::parse_options notation(fast_float::chars_format::general, decimal);
  if (fast_float::from_chars_advanced(begin, end, value.real, notation).ptr != end) {
    return std::nullopt;
  }
  if (std::isnan(value.real)) {
    value.kind = CellKind::missing;
  } else if (std::isinf(value.real) && is_digit(text.back())) {
    value.kind = CellKind::out_of_range;
  } else {
    value.kind = as_integer.ptr == end ? CellKind::huge_integer : CellKind::real;
  }
  return value;
}

std::size_t leading_digits(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
}

std::size_t group_mark_length(std::string_view text, char decimal) {
  // Besides the other mark: spaces of three kinds, and the Swiss apostrophes.
  for (const std::string_view mark :
       {decimal == '.' ? "," : ".", " ", "\xC2\xA0", "\xE2\x80\xAF", "'", "\xE2\x80\x99"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

// Takes a sign of currency or percent off either end, and returns its number.
std::uint8_t take_unit(std::string_view& text) {
  for (std::size_t unit = 0; unit < unit_signs.size(); ++unit) {
    const std::string_view sign = unit_signs[unit];
    if (!text.starts_with(sign) && !text.ends_with(sign)) continue;
    text = trim(text.substr(text.starts_with(sign) ? sign.size() : 0, text.size() - sign.size()));
    return static_cast<std::uint8_t>(unit + 1);
  }
  return 0;
}

// Takes +1, a typographic minus, a unit, and marks between groups of three digits.
std::optional<CellValue> parse_dressed_number(std::string_view text, char decimal) {
  std::string plain;
  if (text.starts_with('-') || text.starts_with(typographic_minus)) {
    plain = "-";
    text.remove_prefix(text[0] == '-' ? 1 : typographic_minus.size());
  } else if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  const std::uint8_t unit = take_unit(text);
  if (text.starts_with('-') && plain.empty() && unit != 0) {
    plain = "-";
    text.remove_prefix(1);
  }
  if (text.empty() || text[0] == '-') return std::nullopt;

  bool grouped = false;
  std::size_t digits = leading_digits(text);
  if (digits >= 1 && digits <= group_size && text[0] != '0') {
    while (const std::size_t mark = group_mark_length(text.substr(digits), decimal)) {
      plain += text.substr(0, digits);
      text.remove_prefix(digits + mark);
      digits = leading_digits(text);
      if (digits != group_size) return std::nullopt;
      grouped = true;
    }
  }
  auto value = parse_plain_number(plain += text, decimal);
  if (value) *value = {value->kind, grouped, unit, value->integer, value->real};
  return value;
}

// East Asian keyboards type U+FF01 to U+FF5E for the characters '!' to '~'.
std::optional<CellValue> parse_full_width_number(std::string_view text, char decimal) {
  constexpr char32_t offset = 0xFF01 - '!';
  std::string narrow;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (point.value < offset + '!' || point.value > offset + '~') return std::nullopt;
    narrow += static_cast<char>(point.value - offset);
    text.remove_prefix(point.length);
  }
  return parse_dressed_number(narrow, decimal);
}

}  // namespace

CellValue parse_cell(std::string_view text, char decimal) {
  if (text.empty()) return {};
  if (const auto number = parse_plain_number(text, decimal)) return *number;
  if (const auto number = parse_dressed_number(text, decimal)) return *number;
  if (is_one_of(text, true_words)) return {.kind = CellKind::truth, .integer = 1, .real = 1};
  if (is_one_of(text, false_words)) return {CellKind::truth};
  if (const auto number = parse_full_width_number(text, decimal)) return *number;
  const bool missing =
      is_one_of(text, missing_words) || starts_with_error_value(text) ||
      (is_digit(text.back()) && is_one_of(text.substr(0, text.find(':')), error_words));
  return {missing ? CellKind::missing : CellKind::text};
}

CellValue parse_cell(std::string_view text) {
  const CellValue value = parse_cell(text, '.');
  return value.kind == CellKind::text ? parse_cell(text, ',') : value;
}

bool starts_with_error_value(std::string_view text) {
  if (!text.starts_with('#')) return false;
  if (text.starts_with("#N/A") || text.starts_with("#NV")) return true;
  // The others are capitals up to a mark in every language: #DIV/0!, #NAME?, #WERT!.
  const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
  return end > 1 && end < text.size() && (text[end] == '!' || text[end] == '?');
}

}  // namespace gridsolve::io
