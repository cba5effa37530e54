#pragma once

#include <cmath>
#include <numbers>

#include "core/exponentials.hpp"

namespace gridsolve::mines {

/// A number of at least 0 with the precision of a double and an exponent that cannot run out. A
/// sum or product of positive ones is never 0, so "is it 0?" is an exact test of feasibility.
class BigFloat {
 public:
  BigFloat() = default;
  /// `value` is finite.
  explicit BigFloat(double value) : digits_(value) {
    normalize();
    normalize();
  }

  [[nodiscard]] bool is_zero() const { return digits_ == 0; }
  [[nodiscard]] double log() const {
    return portable::log(digits_) + scale_ * (unit_bits * std::numbers::ln2);
  }
  /// Rounds to 0 or infinity where a double has no room.
  explicit operator double() const {
    return scale_ == 0 ? digits_ : std::ldexp(digits_, scale_ * unit_bits);
  }

  friend BigFloat operator*(BigFloat a, BigFloat b) {
    return {a.digits_ * b.digits_, a.scale_ + b.scale_};
  }
  friend BigFloat operator/(BigFloat a, BigFloat b) {
    return {a.digits_ / b.digits_, a.scale_ - b.scale_};
  }
  BigFloat& operator*=(BigFloat other) { return *this = *this * other; }

  BigFloat& operator+=(BigFloat other) {
    if (scale_ == other.scale_) {
      digits_ += other.digits_;
    } else if (is_zero() || (!other.is_zero() && other.scale_ > scale_)) {
      digits_ = other.digits_ + (other.scale_ == scale_ + 1 ? digits_ / unit : 0);
      scale_ = other.scale_;
    } else if (other.scale_ == scale_ - 1) {
      digits_ += other.digits_ / unit;
    }
    normalize();
    return *this;
  }

 private:
  static constexpr int unit_bits = 512;
  static constexpr double unit = 0x1p512;
  static constexpr double root_of_unit = 0x1p256;

  BigFloat(double digits, int scale) : digits_(digits), scale_(scale) { normalize(); }

  void normalize() {
    if (digits_ >= root_of_unit) {
      digits_ /= unit;
      ++scale_;
    } else if (digits_ < 1 / root_of_unit) {
      digits_ *= unit;
      scale_ = digits_ == 0 ? 0 : scale_ - 1;
    }
  }

  // The value is digits_ * unit^scale_. Everyday numbers have scale 0 and cost little extra.
  double digits_ = 0;
  int scale_ = 0;
};

}  // namespace gridsolve::mines
