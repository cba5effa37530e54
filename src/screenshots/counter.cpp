#include "screenshots/counter.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace gridsolve::screenshots {
namespace {

/// Where each bar lies in a digit's box: the top, then clockwise, and last the middle.
constexpr std::array<std::pair<double, double>, 7> bar_places{
    {{0.5, 0.06}, {0.88, 0.27}, {0.88, 0.73}, {0.5, 0.94}, {0.12, 0.73}, {0.12, 0.27}, {0.5, 0.5}}};
constexpr std::array<std::string_view, 10> lit_bars{"1111110", "0110000", "1101101", "1111001",
                                                    "0110011", "1011011", "1011111", "1110000",
                                                    "1111111", "1111011"};

/// Bars that are off are often dark red.
bool is_lit(Colour colour) {
  return colour.red > 165 && colour.red - std::max(colour.green, colour.blue) > 110;
}

Colour colour_of(const RgbView& picture, const Box& box) {
  Colour colour;
  sample(picture, box, 1, {&colour, 1});
  return colour;
}

/// The box around the lit pixels of an area.
std::optional<Box> lit_part(const RgbView& picture, const Box& area) {
  const int columns = static_cast<int>(area.width);
  std::vector<Colour> pixels(static_cast<std::size_t>(columns * area.height));
  if (pixels.empty()) return std::nullopt;
  sample(picture, area, columns, pixels);
  double left = area.width, right = 0, top = area.height, bottom = 0;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    if (!is_lit(pixels[at])) continue;
    const std::size_t row = at / columns;
    left = std::min<double>(left, at % columns);
    right = std::max<double>(right, at % columns + 1);
    top = std::min<double>(top, row);
    bottom = row + 1.0;
  }
  if (right == 0) return std::nullopt;
  return Box{area.left + left, area.top + top, right - left, bottom - top};
}

std::optional<int> digit_in(const RgbView& picture, const Box& box) {
  const auto spot = [&](double x, double y) {
    return colour_of(picture, box.part(x - 0.07, y - 0.035, 0.14, 0.07));
  };
  if (spot(0.5, 0.28).red > 110 || spot(0.5, 0.72).red > 110) return std::nullopt;
  std::string bars;
  for (const auto& [x, y] : bar_places) bars += is_lit(spot(x, y)) ? '1' : '0';
  const auto* const found = std::find(lit_bars.begin(), lit_bars.end(), bars);
  return found == lit_bars.end() ? std::nullopt : std::optional<int>(found - lit_bars.begin());
}

}  // namespace

std::optional<int> read_counter(const RgbView& picture, const Box& board, double pitch) {
  const double top = std::floor(std::max(board.top - 3.6 * pitch, 0.0));
  const double width = std::min(0.42 * board.width, 5 * pitch);
  const auto lit = lit_part(picture, {std::floor(board.left), top, std::floor(width),
                                      std::floor(std::max(board.top - top, 0.0))});
  if (!lit || lit->height < 0.7 * pitch) return std::nullopt;
  // The right bars are lit in every digit, but a leading 1 has no left ones, so its width tells
  // nothing.
  const bool starts_with_one = lit->width < 1.55 * lit->height;
  constexpr double digit_width = 0.85;
  const double step = lit->width / (2 + (starts_with_one ? 0.23 : digit_width));
  if (step < 0.5 * lit->height || step > 0.75 * lit->height) return std::nullopt;
  int number = 0;
  for (int place = 2; place >= 0; --place) {
    const double left = lit->left + lit->width - (place + digit_width) * step;
    const auto digit = digit_in(picture, {left, lit->top, digit_width * step, lit->height});
    if (!digit) return std::nullopt;
    number = 10 * number + *digit;
  }
  return number;
}

}  // namespace gridsolve::screenshots
