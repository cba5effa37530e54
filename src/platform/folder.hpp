#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gridsolve::platform {

/// The paths of a folder's files, without hidden ones and folders, or nothing if `path` is no
/// folder. They are in natural order: numbers count by their value, so s2 comes before s10.
[[nodiscard]] std::optional<std::vector<std::string>> list_folder(const std::string& path);

}  // namespace gridsolve::platform
