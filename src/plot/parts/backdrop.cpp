#include "plot/parts/backdrop.hpp"

#include "io/decode.hpp"
#include "io/raster/colours.hpp"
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
    const io::Raster& raster = reader_->raster();
    Bin* const row = &bins_[run.row * picture_.height / raster.rows * picture_.width];
    const double bins_per_column = static_cast<double>(picture_.width) / raster.columns;
    io::for_each_colour(*reader_, run, [&](std::size_t column, const std::array<double, 3>& parts) {
      row[static_cast<std::size_t>((column + 0.5) * bins_per_column)].add(parts[0], parts[1],
                                                                          parts[2]);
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
