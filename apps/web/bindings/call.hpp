#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "doubts.hpp"
#include "gridsolve/execution.hpp"
#include "picture.hpp"

// The calls that the page makes. src/solver/calls.ts has their parameters and results.
namespace gridsolve::web {

using Json = nlohmann::ordered_json;

struct Attachment {
  /// Aligned for any element type.
  std::string_view bytes;
  /// A picture has no bytes.
  std::optional<Picture> picture;
};

struct Request {
  const Json& parameters;
  std::vector<Attachment> attachments;
  Execution execution;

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

[[nodiscard]] Reply circle_read(const Request& request);
[[nodiscard]] Reply circle_solve(const Request& request);

[[nodiscard]] Reply route_read(const Request& request);
[[nodiscard]] Reply route_costs(const Request& request);
[[nodiscard]] Reply route_solve(const Request& request);

[[nodiscard]] Reply mines_levels(const Request& request);
[[nodiscard]] Reply mines_deal(const Request& request);
[[nodiscard]] Reply mines_play(const Request& request);
[[nodiscard]] Reply mines_read(const Request& request);
[[nodiscard]] Reply mines_analyze(const Request& request);

}  // namespace gridsolve::web
