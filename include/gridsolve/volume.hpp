#pragma once

#include <cstddef>
#include <cstdint>

#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"

// A volume is a stack of planes. x counts its columns, y its rows and z its planes, all from 0.

namespace gridsolve {

struct VolumeShape {
  std::size_t planes = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] std::size_t cells() const { return planes * rows * columns; }

  friend bool operator==(const VolumeShape&, const VolumeShape&) = default;
};

/// The most cells in one plane of a volume, with each row counted as a multiple of 64 cells.
inline constexpr std::uint64_t max_plane_cells = std::uint64_t{1} << 30;

/// Throws `Error` if a volume of this size is past a limit: that for a plane, or those for the mask
/// that its planes make when they lie one below the other.
void check_volume_size(std::uint64_t planes, std::uint64_t rows, std::uint64_t columns);

/// A read-only look at a volume that the caller owns, under the rules of `GridView`.
struct VolumeView {
  const void* data = nullptr;
  ElementType type = ElementType::uint8;
  VolumeShape shape;
  std::ptrdiff_t plane_stride = 0;
  std::ptrdiff_t row_stride = 0;
  std::ptrdiff_t column_stride = 0;

  [[nodiscard]] GridView plane(std::size_t z) const {
    const char* first =
        static_cast<const char*>(data) + static_cast<std::ptrdiff_t>(z) * plane_stride;
    return {first, type, shape.rows, shape.columns, row_stride, column_stride};
  }
};

/// Views values that are stored row after row, and plane after plane.
template <class T>
[[nodiscard]] VolumeView volume_view(const T* values, VolumeShape shape) {
  const auto row_bytes = static_cast<std::ptrdiff_t>(shape.columns * sizeof(T));
  const auto plane_bytes = static_cast<std::ptrdiff_t>(shape.rows) * row_bytes;
  return {values, element_type_of<T>(), shape, plane_bytes, row_bytes, sizeof(T)};
}

/// A volume with one bit a cell: 1 is free and 0 is blocked.
class BitVolume {
 public:
  BitVolume() = default;
  /// All blocked. Throws `Error` past a limit.
  explicit BitVolume(VolumeShape shape);
  /// Takes over a mask that holds the planes one below the other, as a reader can grow it row by
  /// row. Throws `Error` unless `planes` divides its rows, and past a limit.
  BitVolume(BitMask stacked, std::size_t planes);

  [[nodiscard]] VolumeShape shape() const { return shape_; }
  /// The planes, one below the other.
  [[nodiscard]] const BitMask& stacked() const { return stacked_; }

  /// A row's words, laid out as those of a `BitMask`.
  [[nodiscard]] std::uint64_t* row(std::size_t z, std::size_t y) {
    return stacked_.row(z * shape_.rows + y);
  }
  [[nodiscard]] bool is_free(std::size_t z, std::size_t y, std::size_t x) const {
    return stacked_.is_free(z * shape_.rows + y, x);
  }
  void set_free(std::size_t z, std::size_t y, std::size_t x, bool free = true) {
    stacked_.set_free(z * shape_.rows + y, x, free);
  }

 private:
  VolumeShape shape_;
  BitMask stacked_;
};

/// A read-only look at a `BitVolume`, or at a volume of any type in which a value is free unless it
/// is zero or NaN.
class VolumeMaskView {
 public:
  VolumeMaskView(const BitVolume& bits) : bits_(&bits) {}
  VolumeMaskView(const VolumeView& values) : values_(values) {}

  [[nodiscard]] VolumeShape shape() const {
    return bits_ != nullptr ? bits_->shape() : values_.shape;
  }
  /// The bits, or null if this is a view of `values()`.
  [[nodiscard]] const BitVolume* bits() const { return bits_; }
  [[nodiscard]] const VolumeView& values() const { return values_; }

 private:
  const BitVolume* bits_ = nullptr;
  VolumeView values_;
};

}  // namespace gridsolve
