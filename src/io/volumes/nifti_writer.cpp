#include "io/volumes/nifti_writer.hpp"

#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <new>

#include "io/format.hpp"
#include "io/output_file.hpp"
#include "io/volumes/nifti_header.hpp"
#include "io/volumes/scan.hpp"

namespace gridsolve::io {
namespace {

/// An output file that may gzip what it is given.
class GzipFile {
 public:
  GzipFile(const std::string& path, bool is_gzip) : file_(path), is_gzip_(is_gzip) {
    constexpr int gzip_window = MAX_WBITS + 16;
    constexpr int memory_level = 8;
    if (deflateInit2(&stream_, Z_BEST_SPEED, Z_DEFLATED, gzip_window, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  GzipFile(const GzipFile&) = delete;
  GzipFile& operator=(const GzipFile&) = delete;
  ~GzipFile() { deflateEnd(&stream_); }

  void write(std::string_view bytes, int flush = Z_NO_FLUSH) {
    if (!is_gzip_) return file_.write(bytes);
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream_.avail_in = bytes.size();
    do {
      stream_.next_out = reinterpret_cast<Bytef*>(piece_.data());
      stream_.avail_out = piece_.size();
      deflate(&stream_, flush);
      file_.write({piece_.data(), piece_.size() - stream_.avail_out});
    } while (stream_.avail_out == 0);
  }

  void commit() {
    write({}, Z_FINISH);
    file_.commit();
  }

 private:
  OutputFile file_;
  bool is_gzip_;
  z_stream stream_{};
  std::string piece_ = std::string(std::size_t{64} << 10, '\0');
};

/// The last three parts of the quaternion that turns the axes into `x`, `y` and their normal.
MapPoint quaternion_of(MapPoint x, MapPoint y) {
  const MapPoint z = normal_to(x, y);
  // Each row is four times the quaternion times one of its parts. The longest loses least.
  const std::array<std::array<double, 4>, 4> rows{{
      {1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x},
      {y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z},
      {z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y},
      {x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z},
  }};
  std::size_t longest = 0;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    if (rows[at][at] > rows[longest][longest]) longest = at;
  }
  const auto [a, b, c, d] = rows[longest];
  return scaled({b, c, d}, (a < 0 ? -1 : 1) / std::hypot(a, length_of({b, c, d})));
}

void set_place(NiftiHeader& header, const MapFrame& frame) {
  constexpr int aligned_to_another_file = 2;
  const ScanWorld world = frame.scan.value_or(ScanWorld{});
  const int code =
      world.nifti_code > 0 && world.nifti_code < 100 ? world.nifti_code : aligned_to_another_file;
  const auto set_point = [&](NiftiField field, std::size_t first, std::size_t step,
                             MapPoint point) {
    for (const double part : {point.x, point.y, point.z}) {
      header.set(field, first, part);
      first += step;
    }
  };
  std::array<MapPoint, 4> columns{frame.column_step, frame.row_step, frame.plane_step,
                                  frame.locate({}, CircleModel::pixel)};
  for (std::size_t at = 0; at < columns.size(); ++at) {
    columns[at].x *= world.x_sign;
    columns[at].y *= world.y_sign;
    set_point(nifti_field::srow, at, 4, columns[at]);
  }
  header.set(nifti_field::sform_code, 0, code);
  const auto [x, y, z, origin] = columns;
  set_point(nifti_field::pixdim, 1, 1, {length_of(x), length_of(y), length_of(z)});
  header.set(nifti_field::pixdim, 0, cosine_between(normal_to(x, y), z) < 0 ? -1 : 1);
  // Some programs read only the quaternion, which cannot shear.
  if (!are_square(x, y) || !are_square(y, z) || !are_square(z, x)) return;
  header.set(nifti_field::qform_code, 0, code);
  set_point(nifti_field::quatern, 0, 1,
            quaternion_of(scaled(x, 1 / length_of(x)), scaled(y, 1 / length_of(y))));
  set_point(nifti_field::qoffset, 0, 1, origin);
}

NiftiHeader header_for(const ValueMap& map) {
  constexpr int float32_code = 16;
  const auto [planes, rows, columns] = map.values.shape;
  NiftiHeader header(
      std::max({planes, rows, columns}) > std::numeric_limits<std::int16_t>::max() ? 2 : 1);
  const std::array<std::size_t, 8> dim{3, columns, rows, planes, 1, 1, 1, 1};
  for (std::size_t at = 0; at < dim.size(); ++at) {
    header.set(nifti_field::dim, at, static_cast<double>(dim[at]));
    header.set(nifti_field::pixdim, at, 1);
  }
  header.set(nifti_field::datatype, 0, float32_code);
  header.set(nifti_field::bitpix, 0, 8 * sizeof(float));
  header.set(nifti_field::scl_slope, 0, 1);

  const Spacing spacing = map.placement.spacing.value_or(Spacing{});
  for (std::size_t code = 0; code < std::size(nifti_units); ++code) {
    if (nifti_units[code] == spacing.unit)
      header.set(nifti_field::xyzt_units, 0, static_cast<double>(code));
  }
  const auto [width, height, stated_depth] = spacing.sides;
  const double depth = stated_depth > 0 ? stated_depth : 1;
  set_place(
      header,
      map.placement.frame.value_or(MapFrame{
          {-width / 2, -height / 2, -depth / 2}, {width, 0, 0}, {0, height, 0}, {0, 0, depth}}));
  return header;
}

}  // namespace

void write_nifti(const std::string& path, const ValueMap& map) {
  GzipFile file(path, has_extension(path, ".gz"));
  file.write(header_for(map).bytes());
  std::vector<float> numbers;
  for (std::size_t plane = 0; plane < map.values.shape.planes; ++plane) {
    for (std::size_t row = 0; row < map.values.shape.rows; ++row) {
      map.copy_row(plane, row, numbers);
      file.write({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)});
    }
  }
  file.commit();
}

}  // namespace gridsolve::io
