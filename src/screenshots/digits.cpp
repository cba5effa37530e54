#include "screenshots/digits.hpp"

#include <algorithm>

#include "screenshots/blobs.hpp"
#include "screenshots/glyphs.hpp"

namespace gridsolve::screenshots {
namespace {

void sort_by_x(std::vector<Digit>& digits) {
  std::stable_sort(digits.begin(), digits.end(),
                   [](const Digit& a, const Digit& b) { return a.x < b.x; });
}

}  // namespace

std::vector<Digit> find_digits(const RgbView& picture) {
  std::vector<Digit> sightings;
  for (const Box& box : digit_sized_blobs(picture)) {
    const Digit digit{box.left + box.width / 2, box.top + box.height / 2, box.height};
    const GlyphChances glyph = recognise(ink_of(picture, digit.x, digit.y, digit.height));
    if (is_digit(glyph.likeliest()) && glyph.confidence() > 0.8F) sightings.push_back(digit);
  }
  sort_by_x(sightings);

  // A blurred digit is seen in several sizes, and their mean is nearest the truth.
  std::vector<Digit> digits;
  std::vector<bool> is_counted(sightings.size());
  for (std::size_t index = 0; index < sightings.size(); ++index) {
    if (is_counted[index]) continue;
    const Digit& first = sightings[index];
    Digit sum;
    int count = 0;
    for (const Digit& other : digits_near(sightings, first.x, 0.3 * first.height)) {
      if (std::abs(other.y - first.y) + std::abs(other.height - first.height) > 0.5 * first.height)
        continue;
      is_counted[&other - sightings.data()] = true;
      sum = {sum.x + other.x, sum.y + other.y, sum.height + other.height};
      ++count;
    }
    digits.push_back({sum.x / count, sum.y / count, sum.height / count});
  }
  sort_by_x(digits);
  return digits;
}

std::span<const Digit> digits_near(std::span<const Digit> digits, double x, double reach) {
  const auto count_before = [&](double place) {
    const auto is_before = [&](const Digit& digit) { return digit.x < place; };
    return static_cast<std::size_t>(std::partition_point(digits.begin(), digits.end(), is_before) -
                                    digits.begin());
  };
  return digits.first(count_before(x + reach)).subspan(count_before(x - reach));
}

}  // namespace gridsolve::screenshots
