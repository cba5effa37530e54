#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "gridsolve/circle.hpp"
#include "gridsolve/error.hpp"
#include "io/raster/selection.hpp"

// What the command, the Python package and the page call each choice.
namespace gridsolve::io {

template <class Value, std::size_t Count>
using Names = std::array<std::pair<std::string_view, Value>, Count>;

/// The value that `name` stands for, or an `Error` that lists the names which `argument` may have.
template <class Value, std::size_t Count>
[[nodiscard]] Value named(const Names<Value, Count>& names, std::string_view name,
                          std::string_view argument) {
  for (const auto& [known, value] : names) {
    if (known == name) return value;
  }
  std::string message = std::string(argument).append(" is '").append(name);
  for (const auto& entry : names) {
    message.append(&entry == names.data() ? "', but must be one of: " : ", ").append(entry.first);
  }
  throw Error(message);
}

inline constexpr Names<CircleModel, 3> model_names{{{"corner", CircleModel::corner},
                                                    {"pixel", CircleModel::pixel},
                                                    {"exact", CircleModel::exact}}};

inline constexpr Names<Border, 2> border_names{
    {{"blocked", Border::blocked}, {"open", Border::open}}};

inline constexpr Names<Channel, 5> channel_names{{{"red", {Channel::Kind::colour, 0}},
                                                  {"green", {Channel::Kind::colour, 1}},
                                                  {"blue", {Channel::Kind::colour, 2}},
                                                  {"alpha", {Channel::Kind::alpha}},
                                                  {"index", {Channel::Kind::index}}}};

}  // namespace gridsolve::io
