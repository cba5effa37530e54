#pragma once

#include <string>
#include <vector>

#include "io/read_mask.hpp"

// The pictures or arrays among a folder's `files` make the planes of a volume, in the order given.
// Errors name the slice.

namespace gridsolve::io {

[[nodiscard]] MaskFile read_mask(const std::vector<std::string>& files, const ReadOptions& options,
                                 const FreeRule& rule, Doubts& doubts);
[[nodiscard]] LabelFile read_labels(const std::vector<std::string>& files,
                                    const ReadOptions& options, const LabelRule& rule,
                                    Doubts& doubts);

}  // namespace gridsolve::io
