#pragma once

#include <nlohmann/json.hpp>

#include "io/doubts.hpp"

// The JSON library finds these by their arguments' namespace. src/ui/doubts.ts words them.
namespace gridsolve::io {

inline void to_json(nlohmann::ordered_json& json, const Doubt& doubt) {
  json = {{"kind", doubt.kind}, {"text", doubt.text}, {"is_note", doubt.is_note}};
  if (doubt.line != 0) json["line"] = doubt.line;
  const auto& [when, option, value] = doubt.remedy;
  if (!option.empty()) json["remedy"] = {{"when", when}, {"option", option}, {"value", value}};
}

inline void to_json(nlohmann::ordered_json& json, const Doubts& doubts) {
  json = nlohmann::ordered_json::array();
  for (const Doubt& doubt : doubts) json.push_back(doubt);
}

}  // namespace gridsolve::io
