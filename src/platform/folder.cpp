#include "platform/folder.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <utility>

#include "gridsolve/error.hpp"

namespace gridsolve::platform {
namespace {

/// A text that sorts as `name` should: in lower case, with all its numbers equally long.
std::string natural_key(const std::string& name) {
  constexpr std::size_t number_length = 20;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    if (digits == 0) {
      key += static_cast<char>(std::tolower(static_cast<unsigned char>(name[at++])));
      continue;
    }
    key.append(number_length - std::min(digits, number_length), '0').append(name, at, digits);
    at += digits;
  }
  return key;
}

}  // namespace

std::optional<std::vector<std::string>> list_folder(const std::string& path) {
  std::error_code failure;
  if (path == "-" || !std::filesystem::is_directory(path, failure)) return std::nullopt;
  std::vector<std::pair<std::string, std::string>> keyed;
  for (const auto& entry : std::filesystem::directory_iterator(path, failure)) {
    const std::string name = entry.path().filename().string();
    // A broken link stays, so that its reader reports it.
    std::error_code ignored;
    if (name.starts_with('.') || (entry.exists(ignored) && !entry.is_regular_file(ignored)))
      continue;
    keyed.emplace_back(natural_key(name), entry.path().string());
  }
  if (failure) throw Error("cannot list this folder: " + failure.message());
  std::sort(keyed.begin(), keyed.end());
  std::vector<std::string> paths;
  paths.reserve(keyed.size());
  for (auto& file : keyed) paths.push_back(std::move(file.second));
  return paths;
}

}  // namespace gridsolve::platform
