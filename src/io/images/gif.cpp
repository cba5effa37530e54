#include <algorithm>
#include <vector>

#include "io/images/decoders.hpp"
#include "io/images/gif_file.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

bool has_same_colours(const std::vector<Colour>& a, const std::vector<Colour>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](Colour first, Colour second) {
    first.alpha = second.alpha;
    return first == second;
  });
}

/// The screen of an animation, whose frames may draw only what has changed.
class Canvas {
 public:
  explicit Canvas(const Raster& screen) : screen_(screen), pixels_(screen.rows * screen.columns) {}

  void draw(GifFile& file, const GifFrame& frame) {
    dispose_of_last();
    if (frame.disposal == GifFrame::Disposal::restore) save_under(frame);
    // An entry that is transparent in every frame so far must not make greys count as colours.
    if (palette_.empty()) palette_ = frame.palette;
    shares_palette_ = shares_palette_ && has_same_colours(palette_, frame.palette);
    for (std::size_t index = 0; index < palette_.size(); ++index) {
      palette_[index].alpha = std::max(palette_[index].alpha, frame.palette[index].alpha);
    }
    file.read_frame([&](const Run& run) {
      const auto* const indices = static_cast<const std::uint8_t*>(run.pixels);
      Pixel* const pixels = &pixels_[run.row * screen_.columns + run.column];
      for (std::size_t at = 0; at < run.count; ++at) {
        const Colour colour = frame.palette[indices[at]];
        if (colour.alpha != 0) pixels[at] = {colour, indices[at]};
      }
    });
    last_ = frame;
  }

  /// Gives indices while all frames have one palette, and colours once indices mean nothing.
  void show(RasterSink& sink) const {
    Raster raster = screen_;
    raster.has_alpha = true;
    raster.is_colour = !shares_palette_;
    if (shares_palette_) raster.palette = palette_;
    sink.begin(raster);
    std::vector<std::uint8_t> samples;
    for (std::size_t row = 0; row < raster.rows; ++row) {
      samples.clear();
      for (std::size_t column = 0; column < raster.columns; ++column) {
        const auto [colour, index] = pixels_[row * raster.columns + column];
        if (shares_palette_) {
          samples.push_back(index);
        } else {
          for (const std::uint8_t part : {colour.red, colour.green, colour.blue}) {
            samples.push_back(part);
          }
        }
        samples.push_back(colour.alpha);
      }
      sink.put({samples.data(), raster.columns, row});
    }
  }

 private:
  struct Pixel {
    Colour colour{.alpha = 0};
    std::uint8_t index = 0;
  };

  Pixel* row_under(const GifFrame& frame, std::size_t row) {
    return pixels_.data() + (frame.top + row) * screen_.columns + frame.left;
  }

  void save_under(const GifFrame& frame) {
    saved_.resize(frame.rows * frame.columns);
    for (std::size_t row = 0; row < frame.rows; ++row) {
      std::copy_n(row_under(frame, row), frame.columns, saved_.data() + row * frame.columns);
    }
  }

  void dispose_of_last() {
    for (std::size_t row = 0; row < last_.rows; ++row) {
      if (last_.disposal == GifFrame::Disposal::clear) {
        std::fill_n(row_under(last_, row), last_.columns, Pixel{});
      } else if (last_.disposal == GifFrame::Disposal::restore) {
        std::copy_n(saved_.data() + row * last_.columns, last_.columns, row_under(last_, row));
      }
    }
  }

  Raster screen_;
  std::vector<Pixel> pixels_;
  std::vector<Pixel> saved_;
  std::vector<Colour> palette_;
  bool shares_palette_ = true;
  GifFrame last_;
};

void stream_frame(GifFile& file, const GifFrame& frame, RasterSink& sink) {
  Raster raster = file.screen();
  raster.palette = frame.palette;
  sink.begin(raster);
  file.read_frame([&](const Run& run) { sink.put(run); });
}

}  // namespace

void decode_gif(const Decoding& decoding) {
  GifFile file(decoding.input);
  const Raster& screen = file.screen();
  const std::size_t page = decoding.page.value_or(0);
  std::optional<Canvas> canvas;
  std::size_t frames = 0;
  for (; const std::optional<GifFrame> frame = file.next_frame(); ++frames) {
    if (frames > page) {
      file.skip_frame();
    } else if (page == 0 && frame->rows == screen.rows && frame->columns == screen.columns) {
      stream_frame(file, *frame, decoding.sink);
    } else {
      if (!canvas) canvas.emplace(screen);
      canvas->draw(file, *frame);
    }
  }
  check_page(decoding.page, frames, screen);
  if (canvas) canvas->show(decoding.sink);
}

}  // namespace gridsolve::io
