#include "plot/text.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <cmath>
#include <iterator>

#include "io/text/encoding.hpp"
#include "plot/output/font.hpp"

namespace gridsolve::plot {
namespace {

bool is_unsafe(char32_t code) {
  const auto among = [code](char32_t first, char32_t last) {
    return first <= code && code <= last;
  };
  const bool is_control = among(0, 0x1F) || among(0x7F, 0x9F);
  const bool breaks_or_reorders = among(0x2028, 0x202E) || among(0x2066, 0x2069);
  const bool is_illegal_in_xml = among(0xFFFE, 0xFFFF);
  return is_control || breaks_or_reorders || is_illegal_in_xml;
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  utf8::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
  return text;
}

}  // namespace

std::u32string showable_characters(std::string_view bytes) {
  const std::string valid = io::as_utf8(bytes);
  std::u32string characters;
  utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
  std::replace_if(characters.begin(), characters.end(), is_unsafe, U'\uFFFD');
  return characters;
}

std::string showable(std::string_view bytes) {
  return encoded(showable_characters(bytes));
}

double text_width(std::string_view text, double size) {
  double width = 0;
  for (const char32_t character : showable_characters(text)) width += advance(character);
  return width * size;
}

std::string shortened(std::string_view text, double size, double width) {
  const std::u32string whole = showable_characters(text);
  if (text_width(text, size) <= width) return encoded(whole);
  double room = width / size - advance(U'…');
  std::size_t kept = 0;
  for (; kept < whole.size() / 2; ++kept) {
    room -= advance(whole[kept]) + advance(whole[whole.size() - 1 - kept]);
    if (room < 0) break;
  }
  return encoded(whole.substr(0, kept) + U'…' + whole.substr(whole.size() - kept));
}

std::string number_text(double value, int digits) {
  const double size = std::abs(value);
  const bool is_whole = size >= std::pow(10, digits) - 0.5 && size < 1e9;
  const std::string text =
      is_whole ? fmt::format("{:.0f}", size) : fmt::format("{:.{}g}", size, digits);
  return value < 0 ? "−" + text : text;
}

std::string length_text(double length, const std::string& unit) {
  const bool is_singular = length == 1 && (unit == "cells" || unit == "units");
  return number_text(length) + ' ' + unit.substr(0, unit.size() - (is_singular ? 1 : 0));
}

std::string with_unit(const std::string& name, const std::string& unit) {
  return unit.empty() ? name : name + " (" + unit + ')';
}

}  // namespace gridsolve::plot
