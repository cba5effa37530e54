#include "io/mines/screenshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/counted.hpp"
#include "io/decode.hpp"
#include "io/mines/files.hpp"
#include "io/mines/names.hpp"
#include "io/raster/colours.hpp"

namespace gridsolve::io {
namespace {

/// Keeps a picture with 8 bits for each colour. What cannot be seen is white.
class ScreenshotSink final : public RasterSink {
 public:
  void begin(const Raster& raster) override {
    mines::check_picture_size(raster.rows, raster.columns);
    reader_.emplace(raster, ColourReading::brightness);
    screenshot.rows = raster.rows;
    screenshot.columns = raster.columns;
    screenshot.bytes.assign(3 * raster.rows * raster.columns, Colour::full);
    scale_ = raster.palette.empty() ? Colour::full / white_sample(raster) : 1;
  }

  void put(const Run& run) override {
    std::uint8_t* const row = &screenshot.bytes[3 * run.row * screenshot.columns];
    for_each_colour(*reader_, run, [&](std::size_t column, const std::array<double, 3>& parts) {
      for (std::size_t part = 0; part < parts.size(); ++part) {
        row[3 * column + part] =
            static_cast<std::uint8_t>(std::clamp(parts[part] * scale_, 0.0, 255.0));
      }
    });
  }

  Screenshot screenshot;

 private:
  std::optional<PixelReader> reader_;
  double scale_ = 1;
};

}  // namespace

bool is_screenshot(Input& input) {
  const std::optional<Format> format = format_by_signature(input);
  return format && is_picture(*format);
}

Screenshot read_screenshot(Input& input, Doubts& doubts) {
  const Format format = detect_format(input);
  if (!is_picture(format))
    throw Error("this is no picture; give a screenshot, such as a PNG or a JPEG");
  ScreenshotSink sink;
  // These concern what a mask's values mean.
  Doubts about_values;
  decode(format, {input, std::nullopt, sink, about_values});
  sink.screenshot.reading = mines::read_picture(sink.screenshot.picture());
  doubt_unsure_cells(sink.screenshot.reading, 1, doubts);
  return std::move(sink.screenshot);
}

void doubt_unsure_cells(const mines::PictureReading& reading, int count_from, Doubts& doubts) {
  constexpr std::size_t most_named = 12;
  if (reading.unsure.empty()) return;
  std::string cells;
  for (const Cell cell :
       std::span(reading.unsure).first(std::min(most_named, reading.unsure.size()))) {
    cells += fmt::format(" ({},{})", cell.row + count_from, cell.column + count_from);
  }
  doubts.warn("unsure", fmt::format("could not read {}, and took {} as hidden:{}{}",
                                    counted(reading.unsure.size(), "cell"),
                                    reading.unsure.size() == 1 ? "it" : "them", cells,
                                    reading.unsure.size() > most_named ? " ..." : ""));
}

nlohmann::ordered_json reading_json(const mines::PictureReading& reading) {
  using Json = nlohmann::ordered_json;
  Json json{{"rows", position_rows(reading.position)},
            {"cut", cut_names(reading.cut)},
            {"unsure", Json::array()},
            {"mines_left", nullptr}};
  for (const Cell cell : reading.unsure) json["unsure"].push_back({cell.row + 1, cell.column + 1});
  if (reading.mines_left) json["mines_left"] = *reading.mines_left;
  return json;
}

}  // namespace gridsolve::io
