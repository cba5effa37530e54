#include "io/maps/ros.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/elements.hpp"
#include "io/maps/ros_yaml.hpp"
#include "io/raster/pixels.hpp"
#include "io/text/encoding.hpp"

// The rules are those of loadMapFromFile in Nav2's map server (nav2_map_server/src/map_io.cpp).

namespace gridsolve::io {
namespace {

using Mode = RosDescription::Mode;

constexpr std::size_t max_yaml_bytes = std::size_t{16} << 10;

enum Occupancy : std::uint8_t { not_free, free, transparent };

/// A pixel's samples, on a scale that ends at `white`.
struct Shades {
  double colour_sum;
  std::optional<double> alpha;
  double white;
};

bool is_free(const RosDescription& map, const Shades& pixel) {
  const bool mixes_alpha = pixel.alpha && map.mode == Mode::trinary;
  const double mean = mixes_alpha ? (pixel.colour_sum + *pixel.alpha) / 4 : pixel.colour_sum / 3;
  if (map.mode == Mode::raw) return std::round(mean / pixel.white * Colour::full) == 0;
  if (map.mode == Mode::scale && pixel.alpha && *pixel.alpha != pixel.white) return false;
  const double occupancy = (map.negate ? mean : pixel.white - mean) / pixel.white;
  return occupancy <= map.occupied_threshold && occupancy < map.free_threshold;
}

MapFrame frame_of(const RosDescription& map, std::size_t rows) {
  const double along = map.resolution * std::cos(map.yaw);
  const double across = map.resolution * std::sin(map.yaw);
  // The map's y runs up from the picture's last row.
  MapFrame frame{map.origin, {along, across}, {across, -along}, "m"};
  frame.corner = frame.locate(0, -static_cast<double>(rows));
  return frame;
}

/// Gives a picture the map's frame, and applies the map's thresholds if they are wanted.
class MapSink final : public RasterSink {
 public:
  MapSink(const RosDescription& map, std::string path, MapCells cells, RasterSink& next)
      : map_(map), path_(std::move(path)), cells_(cells), next_(next) {}

  void begin(const Raster& picture) override {
    Raster raster = picture;
    if (cells_ == MapCells::free_or_blocked) {
      prepare(picture);
      raster = {.rows = picture.rows, .columns = picture.columns, .no_data = {transparent}};
    }
    raster.frame = frame_of(map_, picture.rows);
    raster.picture_path = path_;
    next_.begin(raster);
  }

  void put(const Run& run) override {
    if (!reader_) return next_.put(run);
    const Values values = reader_->read(run);
    occupancies_.resize(run.count);
    classify(reader_->samples(), occupancies_.data());
    for (std::size_t index = 0; values.visible != nullptr && index < run.count; ++index) {
      if (!values.is_visible(index)) occupancies_[index] = transparent;
    }
    next_.put({occupancies_.data(), run.count, run.row, run.column, run.step});
  }

 private:
  void prepare(const Raster& picture) {
    reader_.emplace(picture, ColourReading::brightness);
    white_ = white_sample(picture);
    for (const Colour colour : picture.palette) {
      palette_has_alpha_ = palette_has_alpha_ || colour.alpha != Colour::full;
    }
    if (picture.sample.type != ElementType::uint8 || picture.channels() > 1) return;
    std::array<std::uint8_t, Colour::full + 1> bytes{};
    std::iota(bytes.begin(), bytes.end(), 0);
    for (const std::uint8_t byte : bytes) {
      by_byte_.push_back(occupancy_of(grid_view(bytes.data(), 1, bytes.size()), byte));
    }
  }

  void classify(const GridView samples, Occupancy* occupancies) const {
    const auto* const bytes = static_cast<const std::uint8_t*>(samples.data);
    if (!by_byte_.empty()) {
      std::transform(bytes, bytes + samples.columns, occupancies,
                     [table = by_byte_.data()](std::uint8_t byte) { return table[byte]; });
      return;
    }
    // Maps are mostly flat colour, so most pixels repeat their neighbour's answer.
    const std::ptrdiff_t size = samples.column_stride;
    for (std::size_t index = 0; index < samples.columns; ++index) {
      const std::uint8_t* const pixel = bytes + index * size;
      const bool repeats = index > 0 && std::equal(pixel - size, pixel, pixel);
      occupancies[index] = repeats ? occupancies[index - 1] : occupancy_of(samples, index);
    }
  }

  [[nodiscard]] Occupancy occupancy_of(const GridView& samples, std::size_t index) const {
    const Raster& picture = reader_->raster();
    const auto sample = [&](std::size_t channel) {
      return element_as_double(samples, channel, index);
    };
    Shades pixel{picture.is_colour ? sample(0) + sample(1) + sample(2) : 3 * sample(0), {}, white_};
    if (!picture.palette.empty()) {
      const Colour colour = picture.palette[element_at<std::uint8_t>(samples, 0, index)];
      pixel.colour_sum = colour.red + colour.green + colour.blue;
      if (palette_has_alpha_) pixel.alpha = colour.alpha;
    }
    if (picture.has_alpha) pixel.alpha = sample(samples.rows - 1);
    return is_free(map_, pixel) ? free : not_free;
  }

  const RosDescription& map_;
  std::string path_;
  MapCells cells_;
  RasterSink& next_;
  std::optional<PixelReader> reader_;
  double white_ = 0;
  bool palette_has_alpha_ = false;
  /// The answer for each value, where a pixel is a single byte.
  std::vector<Occupancy> by_byte_;
  std::vector<Occupancy> occupancies_;
};

std::string picture_path(const std::string& yaml_path, const std::string& image) {
  if (image.starts_with('/')) return image;
  const std::size_t slash = yaml_path.rfind('/');
  return (slash == std::string::npos ? "./" : yaml_path.substr(0, slash + 1)) + image;
}

}  // namespace

void decode_ros(const Decoding& decoding, MapCells cells) {
  const RosDescription map = parse_ros_yaml(read_text(decoding.input, max_yaml_bytes));
  const std::string path = picture_path(decoding.input.path(), map.image);
  MapSink sink(map, path, cells, decoding.sink);
  try {
    Input picture = Input::open(path);
    const Format format = detect_format(picture);
    if (!is_picture(format)) throw Error("this is no PGM, PNG, BMP, JPEG, GIF or TIFF picture");
    decode(format, {picture, decoding.page, sink, decoding.warnings});
  } catch (const LineError& failure) {
    throw Error(fmt::format("its image {}:{}: {}", path, failure.line(), failure.what()));
  } catch (const Error& failure) {
    throw Error(fmt::format("its image {}: {}", path, failure.what()));
  }
}

}  // namespace gridsolve::io
