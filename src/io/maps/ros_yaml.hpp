#pragma once

#include <string>
#include <string_view>

#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// The YAML file of a ROS map.
struct RosDescription {
  enum class Mode { trinary, scale, raw };

  std::string image;
  /// Metres per cell.
  double resolution = 0;
  /// The place of the picture's bottom left corner, and its turn to the left in radians.
  MapPoint origin;
  double yaw = 0;
  /// The map saver writes NaN where it knows no turn.
  bool has_yaw = true;
  double free_threshold = 0;
  bool negate = false;
  Mode mode = Mode::trinary;
};

/// Requires the keys that ROS's map server requires. Throws `LineError` or `Error`.
[[nodiscard]] RosDescription parse_ros_yaml(std::string_view text);

}  // namespace gridsolve::io
