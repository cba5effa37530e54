#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/execution.hpp"
#include "io/input.hpp"

// The calls that the page makes. src/solver/calls.ts has their parameters and results.
namespace gridsolve::web {

using Json = nlohmann::ordered_json;

struct Request {
  const Json& parameters;
  /// Each is aligned for any element type.
  std::vector<std::string_view> attachments;
  Execution execution;
  /// The attachment that a failure would be about.
  mutable std::optional<std::size_t> file_in_use = {};

  [[nodiscard]] io::Input open(std::size_t file) const {
    file_in_use = file;
    return io::Input::from_memory(attachments.at(file));
  }

  template <class T>
  [[nodiscard]] T get(const char* key) const {
    return parameters.at(key).get<T>();
  }

  template <class T>
  [[nodiscard]] std::optional<T> find(const char* key) const {
    return parameters.contains(key) ? std::optional(get<T>(key)) : std::nullopt;
  }
};

struct Reply {
  Json result;
  std::string bytes = {};
};

/// src/reading/doubts.ts words them.
[[nodiscard]] Json doubts_json(const io::Doubts& doubts);

[[nodiscard]] Reply circle_read(const Request& request);
[[nodiscard]] Reply circle_solve(const Request& request);

[[nodiscard]] Reply route_read(const Request& request);
[[nodiscard]] Reply route_costs(const Request& request);
[[nodiscard]] Reply route_solve(const Request& request);

[[nodiscard]] Reply mines_levels(const Request& request);
[[nodiscard]] Reply mines_deal(const Request& request);
[[nodiscard]] Reply mines_check(const Request& request);
[[nodiscard]] Reply mines_play(const Request& request);
[[nodiscard]] Reply mines_read(const Request& request);
[[nodiscard]] Reply mines_analyze(const Request& request);

}  // namespace gridsolve::web
