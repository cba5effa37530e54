#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "gridsolve/grid.hpp"
#include "io/raster/bytes.hpp"

namespace gridsolve::io {

inline constexpr std::string_view nifti_kind = "NIfTI";

/// Where a field, or the first of a list, lies in each version. The names are the standard's.
struct NiftiField {
  struct Place {
    std::size_t offset;
    ElementType type;
  };

  Place in_version_1;
  Place in_version_2;
};

namespace nifti_field {
using Type = ElementType;
inline constexpr NiftiField sizeof_hdr{{0, Type::int32}, {0, Type::int32}};
inline constexpr NiftiField dim{{40, Type::int16}, {16, Type::int64}};
inline constexpr NiftiField datatype{{70, Type::int16}, {12, Type::int16}};
inline constexpr NiftiField bitpix{{72, Type::int16}, {14, Type::int16}};
inline constexpr NiftiField pixdim{{76, Type::float32}, {104, Type::float64}};
inline constexpr NiftiField vox_offset{{108, Type::float32}, {168, Type::int64}};
inline constexpr NiftiField scl_slope{{112, Type::float32}, {176, Type::float64}};
inline constexpr NiftiField scl_inter{{116, Type::float32}, {184, Type::float64}};
inline constexpr NiftiField xyzt_units{{123, Type::uint8}, {500, Type::int32}};
inline constexpr NiftiField qform_code{{252, Type::int16}, {344, Type::int32}};
inline constexpr NiftiField sform_code{{254, Type::int16}, {348, Type::int32}};
inline constexpr NiftiField quatern{{256, Type::float32}, {352, Type::float64}};
inline constexpr NiftiField qoffset{{268, Type::float32}, {376, Type::float64}};
inline constexpr NiftiField srow{{280, Type::float32}, {400, Type::float64}};
}  // namespace nifti_field

/// The units of length, by their code in `xyzt_units`.
inline constexpr std::string_view nifti_units[] = {unknown_unit, "m", "mm", "um"};

/// The header of either version, in either byte order.
class NiftiHeader {
 public:
  /// Reads one. Throws `Error`.
  explicit NiftiHeader(ByteSource& source);
  /// An empty one for a single file, followed by the bytes that say it has no extensions.
  explicit NiftiHeader(int version);

  [[nodiscard]] double get(NiftiField field, std::size_t index = 0) const;
  void set(NiftiField field, std::size_t index, double value);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] bool is_swapped() const { return is_swapped_; }
  /// Whether the cells lie in another file.
  [[nodiscard]] bool is_detached() const;

 private:
  [[nodiscard]] NiftiField::Place place_of(NiftiField field, std::size_t index) const;
  [[nodiscard]] std::size_t magic_offset() const { return version_ == 1 ? 344 : 4; }

  std::string bytes_;
  int version_ = 1;
  bool is_swapped_ = false;
};

}  // namespace gridsolve::io
