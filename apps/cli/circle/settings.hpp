#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/circle/figure.hpp"
#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "core/free_bits.hpp"
#include "gridsolve/circle.hpp"
#include "io/read_options.hpp"

namespace gridsolve::cli {

/// What the arguments of `gridsolve circle` or `sphere` say.
struct CircleSettings {
  std::vector<std::string> files;
  CommonOptions common;
  io::ReadOptions reading;
  FreeRule rule;
  CircleModel model = CircleModel::corner;
  Border border = Border::blocked;
  bool labels = false;
  bool components = false;
  /// With `peaks`, its least radius is theirs.
  Packing packing;
  std::optional<std::size_t> peaks;
  bool details = false;
  std::optional<std::int64_t> background;
  /// Along x, y and z.
  std::optional<std::array<double, 3>> pixel_size;
  bool takes_file_pixel_size = false;
  std::string distance_map;
  bool is_signed = false;
  std::string thickness_map;
  CirclePlotSettings plot;

  [[nodiscard]] bool packs() const { return packing.count || (packing.min_radius && !peaks); }
  [[nodiscard]] bool is_sphere() const { return reading.selection.is_volume; }
  /// Whether no option changes the contest's question.
  [[nodiscard]] bool asks_contest_question() const;
};

void add_circle_options(Command& command, CircleSettings& settings);

/// Throws `Error`, naming the options, if together they have no meaning.
void check_combination(const CircleSettings& settings);

}  // namespace gridsolve::cli
