#include "screenshots/lattice.hpp"

#include <algorithm>
#include <set>

#include "screenshots/area.hpp"

namespace gridsolve::screenshots {
namespace {

constexpr std::size_t most_lattices = 12;

bool is_as_high(const Digit& digit, double height) {
  return std::abs(digit.height - height) <= 0.2 * height + 0.5;
}

/// The distance to the nearest digit that could be in a neighbouring cell, or 0.
double pitch_around(const Digit& digit, std::span<const Digit> digits) {
  const double farthest = 4.2 * digit.height;
  double pitch = 0;
  for (const Digit& other : digits_near(digits, digit.x, farthest)) {
    const double across = std::abs(other.x - digit.x);
    const double down = std::abs(other.y - digit.y);
    const double step = std::max(across, down);
    const double slant = std::min(across, down) / step;
    if (is_as_high(other, digit.height) && step > 1.15 * digit.height && step < farthest &&
        (slant < 0.15 || slant > 0.85) && (pitch == 0 || step < pitch)) {
      pitch = step;
    }
  }
  return pitch;
}

/// A least-squares line through the digits' places along one axis.
class AxisFit {
 public:
  void add(double cell, double place) {
    ++count_;
    cells_ += cell;
    places_ += place;
    squares_ += cell * cell;
    products_ += cell * place;
  }

  /// `guess` counts as much as one pair of neighbours, and is the pitch where there is none.
  [[nodiscard]] Axis axis(double guess) const {
    const double pitch = (products_ - cells_ * places_ / count_ + guess / 2) /
                         (squares_ - cells_ * cells_ / count_ + 0.5);
    const double centre = (places_ - pitch * cells_) / count_;
    return {pitch, centre - pitch / 2, centre};
  }

 private:
  double count_ = 0, cells_ = 0, places_ = 0, squares_ = 0, products_ = 0;
};

/// Spreads from one digit to its neighbours, and to theirs. Marks those that it takes.
Lattice lattice_from(const Digit& first, std::span<const Digit> digits,
                     std::vector<bool>& is_taken) {
  const double guess = pitch_around(first, digits);
  Lattice lattice;
  AxisFit across;
  AxisFit down;
  std::vector<double> heights;
  std::set<Cell> filled;
  const auto take = [&](const Digit& digit, Cell cell) {
    is_taken[&digit - digits.data()] = true;
    filled.insert(cell);
    lattice.digits.push_back(cell);
    heights.push_back(digit.height);
    across.add(cell.column, digit.x);
    down.add(cell.row, digit.y);
    lattice.across = across.axis(guess);
    lattice.down = down.axis(guess);
  };
  take(first, {0, 0});
  for (std::size_t next = 0; next < lattice.digits.size(); ++next) {
    for (const Cell cell : cells_around(lattice.digits[next])) {
      const double reach = 0.16 * guess;
      for (const Digit& digit : digits_near(digits, lattice.across.digit_of(cell.column), reach)) {
        if (std::abs(digit.y - lattice.down.digit_of(cell.row)) < reach &&
            is_as_high(digit, first.height) && !filled.contains(cell)) {
          take(digit, cell);
        }
      }
    }
  }
  std::sort(heights.begin(), heights.end());
  lattice.digit_height = heights[heights.size() / 2];
  return lattice;
}

}  // namespace

std::vector<Lattice> find_lattices(std::span<const Digit> digits) {
  std::vector<Lattice> lattices;
  std::vector<bool> is_taken(digits.size());
  for (std::size_t index = 0; index < digits.size(); ++index) {
    if (!is_taken[index]) lattices.push_back(lattice_from(digits[index], digits, is_taken));
  }
  std::stable_sort(lattices.begin(), lattices.end(), [](const Lattice& a, const Lattice& b) {
    return std::pair(a.digits.size(), a.digit_height) > std::pair(b.digits.size(), b.digit_height);
  });
  lattices.resize(std::min(lattices.size(), most_lattices));
  return lattices;
}

}  // namespace gridsolve::screenshots
