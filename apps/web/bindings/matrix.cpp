#include "matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "core/elements.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::web {
namespace {

/// In the order of `ElementType`.
constexpr std::array<std::string_view, 10> type_names = {
    "uint8", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64", "float32", "float64"};

/// Doubles hold every integer up to this.
constexpr double largest_exact = 0x1p53;

/// Calls `visit` with each value, in its own type and in reading order.
template <class Visit>
void for_each_value(const GridView& matrix, Visit visit) {
  visit_element_type(matrix.type, [&](auto zero) {
    for (std::size_t row = 0; row < matrix.rows; ++row) {
      for (std::size_t column = 0; column < matrix.columns; ++column) {
        visit(element_at<decltype(zero)>(matrix, row, column));
      }
    }
  });
}

/// The lowest and the highest finite value; zeros if there is none.
std::pair<double, double> finite_range(const GridView& matrix) {
  double low = std::numeric_limits<double>::max();
  double high = -low;
  for_each_value(matrix, [&](double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, value);
    high = std::max(high, value);
  });
  return low <= high ? std::pair(low, high) : std::pair(0.0, 0.0);
}

template <class T>
Grid edited_as(const GridView& matrix, const Json& edits, T wall) {
  std::vector<T> values;
  values.reserve(matrix.rows * matrix.columns);
  for_each_value(matrix, [&](auto value) { values.push_back(static_cast<T>(value)); });
  for (const Json& edit : edits) {
    values.at(edit.at(0)) = edit.at(1).is_null() ? wall : edit.at(1).get<T>();
  }
  return make_grid(std::move(values), matrix.rows, matrix.columns);
}

bool is_whole_edit(const Json& edit) {
  return edit.at(1).is_number_integer() && std::abs(edit.at(1).get<double>()) <= largest_exact;
}

}  // namespace

Reply matrix_reply(const GridView& matrix) {
  std::string bytes(matrix.rows * matrix.columns * element_size(matrix.type), '\0');
  char* next = bytes.data();
  for_each_value(matrix, [&](auto value) {
    std::memcpy(next, &value, sizeof(value));
    next += sizeof(value);
  });
  const auto [low, high] = finite_range(matrix);
  return {{{"rows", matrix.rows},
           {"columns", matrix.columns},
           {"type", type_names.at(static_cast<std::size_t>(matrix.type))},
           {"low", low},
           {"high", high}},
          std::move(bytes)};
}

GridView attached_matrix(const Request& request, std::size_t index) {
  const Json& shape = request.parameters.at("shapes").at(index);
  const auto name = shape.at("type").get<std::string>();
  const auto type = static_cast<ElementType>(std::find(type_names.begin(), type_names.end(), name) -
                                             type_names.begin());
  return visit_element_type(type, [&](auto zero) {
    const char* const bytes = request.attachments.at(index).data();
    return grid_view(reinterpret_cast<const decltype(zero)*>(bytes), shape.at("rows"),
                     shape.at("columns"));
  });
}

Grid edited_matrix(const GridView& matrix, const Json& edits, double wall) {
  if (is_floating(matrix.type)) return edited_as<double>(matrix, edits, wall);
  if (matrix.type != ElementType::uint64 &&
      std::all_of(edits.begin(), edits.end(), is_whole_edit)) {
    return edited_as<std::int64_t>(matrix, edits, 0);
  }
  const auto [low, high] = finite_range(matrix);
  const auto longest_route = static_cast<double>(matrix.rows + matrix.columns);
  if (std::max(-low, high) * longest_route > largest_exact) {
    throw Error(
        "walls and fractions need floating point, which would round sums of integers this large; "
        "undo the edit");
  }
  return edited_as<double>(matrix, edits, wall);
}

}  // namespace gridsolve::web
