#include "io/write_map.hpp"

#include "core/elements.hpp"
#include "core/parallel.hpp"
#include "io/arrays/npy_writer.hpp"
#include "io/format.hpp"
#include "io/images/tiff/tiff_writer.hpp"
#include "io/volumes/nifti_writer.hpp"

namespace gridsolve::io {
namespace {

bool names_tiff(std::string_view path) {
  return has_extension(path, ".tif") || has_extension(path, ".tiff");
}

bool names_nifti(std::string_view path) {
  return has_extension(path, ".nii") || has_extension(path, ".nii.gz");
}

}  // namespace

template <class T>
void ValueMap::copy_row(std::size_t plane, std::size_t row, std::vector<T>& numbers) const {
  if (row == 0) {
    report_progress(execution,
                    static_cast<double>(plane) / static_cast<double>(values.shape.planes));
  }
  const GridView grid = values.plane(plane);
  if (grid.type == ElementType::float32) {
    const float* const first = &element_at<float>(grid, row, 0);
    numbers.assign(first, first + grid.columns);
  } else {
    const double* const first = &element_at<double>(grid, row, 0);
    numbers.assign(first, first + grid.columns);
  }
}
template void ValueMap::copy_row(std::size_t, std::size_t, std::vector<float>&) const;
template void ValueMap::copy_row(std::size_t, std::size_t, std::vector<double>&) const;

std::optional<ElementType> map_file_type(std::string_view path, bool is_volume) {
  if (has_extension(path, ".npy") || (names_tiff(path) && !is_volume)) return ElementType::float64;
  if (is_volume && (names_tiff(path) || names_nifti(path))) return ElementType::float32;
  return std::nullopt;
}

void write_map(const std::string& path, const ValueMap& map) {
  if (names_tiff(path)) return write_tiff(path, map);
  if (names_nifti(path)) return write_nifti(path, map);
  const VolumeShape shape = map.values.shape;
  write_npy(path, static_cast<const double*>(map.values.data), shape.rows, shape.columns,
            map.is_volume ? std::optional(shape.planes) : std::nullopt);
}

}  // namespace gridsolve::io
