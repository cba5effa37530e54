// jpeglib.h uses FILE and size_t without declaring them.
#include <cstdio>

// Kept apart, so that it stays below that header.
#include <jpeglib.h>
// This one needs the configuration that jpeglib.h loads.
#include <jerror.h>

#include <algorithm>
#include <array>
#include <new>
#include <vector>

#include "io/images/decoders.hpp"
#include "io/images/exif.hpp"
#include "io/raster/bytes.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view jpeg_kind = "JPEG";

// libjpeg expects its error handler never to return, which an exception satisfies.
[[noreturn]] void fail_with_message(j_common_ptr jpeg) {
  if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
  if (jpeg->err->msg_code == JERR_NO_SOI) fail_other_kind(jpeg_kind);
  if (jpeg->err->msg_code == JERR_BAD_PRECISION || jpeg->err->msg_code == JERR_SOF_UNSUPPORTED) {
    throw Error(
        "this JPEG is lossless or has more than 8 bits, which is not read; convert it to PNG");
  }
  char message[JMSG_LENGTH_MAX];
  jpeg->err->format_message(jpeg, message);
  fail_corrupt(jpeg_kind, message);
}

// After all but these few warnings, libjpeg goes on with invented pixels.
void fail_on_warning(j_common_ptr jpeg, int level) {
  constexpr std::array harmless{JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM, JWRN_NOT_SEQUENTIAL,
                                JWRN_EXTRANEOUS_DATA};
  if (level < 0 && std::count(harmless.begin(), harmless.end(), jpeg->err->msg_code) == 0) {
    fail_with_message(jpeg);
  }
}

/// Lends libjpeg the input's own window.
struct Source : jpeg_source_mgr {
  explicit Source(Input& input) : jpeg_source_mgr{}, bytes(input, jpeg_kind) {
    init_source = term_source = [](j_decompress_ptr) {};
    resync_to_restart = jpeg_resync_to_restart;
    fill_input_buffer = [](j_decompress_ptr jpeg) -> boolean {
      static_cast<Source*>(jpeg->src)->refill();
      return TRUE;
    };
    skip_input_data = [](j_decompress_ptr jpeg, long count) {
      static_cast<Source*>(jpeg->src)->skip(std::max(count, 0L));
    };
  }

  void refill() {
    bytes.consume(lent);
    const std::string_view window = bytes.peek(1);
    if (window.empty()) bytes.fail_at_end();
    next_input_byte = reinterpret_cast<const JOCTET*>(window.data());
    bytes_in_buffer = lent = window.size();
  }

  void skip(std::size_t count) {
    for (; count > bytes_in_buffer; refill()) count -= bytes_in_buffer;
    next_input_byte += count;
    bytes_in_buffer -= count;
  }

  /// Takes back what libjpeg has not read, so that `bytes` can be asked about the rest.
  void take_back() {
    bytes.consume(lent - bytes_in_buffer);
    bytes_in_buffer = lent = 0;
  }

  InputBytes bytes;
  std::size_t lent = 0;
};

class JpegReader {
 public:
  explicit JpegReader(Input& input) : source_(input) {
    jpeg_.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail_with_message;
    errors_.emit_message = fail_on_warning;
    jpeg_create_decompress(&jpeg_);
    jpeg_.src = &source_;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  void decode(std::optional<std::size_t> page, RasterSink& sink, Doubts& doubts) {
    constexpr unsigned whole_segment = 0xFFFF;
    jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, whole_segment);
    jpeg_read_header(&jpeg_, TRUE);
    if (is_turned()) warn_of_turned_picture(doubts);
    const Raster raster = describe();
    check_page(page, 1, raster);
    // Huffman coding spends at least a bit on each block of 8 x 8 pixels.
    constexpr std::uint64_t most_pixels_per_byte = 8 * DCTSIZE2;
    source_.take_back();
    if (jpeg_.arith_code == FALSE) {
      source_.bytes.require(raster.rows * raster.columns / most_pixels_per_byte, raster);
    }
    sink.begin(raster);
    jpeg_start_decompress(&jpeg_);
    std::vector<JSAMPLE> pixels(raster.bytes_for(raster.columns));
    JSAMPROW row_pointer = pixels.data();
    for (std::size_t row = 0; row < raster.rows; ++row) {
      jpeg_read_scanlines(&jpeg_, &row_pointer, 1);
      sink.put({pixels.data(), raster.columns, row});
    }
  }

 private:
  [[nodiscard]] bool is_turned() const {
    for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr;
         marker = marker->next) {
      if (exif_turns_picture({reinterpret_cast<const char*>(marker->data), marker->data_length}))
        return true;
    }
    return false;
  }

  [[nodiscard]] Raster describe() const {
    Raster raster = sized_raster(jpeg_.image_height, jpeg_.image_width);
    raster.is_lossy = true;
    raster.is_colour = jpeg_.out_color_space == JCS_RGB;
    if (!raster.is_colour && jpeg_.out_color_space != JCS_GRAYSCALE) {
      throw Error("this JPEG is neither grey nor RGB (CMYK, perhaps); convert it to an RGB PNG");
    }
    return raster;
  }

  Source source_;
  jpeg_error_mgr errors_{};
  jpeg_decompress_struct jpeg_{};
};

}  // namespace

void decode_jpeg(const Decoding& decoding) {
  JpegReader(decoding.input).decode(decoding.page, decoding.sink, decoding.doubts);
}

}  // namespace gridsolve::io
