#pragma once

#include <string>
#include <vector>

#include "cli/circle/cells.hpp"
#include "cli/job.hpp"
#include "io/read_mask.hpp"
#include "io/reports/circle.hpp"

namespace gridsolve::cli {

/// One input of `gridsolve circle`, read as a mask or as labels.
class CircleProblem {
 public:
  CircleProblem(const CircleSettings& settings, Job& job);

  [[nodiscard]] const io::MaskSource& source() const { return cells_.source; }
  [[nodiscard]] io::CircleReport solve() const;
  void write_distance_map(const std::string& path) const;
  void write_plot(const std::string& path, const io::CircleReport& report, const Job& job) const;

 private:
  [[nodiscard]] MaskView cells() const;
  [[nodiscard]] std::vector<RegionCircles> find_circles() const;

  const CircleSettings& settings_;
  CircleOptions options_;
  Execution whole_job_;
  Cells cells_;
  plot::CircleGround ground_;
};

}  // namespace gridsolve::cli
