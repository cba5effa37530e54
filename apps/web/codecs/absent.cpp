// What the module that loads first has for reading pictures. The worker then loads the other one.
#include "../bindings/needs_codecs.hpp"
#include "gridsolve/mines/picture.hpp"
#include "io/images/decoders.hpp"

namespace gridsolve::io {

void decode_gif(const Decoding& /*decoding*/) {
  throw web::NeedsCodecs();
}

void decode_jpeg(const Decoding& /*decoding*/) {
  throw web::NeedsCodecs();
}

void decode_png(const Decoding& /*decoding*/) {
  throw web::NeedsCodecs();
}

void decode_tiff(const Decoding& /*decoding*/) {
  throw web::NeedsCodecs();
}

}  // namespace gridsolve::io

namespace gridsolve::mines {

void check_picture_size(std::size_t /*rows*/, std::size_t /*columns*/) {
  throw web::NeedsCodecs();
}

PictureReading read_picture(const RgbView& /*picture*/) {
  throw web::NeedsCodecs();
}

}  // namespace gridsolve::mines
