#pragma once

#include <string_view>

namespace gridsolve::io {

inline constexpr std::string_view turned_picture_warning =
    "this picture asks viewers to turn or flip it, but rows and columns count as they are stored";

/// Whether the body of a JPEG's APP1 segment holds an Exif orientation other than the plain one.
[[nodiscard]] bool exif_turns_picture(std::string_view segment);

}  // namespace gridsolve::io
