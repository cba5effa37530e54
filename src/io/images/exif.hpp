#pragma once

#include <string_view>

#include "io/doubts.hpp"

namespace gridsolve::io {

/// Whether Exif data, which may start with the word Exif, holds an orientation other than the plain
/// one.
[[nodiscard]] bool exif_turns_picture(std::string_view exif);

void warn_of_turned_picture(Doubts& doubts);

}  // namespace gridsolve::io
