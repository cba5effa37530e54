#pragma once

#include "call.hpp"
#include "io/read_options.hpp"

namespace gridsolve::web {

/// How to read a call's file, from its parameter `table`.
[[nodiscard]] inline io::ReadOptions read_options(const Request& request) {
  const Json& table = request.parameters.at("table");
  const auto word = [&](const char* key) { return table.at(key).get<std::string>(); };
  io::ReadOptions options{.execution = request.execution};
  if (table.contains("separator")) options.table.separator = word("separator").at(0);
  if (table.contains("decimal")) options.table.decimal = word("decimal").at(0);
  if (table.contains("header")) options.table.header = word("header") == "yes";
  if (table.contains("index")) options.table.index = word("index") == "yes";
  if (table.contains("columns")) table.at("columns").get_to(options.table.columns);
  options.table.skip = table.value("skip", std::size_t{0});
  return options;
}

}  // namespace gridsolve::web
