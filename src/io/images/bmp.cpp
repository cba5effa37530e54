#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <string>
#include <vector>

#include "io/images/bmp_runs.hpp"
#include "io/images/decoders.hpp"
#include "io/raster/bytes.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view bmp_kind = "BMP";

enum class Compression { none = 0, runs8 = 1, runs4 = 2, bit_fields = 3, alpha_bit_fields = 6 };

/// The bits of a pixel that hold red, green, blue and alpha.
using BitFields = std::array<std::uint32_t, 4>;

struct Header {
  std::uint64_t pixels_offset = 0;
  std::int64_t width = 0;
  /// Negative if the top row comes first.
  std::int64_t height = 0;
  unsigned bits = 0;
  Compression compression = Compression::none;
  std::uint64_t palette_size = 0;
  std::size_t palette_entry_bytes = 4;
  BitFields fields{};

  [[nodiscard]] bool has_runs() const {
    return compression == Compression::runs8 || compression == Compression::runs4;
  }
};

/// Reads the little-endian numbers of a header one after another.
class Numbers {
 public:
  explicit Numbers(ByteSource& source) : source_(source) {}
  std::uint16_t word() { return little_endian(source_.take(2), 0, 2); }
  std::uint32_t double_word() { return little_endian(source_.take(4), 0, 4); }

 private:
  ByteSource& source_;
};

void read_bit_fields(ByteSource& source, std::uint32_t info_size, Header& header) {
  constexpr std::uint32_t info_size_with_alpha = 56;
  if (header.compression == Compression::none) {
    header.fields = header.bits == 16 ? BitFields{0x7C00, 0x03E0, 0x001F, 0}
                                      : BitFields{0xFF0000, 0x00FF00, 0x0000FF, 0};
  } else if (!header.has_runs()) {
    const bool has_alpha =
        header.compression == Compression::alpha_bit_fields || info_size >= info_size_with_alpha;
    for (std::size_t field = 0; field < (has_alpha ? 4U : 3U); ++field) {
      header.fields[field] = Numbers(source).double_word();
    }
  }
}

void check_coding(const Header& header) {
  const unsigned bits = header.bits;
  switch (header.compression) {
    case Compression::none:
      if (bits == 24 || (std::has_single_bit(bits) && bits <= 32)) return;
      break;
    case Compression::runs8:
    case Compression::runs4:
      if (bits == (header.compression == Compression::runs8 ? 8 : 4)) return;
      break;
    case Compression::bit_fields:
    case Compression::alpha_bit_fields:
      if (bits == 16 || bits == 32) return;
      break;
  }
  throw Error(
      fmt::format("a BMP with {} bits a pixel and compression {} is not read; convert it to PNG",
                  bits, static_cast<int>(header.compression)));
}

Header read_header(ByteSource& source) {
  constexpr std::uint32_t file_header_size = 14;
  constexpr std::uint32_t oldest_info_size = 12;
  constexpr std::uint32_t usual_info_size = 40;
  if (source.take(2) != "BM") fail_other_kind(bmp_kind);
  Numbers numbers(source);
  Header header;
  source.skip(8);  // The file's size, which writers get wrong, and reserved bytes.
  header.pixels_offset = numbers.double_word();
  const std::uint32_t info_size = numbers.double_word();
  const bool is_oldest = info_size == oldest_info_size;
  if (!is_oldest && info_size < usual_info_size)
    fail_corrupt(bmp_kind, "its header has an odd size");
  header.width = is_oldest ? numbers.word() : static_cast<std::int32_t>(numbers.double_word());
  header.height = is_oldest ? numbers.word() : static_cast<std::int32_t>(numbers.double_word());
  if (header.width < 0) fail_corrupt(bmp_kind, "its width is negative");
  source.skip(2);  // The number of planes, always one.
  header.bits = numbers.word();
  if (is_oldest) {
    header.palette_entry_bytes = 3;
  } else {
    header.compression = static_cast<Compression>(numbers.double_word());
    source.skip(12);  // The pixels' size in bytes, and the resolution.
    header.palette_size = numbers.double_word();
    source.skip(4);  // The number of important colours.
  }
  check_coding(header);
  read_bit_fields(source, info_size, header);
  const std::uint64_t info_end = std::uint64_t{file_header_size} + info_size;
  source.skip(info_end - std::min(info_end, source.position()));
  if (header.pixels_offset < source.position())
    fail_corrupt(bmp_kind, "its pixels start in its header");
  return header;
}

std::vector<Colour> read_palette(ByteSource& source, const Header& header) {
  const std::uint64_t most = std::uint64_t{1} << header.bits;
  std::vector<Colour> palette(
      std::min({most, header.palette_size == 0 ? most : header.palette_size,
                (header.pixels_offset - source.position()) / header.palette_entry_bytes}));
  if (palette.empty()) fail_corrupt(bmp_kind, "it has no palette");
  for (Colour& colour : palette) {
    std::array<std::uint8_t, 4> entry{};
    source.read(entry.data(), header.palette_entry_bytes);
    colour = {entry[2], entry[1], entry[0]};
  }
  return palette;
}

/// Turns pixels of 16, 24 or 32 bits into a byte for each channel.
class FieldSplitter final : public RasterSink {
 public:
  FieldSplitter(const Header& header, RasterSink& next)
      : fields_(header.fields), pixel_bytes_(header.bits / 8), next_(next) {}

  void begin(const Raster& raster) override {
    channels_ = raster.channels();
    next_.begin(raster);
  }

  void put(const Run& run) override {
    samples_.resize(run.count * channels_);
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      if (fields_[channel] != 0) split(run, fields_[channel], &samples_[channel]);
    }
    next_.put({samples_.data(), run.count, run.row});
  }

 private:
  void split(const Run& run, std::uint32_t field, std::uint8_t* samples) const {
    const auto* pixel = static_cast<const std::uint8_t*>(run.pixels);
    const int shift = std::countr_zero(field);
    const std::uint64_t largest = field >> shift;
    const bool is_whole_byte =
        largest == Colour::full && shift % 8 == 0 && shift / 8U < pixel_bytes_;
    for (std::size_t index = 0; index < run.count; ++index, pixel += pixel_bytes_) {
      if (is_whole_byte) {
        samples[index * channels_] = pixel[shift / 8];
      } else {
        const std::uint64_t bits =
            little_endian({reinterpret_cast<const char*>(pixel), pixel_bytes_}, 0, pixel_bytes_);
        samples[index * channels_] = ((bits & field) >> shift) * Colour::full / largest;
      }
    }
  }

  BitFields fields_;
  std::size_t pixel_bytes_;
  RasterSink& next_;
  std::size_t channels_ = 0;
  std::vector<std::uint8_t> samples_;
};

RowOrder row_order(const Header& header) {
  return header.height < 0 ? RowOrder::top_down : RowOrder::bottom_up;
}

void put_uncompressed(ByteSource& source, const Header& header, const Raster& raster,
                      RasterSink& sink) {
  const std::uint64_t row_bytes = (std::uint64_t{raster.columns} * header.bits + 31) / 32 * 4;
  source.require(row_bytes * raster.rows, raster);
  sink.begin(raster);
  put_stored_rows(source, raster, row_bytes, row_order(header), sink);
}

}  // namespace

void decode_bmp(const Decoding& decoding) {
  InputBytes source(decoding.input, bmp_kind);
  const Header header = read_header(source);
  Raster raster = sized_raster(std::abs(header.height), header.width);
  check_page(decoding.page, 1, raster);
  raster.is_colour = header.bits > 8;
  raster.has_alpha = header.fields.back() != 0;
  if (!raster.is_colour) raster.palette = read_palette(source, header);
  source.skip(header.pixels_offset - source.position());
  if (header.has_runs()) {
    put_bmp_runs(source, raster, header.bits, row_order(header), decoding.sink);
  } else if (raster.is_colour) {
    FieldSplitter splitter(header, decoding.sink);
    put_uncompressed(source, header, raster, splitter);
  } else {
    raster.sample.bits = header.bits;
    put_uncompressed(source, header, raster, decoding.sink);
  }
}

}  // namespace gridsolve::io
