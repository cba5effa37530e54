#include <algorithm>
#include <complex>
#include <numbers>

#include "screenshots/area.hpp"
#include "screenshots/lattice.hpp"

namespace gridsolve::screenshots {
namespace {

/// How strong the edges are between each column of pixels and the next, or each row and the next.
struct EdgeProfile {
  /// Where the first of these edges lies.
  double first = 0;
  std::vector<double> strengths;

  /// How well the edges repeat at a pitch: the power of its first few harmonics.
  [[nodiscard]] double repetition(double pitch) const {
    constexpr int most_harmonics = 8;
    std::array<std::complex<double>, most_harmonics> sums{};
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi / pitch);
    std::complex<double> angle = 1;
    for (const double strength : strengths) {
      std::complex<double> term = strength;
      for (auto& sum : sums) sum += term *= angle;
      angle *= turn;
    }
    double power = 0;
    for (int harmonic = 1; harmonic <= std::min(1.0 * most_harmonics, pitch / 2); ++harmonic) {
      power += std::norm(sums[harmonic - 1]);
    }
    return power;
  }

  /// The pitch between two bounds that repeats best.
  [[nodiscard]] double best_pitch(double least, double most) const {
    // One step moves the farthest edge by about a thirtieth of a cell.
    const double step = least * least / (15.0 * strengths.size());
    std::pair<double, double> best;
    for (int count = 0; least + count * step <= most; ++count) {
      best = std::max(best, {repetition(least + count * step), least + count * step});
    }
    return best.second;
  }

  /// How far the edges near those of `axis` lie beyond them, in cells.
  [[nodiscard]] double offset_from(const Axis& axis) const {
    double weights = 1e-9;
    double sum = 0;
    for (std::size_t at = 0; at < strengths.size(); ++at) {
      const double offset = std::remainder((first + at - axis.edge) / axis.pitch, 1.0);
      if (std::abs(offset) > 0.15) continue;
      const double weight = std::max(strengths[at], 0.0);
      weights += weight;
      sum += weight * offset;
    }
    return sum / weights;
  }
};

/// The edges in a band through the whole picture. It spans `begin` to `end` in the other direction.
EdgeProfile edges_in_band(const RgbView& picture, bool is_across, double begin, double end,
                          double centre, double reach) {
  const std::size_t length = is_across ? picture.columns : picture.rows;
  const std::size_t breadth = is_across ? picture.rows : picture.columns;
  const std::size_t step = is_across ? 3 : 3 * picture.columns;
  const std::size_t stride = is_across ? 3 * picture.columns : 3;
  const auto within = [](double place, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(place, 0.0, count - 1.0));
  };
  const std::size_t first = within(centre - reach, length);
  EdgeProfile profile{first + 1.0, std::vector<double>(within(centre + reach, length) - first)};
  const auto spacing = 1 + static_cast<std::size_t>((end - begin) / 200);
  for (std::size_t line = within(begin, breadth); line <= within(end, breadth); line += spacing) {
    const std::uint8_t* pixel = &picture.bytes[line * stride + first * step];
    for (double& strength : profile.strengths) {
      int change = 0;
      for (int part = 0; part < 3; ++part) change += std::abs(pixel[part] - pixel[step + part]);
      // A long faint line must count for more than a short strong one.
      strength += std::min(change, 60);
      pixel += step;
    }
  }
  double mean = 0;
  for (const double strength : profile.strengths) mean += strength / profile.strengths.size();
  for (double& strength : profile.strengths) strength -= mean;
  return profile;
}

}  // namespace

void fit_to_edges(const RgbView& picture, Lattice& lattice) {
  const Area area = Area::around(lattice.digits);
  const double rough = lattice.across.pitch > 0 ? lattice.across.pitch : 2 * lattice.digit_height;
  const Lattice before = lattice;
  for (const bool is_across : {true, false}) {
    Axis& axis = is_across ? lattice.across : lattice.down;
    const Axis& other = is_across ? before.down : before.across;
    const auto along = is_across ? &Cell::column : &Cell::row;
    const auto crosswise = is_across ? &Cell::row : &Cell::column;
    double middle = 0;
    for (const Cell cell : lattice.digits) middle += 1.0 * (cell.*along) / lattice.digits.size();
    const double centre = axis.digit_centre + middle * axis.pitch;
    const double span = static_cast<double>(area.last.*along - area.first.*along);
    const EdgeProfile profile = edges_in_band(
        picture, is_across, other.digit_of(area.first.*crosswise) - 1.5 * rough,
        other.digit_of(area.last.*crosswise) + 1.5 * rough, centre, (span + 20) * rough);
    // A digit's centre is known to about a tenth of a cell.
    const double doubt = 0.14 * axis.pitch / std::max(span, 1.0);
    axis.pitch = axis.pitch > 0 ? profile.best_pitch(axis.pitch - doubt, axis.pitch + doubt)
                                : profile.best_pitch(0.6 * rough, 1.6 * rough);
    axis.digit_centre = centre - middle * axis.pitch;
    axis.edge = axis.digit_centre - axis.pitch / 2;
    for (int round = 0; round < 2; ++round) axis.edge += profile.offset_from(axis) * axis.pitch;
  }
}

}  // namespace gridsolve::screenshots
