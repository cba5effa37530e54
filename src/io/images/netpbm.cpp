#include <vector>

#include "io/images/decoders.hpp"
#include "io/images/netpbm_header.hpp"
#include "io/raster/checks.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

class DiscardingSink final : public RasterSink {
 public:
  void begin(const Raster& /*raster*/) override {}
  void put(const Run& /*run*/) override {}
};

template <class Sample>
void put_plain_rows(NetpbmText& text, const Raster& raster, RasterSink& sink) {
  const auto largest = static_cast<std::uint64_t>(raster.white.value_or(1));
  std::vector<Sample> samples(raster.columns * raster.channels());
  for (std::size_t row = 0; row < raster.rows; ++row) {
    for (Sample& sample : samples) {
      sample = raster.palette.empty() ? text.number("a pixel", largest) : text.bit();
    }
    sink.put({samples.data(), raster.columns, row});
  }
}

void put_picture(InputBytes& source, NetpbmText& text, const NetpbmHeader& header,
                 RasterSink& sink) {
  Raster raster = header.raster;
  if (!header.is_plain) {
    const std::uint64_t row_bytes = raster.bytes_for(raster.columns);
    source.require(row_bytes * raster.rows, raster);
    sink.begin(raster);
    return put_stored_rows(source, raster, row_bytes, header.order, sink);
  }
  source.require(std::uint64_t{raster.rows} * raster.columns * raster.channels(), raster);
  raster.sample.swapped = false;
  sink.begin(raster);
  if (raster.sample.type == ElementType::uint8) {
    put_plain_rows<std::uint8_t>(text, raster, sink);
  } else {
    put_plain_rows<std::uint16_t>(text, raster, sink);
  }
}

bool picture_follows(InputBytes& source, NetpbmText& text) {
  if (text.find_word() != 'P') return false;
  const std::string_view magic = source.peek(3);
  return magic.size() >= 3 && (is_digit(magic[1]) || magic[1] == 'f' || magic[1] == 'F') &&
         (is_blank(magic[2]) || is_line_end(magic[2]));
}

/// A plain picture may have any text after it, but not more pixels.
bool words_follow(NetpbmText& text, const NetpbmHeader& header) {
  return text.word().find_first_not_of(header.raster.palette.empty() ? "0123456789" : "01") !=
         std::string::npos;
}

}  // namespace

void decode_netpbm(const Decoding& decoding) {
  InputBytes source(decoding.input, netpbm_kind);
  NetpbmText text(source);
  DiscardingSink discard;
  NetpbmHeader header;
  std::size_t pages = 0;
  do {
    header = read_netpbm_header(source, text);
    if (header.raster.scaling && pages == decoding.page.value_or(0)) {
      decoding.doubts.note("scale", "the values are divided by this PFM's scale, as OpenCV does");
    }
    put_picture(source, text, header,
                pages++ == decoding.page.value_or(0) ? decoding.sink : discard);
  } while (picture_follows(source, text));
  if (text.find_word() && !(header.is_plain && words_follow(text, header))) {
    fail_corrupt(netpbm_kind, "it holds more pixels than its width and height declare");
  }
  check_page(decoding.page, pages, header.raster);
}

}  // namespace gridsolve::io
