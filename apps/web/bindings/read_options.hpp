#pragma once

#include "call.hpp"
#include "io/names.hpp"
#include "io/read_options.hpp"

namespace gridsolve::web {

/// How to read a call's files, from its parameters.
[[nodiscard]] inline io::ReadOptions read_options(const Request& request) {
  const auto word = [&](const char* key) { return request.find<std::string>(key); };
  io::ReadOptions options{.page = request.find<std::size_t>("page"),
                          .execution = request.execution};
  if (const auto from = word("from")) options.from = io::format_named(*from);
  if (const auto channel = word("channel")) {
    options.selection.channel = std::isdigit(static_cast<unsigned char>(channel->at(0))) != 0
                                    ? io::Channel{io::Channel::Kind::numbered, std::stoul(*channel)}
                                    : io::named(io::channel_names, *channel, "the channel");
  }
  options.selection.time = request.find<std::size_t>("time");

  io::TableOptions& table = options.table;
  if (const auto separator = word("separator")) table.separator = separator->at(0);
  if (const auto decimal = word("decimal")) table.decimal = decimal->at(0);
  if (const auto header = word("header")) table.header = header == "yes";
  if (const auto index = word("index")) table.index = index == "yes";
  table.columns = request.parameters.value("columns", table.columns);
  table.skip = request.parameters.value("skip", table.skip);
  table.transpose = request.parameters.value("transpose", false);
  return options;
}

}  // namespace gridsolve::web
