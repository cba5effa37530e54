#pragma once

#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <limits>
#include <numbers>

// The C libraries' exp and log differ in their last bit, and a guess can turn on it. These use only
// arithmetic that IEEE 754 fixes, so a seed plays the same game on every platform.
namespace gridsolve::portable {

/// The sum of `terms[n] * x^n`, as two chains that the processor can overlap.
template <std::size_t count>
[[nodiscard]] double power_series(const std::array<double, count>& terms, double x) {
  static_assert(count % 2 == 0);
  double even = 0;
  double odd = 0;
  for (std::size_t n = count; n > 0; n -= 2) {
    even = even * (x * x) + terms[n - 2];
    odd = odd * (x * x) + terms[n - 1];
  }
  return even + x * odd;
}

/// Within a few units of the last place.
[[nodiscard]] inline double exp(double x) {
  constexpr double past_doubles = 746;
  if (!(std::abs(x) < past_doubles)) return x < 0 ? 0 : x * std::numeric_limits<double>::infinity();
  // The first part of ln 2 has 32 bits, so its multiples are exact.
  constexpr double ln2_high = 0x1.62e42feep-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  static constexpr auto inverse_factorials = [] {
    std::array<double, 14> terms{1};
    for (std::size_t n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] / static_cast<double>(n);
    return terms;
  }();
  const double doublings = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = x - doublings * ln2_high - doublings * ln2_low;
  return std::ldexp(power_series(inverse_factorials, rest), static_cast<int>(doublings));
}

/// Within a few units of the last place.
[[nodiscard]] inline double log(double x) {
  if (!(x > 0) || std::isinf(x)) return std::log(x);
  int doublings = 0;
  double rest = std::frexp(x, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  // ln r = 2 artanh s, where s = (r - 1) / (r + 1).
  static constexpr std::array<double, 10> inverse_odds{
      1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};
  const double s = (rest - 1) / (rest + 1);
  return doublings * std::numbers::ln2 + 2 * s * power_series(inverse_odds, s * s);
}

/// ln(1 + x) for a finite `x`. The last factor undoes the rounding of the sum.
[[nodiscard]] inline double log1p(double x) {
  const double sum = 1 + x;
  return sum == 1 ? x : log(sum) * (x / (sum - 1));
}

[[nodiscard]] float exp(std::same_as<float> auto x) {
  return static_cast<float>(exp(double{x}));
}

[[nodiscard]] float log(std::same_as<float> auto x) {
  return static_cast<float>(log(double{x}));
}

}  // namespace gridsolve::portable
