#pragma once

#include "cli/circle/settings.hpp"
#include "cli/job.hpp"

namespace gridsolve::cli {

/// Reads one input of `gridsolve circle` or `sphere`, writes its files and prints its result.
void answer_circle_or_sphere(const CircleSettings& settings, Job& job);

}  // namespace gridsolve::cli
