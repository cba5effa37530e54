#include "screenshots/looks.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gridsolve::screenshots {
namespace {

template <class Value>
auto mean_over(Part part, const Value& value_at) {
  const auto bits = static_cast<std::uint64_t>(part);
  decltype(value_at(0)) sum{};
  for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1)
    sum = sum + value_at(std::countr_zero(rest));
  return sum * (1.0F / std::popcount(bits));
}

Colour mean_colour(const Look& look, Part part) {
  return mean_over(part, [&](int at) { return look.samples[at]; });
}

}  // namespace

Look::Look(const RgbView& picture, const Box& box) {
  sample(picture, box, look_side, samples);
  face = median_colour(samples);
}

float distance(const Look& a, const Look& b, Part part) {
  return std::sqrt(
      mean_over(part, [&](int at) { return (a.samples[at] - b.samples[at]).squared(); }));
}

bool are_alike(const Look& a, const Look& b, Part part) {
  constexpr float most_change_of_colour = 18;
  constexpr float noise = 5;
  const Colour mean_a = mean_colour(a, part);
  const Colour mean_b = mean_colour(b, part);
  if (distance(mean_a, mean_b) > most_change_of_colour) return false;
  const auto pattern = [&](const Look& look, Colour mean) {
    return mean_over(part, [&](int at) { return (look.samples[at] - mean).squared(); });
  };
  const float apart = distance(a, b, part);
  const float patterns_apart = apart * apart - (mean_a - mean_b).squared();
  return patterns_apart < noise * noise + 0.3F * std::max(pattern(a, mean_a), pattern(b, mean_b));
}

float seam_strength(const RgbView& picture, const Box& box, bool in_row) {
  constexpr double reach = 0.14;
  float weakest = std::numeric_limits<float>::max();
  for (const double end : {0.0, 1.0}) {
    std::array<Colour, 14> line;
    sample(picture,
           in_row ? box.part(end - reach, 0.25, 2 * reach, 0.5)
                  : box.part(0.25, end - reach, 0.5, 2 * reach),
           in_row ? line.size() : 1, line);
    float strongest = 0;
    for (const Colour colour : line)
      strongest = std::max(strongest, distance(colour, end == 0 ? line.back() : line.front()));
    weakest = std::min(weakest, strongest);
  }
  return weakest;
}

void Examples::add(const Look& look) {
  // Past this many, a picture is no board, and more would only cost time.
  constexpr std::size_t most = 200;
  if (looks_.size() < most && distance_to(look) > 2) looks_.push_back(&look);
}

float Examples::distance_to(const Look& look) const {
  float nearest = std::numeric_limits<float>::infinity();
  for (const Look* example : looks_) nearest = std::min(nearest, distance(*example, look, part_));
  return nearest;
}

bool Examples::has_one_like(const Look& look) const {
  return std::any_of(looks_.begin(), looks_.end(),
                     [&](const Look* example) { return are_alike(*example, look, part_); });
}

}  // namespace gridsolve::screenshots
