#include "plot/parts/backdrop.hpp"

#include <cmath>

#include "core/elements.hpp"
#include "io/decode.hpp"
#include "io/raster/pixels.hpp"
#include "plot/parts/heat_map.hpp"

namespace gridsolve::plot {
namespace {

/// Averages pixels into a smaller picture as they arrive.
class ShrinkingSink final : public io::RasterSink {
 public:
  explicit ShrinkingSink(const SizeCheck& check_size) : check_size_(check_size) {}

  void begin(const io::Raster& raster) override {
    check_size_(raster.rows, raster.columns);
    reader_.emplace(raster, io::ColourReading::brightness);
    picture_ = picture_for(fit_grid(raster.rows, raster.columns));
    bins_.resize(picture_.width * picture_.height);
  }

  void put(const io::Run& run) override {
    const io::Values values = reader_->read(run);
    const GridView& samples = reader_->samples();
    const io::Raster& raster = reader_->raster();
    Bin* const row = &bins_[run.row * picture_.height / raster.rows * picture_.width];
    const double bins_per_column = static_cast<double>(picture_.width) / raster.columns;
    visit_element_type(samples.type, [&](auto zero) {
      for (std::size_t index = 0; index < run.count; ++index) {
        const auto sample = [&](std::size_t channel) {
          return static_cast<double>(
              element_at<decltype(zero)>(samples, raster.is_colour ? channel : 0, index));
        };
        if (!values.is_visible(index) || !std::isfinite(sample(0) + sample(1) + sample(2)))
          continue;
        Bin& bin =
            row[static_cast<std::size_t>((run.column + index * run.step + 0.5) * bins_per_column)];
        if (raster.palette.empty()) {
          bin.add(sample(0), sample(1), sample(2));
        } else if (sample(0) < raster.palette.size()) {
          const io::Colour entry = raster.palette[static_cast<std::size_t>(sample(0))];
          bin.add(entry.red, entry.green, entry.blue);
        }
      }
    });
  }

  [[nodiscard]] Picture finish() {
    const Span range = black_to_white();
    for (const Bin& bin : bins_) {
      const auto level = [&](std::size_t channel) {
        const double share = bin.count > 0 ? range.share(bin.sums[channel] / bin.count) : 1;
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
      };
      picture_.pixels.push_back({level(0), level(1), level(2)});
    }
    return picture_;
  }

 private:
  struct Bin {
    std::array<double, 3> sums = {};
    double count = 0;

    void add(double red, double green, double blue) {
      sums = {sums[0] + red, sums[1] + green, sums[2] + blue};
      ++count;
    }
  };

  [[nodiscard]] Span black_to_white() const {
    const io::Raster& raster = reader_->raster();
    if (!raster.palette.empty()) return {0, io::Colour::full};
    if (raster.sample.type == ElementType::uint8) return {0, io::white_sample(raster)};
    std::vector<double> levels;
    for (const Bin& bin : bins_) {
      for (const double sum : bin.sums) levels.push_back(sum / bin.count);
    }
    return fit_colour_scale(levels).span;
  }

  const SizeCheck& check_size_;
  std::optional<io::PixelReader> reader_;
  Picture picture_;
  std::vector<Bin> bins_;
};

}  // namespace

Picture read_backdrop(io::Input& input, std::optional<std::size_t> page,
                      const SizeCheck& check_size) {
  const io::Format format = io::detect_format(input);
  if (io::is_text(format)) throw Error("this is text, not a picture");
  const bool may_be_stack =
      format == io::Format::tiff || format == io::Format::gif || !io::is_picture(format);
  ShrinkingSink sink(check_size);
  // They concern the meaning of values, and no answer rests on these.
  io::Doubts doubts;
  io::decode(format, {input, may_be_stack ? page : std::nullopt, sink, doubts});
  return sink.finish();
}

}  // namespace gridsolve::plot
