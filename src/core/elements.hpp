#pragma once

#include <cstddef>
#include <cstdint>

#include "gridsolve/grid.hpp"

namespace gridsolve {

/// Calls `visitor` with a zero of the C++ type that `type` names.
template <class Visitor>
decltype(auto) visit_element_type(ElementType type, Visitor&& visitor) {
  switch (type) {
    case ElementType::uint8:
      return visitor(std::uint8_t{});
    case ElementType::uint16:
      return visitor(std::uint16_t{});
    case ElementType::uint32:
      return visitor(std::uint32_t{});
    case ElementType::uint64:
      return visitor(std::uint64_t{});
    case ElementType::int8:
      return visitor(std::int8_t{});
    case ElementType::int16:
      return visitor(std::int16_t{});
    case ElementType::int32:
      return visitor(std::int32_t{});
    case ElementType::int64:
      return visitor(std::int64_t{});
    case ElementType::float32:
      return visitor(float{});
    case ElementType::float64:
      break;
  }
  return visitor(double{});
}

[[nodiscard]] inline std::size_t element_size(ElementType type) {
  return visit_element_type(type, [](auto zero) { return sizeof(zero); });
}

[[nodiscard]] inline bool is_floating(ElementType type) {
  return type == ElementType::float32 || type == ElementType::float64;
}

/// The value at a cell of a grid that holds `T`.
template <class T>
[[nodiscard]] const T& element_at(const GridView& grid, std::size_t row, std::size_t column) {
  return *reinterpret_cast<const T*>(static_cast<const char*>(grid.data) +
                                     static_cast<std::ptrdiff_t>(row) * grid.row_stride +
                                     static_cast<std::ptrdiff_t>(column) * grid.column_stride);
}

[[nodiscard]] inline double element_as_double(const GridView& grid, std::size_t row,
                                              std::size_t column) {
  return visit_element_type(grid.type, [&](auto zero) {
    return static_cast<double>(element_at<decltype(zero)>(grid, row, column));
  });
}

}  // namespace gridsolve
