#pragma once

#include <string>

#include "gridsolve/mines/picture.hpp"

namespace gridsolve::cli {

/// What was read from a screenshot, for the user to check.
[[nodiscard]] std::string reading_text(const mines::PictureReading& reading);

}  // namespace gridsolve::cli
