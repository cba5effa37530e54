#pragma once

#include <vector>

#include "screenshots/samples.hpp"

namespace gridsolve::screenshots {

/// The boxes of connected dark or light patches that are about as high, wide and full as a digit.
/// Many brightnesses are tried as the border between dark and light, so a patch may come in several
/// sizes.
[[nodiscard]] std::vector<Box> digit_sized_blobs(const RgbView& picture);

}  // namespace gridsolve::screenshots
