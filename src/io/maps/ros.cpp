#include "io/maps/ros.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>
#include <vector>

#include "core/elements.hpp"
#include "io/maps/ros_yaml.hpp"
#include "io/raster/bytes.hpp"
#include "io/raster/pixels.hpp"
#include "io/text/encoding.hpp"
#include "io/text/quote.hpp"
#include "platform/files.hpp"

// The rules are those of loadMapFromFile in Nav2's map server (nav2_map_server/src/map_io.cpp),
// as they have been since the release Jazzy.

namespace gridsolve::io {
namespace {

using Mode = RosDescription::Mode;

constexpr std::size_t max_yaml_bytes = std::size_t{16} << 10;

enum Occupancy : std::uint8_t { not_free, free, transparent, unmet };

/// The grey that ROS's map saver writes for unknown space.
constexpr double unknown_grey = 205;

/// `shade` is on a scale that ends at `white`.
bool is_free(const RosDescription& map, double shade, double white) {
  if (map.mode == Mode::raw) return std::round(shade / white * Colour::full) == 0;
  return (map.negate ? shade : white - shade) / white <= map.free_threshold;
}

MapFrame frame_of(const RosDescription& map, std::size_t rows) {
  const double along = map.resolution * std::cos(map.yaw);
  const double across = map.resolution * std::sin(map.yaw);
  // The map's y runs up from the picture's last row.
  MapFrame frame{map.origin, {along, across}, {across, -along}};
  frame.corner = frame.locate({0, -static_cast<double>(rows)});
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
      raster = {.rows = picture.rows,
                .columns = picture.columns,
                .no_data = {{transparent, transparent}}};
    }
    const MapFrame frame = frame_of(map_, picture.rows);
    raster.placement = {frame, spacing_of(frame, "m"), {path_}};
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

  void doubt(Doubts& doubts) const {
    if (frees_unknown_) {
      doubts.note(
          "unknown-is-free",
          fmt::format("with free_thresh {}, the grey {} that ROS saves for unknown space is "
                      "free; free_thresh: 0.196 blocks it",
                      map_.free_threshold, unknown_grey));
    }
    if (colours_matter_) {
      doubts.warn("channel",
                  "a colour counts by the mean of red, green and blue, but newer map servers go by "
                  "its brightness, and differ on this map; save it in grey");
    }
  }

 private:
  void prepare(const Raster& picture) {
    reader_.emplace(picture, ColourReading::brightness);
    white_ = white_sample(picture);
  }

  void classify(const GridView samples, Occupancy* occupancies) {
    const auto* const bytes = static_cast<const std::uint8_t*>(samples.data);
    const std::ptrdiff_t size = samples.column_stride;
    if (size == 1) {
      std::transform(bytes, bytes + samples.columns, occupancies,
                     [table = by_byte_.data()](std::uint8_t byte) { return table[byte]; });
      if (std::memchr(occupancies, unmet, samples.columns) == nullptr) return;
      for (std::size_t index = 0; index < samples.columns; ++index) {
        Occupancy& known = by_byte_[bytes[index]];
        if (known == unmet) known = occupancy_of(samples, index);
        occupancies[index] = known;
      }
      return;
    }
    // Maps are mostly flat colour, so most pixels repeat their neighbour's answer.
    for (std::size_t index = 0; index < samples.columns; ++index) {
      const std::uint8_t* const pixel = bytes + index * size;
      const bool repeats = index > 0 && std::equal(pixel - size, pixel, pixel);
      occupancies[index] = repeats ? occupancies[index - 1] : occupancy_of(samples, index);
    }
  }

  Occupancy occupancy_of(const GridView& samples, std::size_t index) {
    const Raster& picture = reader_->raster();
    const auto sample = [&](std::size_t channel) {
      return element_as_double(samples, picture.is_colour ? channel : 0, index);
    };
    std::array<double, 3> parts{sample(0), sample(1), sample(2)};
    double alpha = white_;
    if (!picture.palette.empty()) {
      const Colour colour = picture.palette[element_at<std::uint8_t>(samples, 0, index)];
      parts = {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue};
      alpha = colour.alpha;
    }
    if (picture.has_alpha) alpha = element_as_double(samples, samples.rows - 1, index);
    if (map_.mode != Mode::raw && alpha != white_) return not_free;
    const auto [red, green, blue] = parts;
    const double mean = (red + green + blue) / 3;
    const bool counts_as_free = is_free(map_, mean, white_);
    colours_matter_ |= counts_as_free != is_free(map_, brightness(red, green, blue), white_);
    frees_unknown_ |=
        counts_as_free && !map_.negate && mean * Colour::full == unknown_grey * white_;
    return counts_as_free ? free : not_free;
  }

  const RosDescription& map_;
  std::string path_;
  MapCells cells_;
  RasterSink& next_;
  std::optional<PixelReader> reader_;
  double white_ = 0;
  bool frees_unknown_ = false;
  bool colours_matter_ = false;
  /// The answer for each value that has been met, where a pixel is a single byte.
  std::vector<Occupancy> by_byte_ = std::vector(Colour::full + 1, unmet);
  std::vector<Occupancy> occupancies_;
};

/// Old map savers wrote the picture's whole path, which is wrong once the two files have moved.
std::string find_picture(const Decoding& decoding, const std::string& image) {
  std::string named = path_beside(decoding.input, image);
  std::string beside = path_beside(decoding.input, image.substr(image.find_last_of("/\\") + 1));
  if (platform::file_identity(named) || !platform::file_identity(beside)) return named;
  decoding.doubts.warn("moved", fmt::format("there is no image {}, so {} is read in its place",
                                            quote(image), beside));
  return beside;
}

}  // namespace

void decode_ros(const Decoding& decoding, MapCells cells) {
  const RosDescription map = parse_ros_yaml(read_text(decoding.input, max_yaml_bytes));
  const std::string path = find_picture(decoding, map.image);
  if (!map.has_yaw) {
    decoding.doubts.warn("place", "the yaw in 'origin' is not a number, and counts as 0");
  }
  MapSink sink(map, path, cells, decoding.sink);
  try {
    Input picture = Input::open(path);
    const Format format = detect_format(picture);
    if (!is_picture(format)) throw Error("this is no PGM, PNG, BMP, JPEG, GIF or TIFF picture");
    decode(format, {picture, decoding.page, sink, decoding.doubts, {decoding.selection.channel}});
    sink.doubt(decoding.doubts);
  } catch (const LineError& failure) {
    throw Error(fmt::format("its image {}:{}: {}", path, failure.line(), failure.what()));
  } catch (const Error& failure) {
    throw Error(fmt::format("its image {}: {}", path, failure.what()));
  }
}

}  // namespace gridsolve::io
