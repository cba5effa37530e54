#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace gridsolve {

/// A cell of a grid, counted from 0. Cells compare in reading order.
struct Cell {
  std::int64_t row = 0;
  std::int64_t column = 0;

  friend bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
  friend bool operator<(Cell a, Cell b) {
    return a.row != b.row ? a.row < b.row : a.column < b.column;
  }
};

/// The type of a grid's values, in the machine's byte order. `bool` counts as `uint8`.
enum class ElementType {
  uint8,
  uint16,
  uint32,
  uint64,
  int8,
  int16,
  int32,
  int64,
  float32,
  float64
};

template <class T>
[[nodiscard]] constexpr ElementType element_type_of() {
  static_assert(std::is_arithmetic_v<T> && sizeof(T) <= 8, "grids hold integers or floats");
  if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == 4 ? ElementType::float32 : ElementType::float64;
  } else {
    const auto narrowest = std::is_signed_v<T> ? ElementType::int8 : ElementType::uint8;
    const int doublings = sizeof(T) == 8 ? 3 : sizeof(T) / 2;
    return static_cast<ElementType>(static_cast<int>(narrowest) + doublings);
  }
}

/// A read-only look at a matrix that the caller owns. Values must be aligned for their type.
/// Strides are in bytes and may be zero or negative; rows whose values are adjacent are fastest.
struct GridView {
  const void* data = nullptr;
  ElementType type = ElementType::uint8;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::ptrdiff_t row_stride = 0;
  std::ptrdiff_t column_stride = 0;
};

/// Views `rows` x `columns` values that are stored row after row.
template <class T>
[[nodiscard]] GridView grid_view(const T* values, std::size_t rows, std::size_t columns) {
  return {values,
          element_type_of<T>(),
          rows,
          columns,
          static_cast<std::ptrdiff_t>(columns * sizeof(T)),
          sizeof(T)};
}

}  // namespace gridsolve
