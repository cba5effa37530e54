#pragma once

#include <string>

#include "cli/circle/cells.hpp"
#include "io/reports/circle.hpp"

// What differs between two and three dimensions. Both problems have the same members, so that
// `answer.cpp` serves either.

namespace gridsolve::cli {

class CircleProblem {
 public:
  using Report = io::CircleReport;

  CircleProblem(const CircleSettings& settings, const Cells& cells, const Job& job);

  [[nodiscard]] MaskView mask() const { return cells_.mask; }
  [[nodiscard]] GridView labels() const { return cells_.labels.view; }
  [[nodiscard]] CircleOptions options(const Execution& execution) const;
  [[nodiscard]] VolumeShape map_shape(CircleModel model) const;

  [[nodiscard]] std::vector<RegionCircles> find(const Execution& execution) const;
  void write_plot(const std::string& path, const std::string& title, const Report& report) const;

 private:
  [[nodiscard]] MaskView shown() const { return settings_.labels ? labels() : mask(); }

  const CircleSettings& settings_;
  const Cells& cells_;
  plot::CircleGround ground_;
};

class SphereProblem {
 public:
  using Report = io::SphereReport;

  /// Takes the mask out of `cells`.
  SphereProblem(const CircleSettings& settings, Cells& cells, const Job& job);

  [[nodiscard]] VolumeMaskView mask() const { return mask_; }
  [[nodiscard]] VolumeView labels() const;
  [[nodiscard]] SphereOptions options(const Execution& execution) const;
  [[nodiscard]] VolumeShape map_shape(CircleModel model) const;

  [[nodiscard]] std::vector<io::RegionSpheres> find(const Execution& execution) const;
  void write_plot(const std::string& path, const std::string& title, const Report& report) const;

 private:
  [[nodiscard]] VolumeMaskView shown() const { return settings_.labels ? labels() : mask(); }

  const CircleSettings& settings_;
  const Cells& cells_;
  BitVolume mask_;
};

}  // namespace gridsolve::cli
