#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

#include "io/images/decoders.hpp"
#include "io/images/exif.hpp"
#include "io/raster/bytes.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view png_kind = "PNG";
constexpr png_byte animation_chunk[] = "acTL";
constexpr png_byte exif_chunk[] = "eXIf";

std::vector<Colour> grey_ramp(unsigned bits) {
  const unsigned last = (1U << bits) - 1;
  std::vector<Colour> ramp;
  for (unsigned level = 0; level <= last; ++level) {
    const auto grey = static_cast<std::uint8_t>(level * Colour::full / last);
    ramp.push_back({grey, grey, grey});
  }
  return ramp;
}

class PngReader {
 public:
  explicit PngReader(Input& input) : source_(input, png_kind) {
    // libpng expects its error handler never to return, which an exception satisfies.
    png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, png_const_charp message) { fail_corrupt(png_kind, message); },
        [](png_structp, png_const_charp) {});
    info_ = png_create_info_struct(png_);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void decode(const Decoding& decoding) {
    read_header();
    Raster raster = describe();
    // A channel is read as it is stored, so no colour is transparent.
    if (decoding.selection.channel) raster.no_data.clear();
    check_frames(decoding.page, raster);
    source_.require(raster.bytes_for(raster.columns) * raster.rows / best_deflate_ratio, raster);
    decoding.sink.begin(raster);
    put_rows(raster, decoding.sink);
    png_read_end(png_, info_);
    if (exif_turns_picture(kept_chunk(exif_chunk))) warn_of_turned_picture(decoding.doubts);
  }

 private:
  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!source_.peek(4).starts_with("\x89PNG")) fail_other_kind(png_kind);
    png_set_read_fn(png_, &source_, [](png_structp png, png_bytep bytes, std::size_t count) {
      static_cast<InputBytes*>(png_get_io_ptr(png))->read(bytes, count);
    });
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // A damaged transparency chunk would otherwise be dropped in silence.
    png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    // Text and colour profiles change no sample, and may inflate to any size.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS, animation_chunk, 1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS, exif_chunk, 1);
    png_read_info(png_, info_);
  }

  [[nodiscard]] Raster describe() const {
    Raster raster =
        sized_raster(png_get_image_height(png_, info_), png_get_image_width(png_, info_));
    const unsigned bits = png_get_bit_depth(png_, info_);
    const int colour_type = png_get_color_type(png_, info_);
    raster.sample = {bits > 8 ? ElementType::uint16 : ElementType::uint8, bits,
                     machine_is_little_endian};
    raster.has_alpha = (colour_type & PNG_COLOR_MASK_ALPHA) != 0;
    if (colour_type == PNG_COLOR_TYPE_PALETTE) {
      raster.palette = read_palette();
      return raster;
    }
    raster.is_colour = (colour_type & PNG_COLOR_MASK_COLOR) != 0;
    if (bits < 8) raster.palette = grey_ramp(bits);
    png_color_16p key = nullptr;
    if (png_get_tRNS(png_, info_, nullptr, nullptr, &key) != 0 && key != nullptr) {
      for (const unsigned sample : raster.is_colour ? std::vector{key->red, key->green, key->blue}
                                                    : std::vector{key->gray}) {
        // The standard has decoders drop the bits past the depth, which Pillow sets.
        const unsigned kept = sample & ((1U << bits) - 1);
        raster.no_data.push_back({1.0 * kept, kept});
      }
    }
    return raster;
  }

  [[nodiscard]] std::vector<Colour> read_palette() const {
    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    int count = 0;
    int alpha_count = 0;
    png_get_PLTE(png_, info_, &colours, &count);
    png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
    std::vector<Colour> palette(count);
    for (int index = 0; index < count; ++index) {
      palette[index] = {colours[index].red, colours[index].green, colours[index].blue,
                        index < alpha_count ? alphas[index] : Colour::full};
    }
    return palette;
  }

  /// Empty if the file has none.
  [[nodiscard]] std::string_view kept_chunk(const png_byte* name) const {
    png_unknown_chunkp chunks = nullptr;
    for (int index = png_get_unknown_chunks(png_, info_, &chunks); index-- > 0;) {
      const png_unknown_chunk& chunk = chunks[index];
      if (std::memcmp(chunk.name, name, 4) == 0)
        return {reinterpret_cast<char*>(chunk.data), chunk.size};
    }
    return {};
  }

  [[nodiscard]] std::uint32_t count_frames() const {
#ifdef PNG_APNG_SUPPORTED
    if (png_get_valid(png_, info_, PNG_INFO_acTL) != 0) return png_get_num_frames(png_, info_);
#endif
    const std::string_view animation = kept_chunk(animation_chunk);
    if (animation.size() < 4) return 1;
    return png_get_uint_32(reinterpret_cast<png_const_bytep>(animation.data()));
  }

  void check_frames(std::optional<std::size_t> page, const Raster& raster) const {
    const std::uint32_t frames = std::max(count_frames(), std::uint32_t{1});
    if (frames > 1 && page != 0) {
      throw Error(fmt::format(
          "this animated PNG is a stack of {} x {} x {} (frames x rows x columns), of which only "
          "--page 0 can be read; convert it to TIFF for the others",
          frames, raster.rows, raster.columns));
    }
    check_page(page, frames, raster);
  }

  // Each pass of an interlaced picture is read as a small picture, so no earlier pass is kept.
  void put_rows(const Raster& raster, RasterSink& sink) {
    const std::unique_ptr<png_byte[]> pixels(new png_byte[raster.bytes_for(raster.columns)]());
    const auto put_pass = [&](std::size_t row, std::size_t row_step, std::size_t column,
                              std::size_t step) {
      for (; row < raster.rows && column < raster.columns; row += row_step) {
        png_read_row(png_, pixels.get(), nullptr);
        sink.put({pixels.get(), (raster.columns - column + step - 1) / step, row, column, step});
      }
    };
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) return put_pass(0, 1, 0, 1);
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      put_pass(PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass), PNG_PASS_START_COL(pass),
               PNG_PASS_COL_OFFSET(pass));
    }
  }

  InputBytes source_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

}  // namespace

void decode_png(const Decoding& decoding) {
  PngReader(decoding.input).decode(decoding);
}

}  // namespace gridsolve::io
