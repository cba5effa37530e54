#pragma once

#include <string>
#include <string_view>

namespace gridsolve::plot {

/// Any bytes as UTF-8 that is safe to show. U+FFFD takes the place of control characters, and of
/// the marks that would reverse the text around them.
[[nodiscard]] std::string showable(std::string_view bytes);
[[nodiscard]] std::u32string showable_characters(std::string_view bytes);

[[nodiscard]] double text_width(std::string_view text, double size);

/// `text`, with an ellipsis for as much of its middle as keeps it within `width`.
[[nodiscard]] std::string shortened(std::string_view text, double size, double width);

/// A number with at most `digits` significant digits, and a true minus sign. Whole digits are kept
/// up to a billion.
[[nodiscard]] std::string number_text(double value, int digits = 4);

/// An integer in full, with a true minus sign.
template <class Integer>
[[nodiscard]] std::string whole_number_text(Integer value) {
  const std::string text = std::to_string(value);
  return text[0] == '-' ? "−" + text.substr(1) : text;
}

/// "2.5 mm", "3 cells" or "1 cell".
[[nodiscard]] std::string length_text(double length, const std::string& unit);

/// "x (mm)", or "x" if the unit is empty.
[[nodiscard]] std::string with_unit(const std::string& name, const std::string& unit);

}  // namespace gridsolve::plot
