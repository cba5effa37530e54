#include "io/decode.hpp"

#include "io/arrays/npy.hpp"
#include "io/arrays/npz.hpp"
#include "io/images/decoders.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/maps/ros.hpp"
#include "io/volumes/nifti.hpp"
#include "io/volumes/nrrd.hpp"

namespace gridsolve::io {

void decode(Format format, const Decoding& decoding, [[maybe_unused]] MapCells cells) {
  if (decoding.input.peek(1).empty()) throw Error("the input is empty");
  switch (format) {
    case Format::npy:
      return decode_npy(decoding);
    case Format::netpbm:
      return decode_netpbm(decoding);
    case Format::bmp:
      return decode_bmp(decoding);
    case Format::moving_ai:
      return decode_moving_ai(decoding);
    case Format::png:
      return decode_png(decoding);
    case Format::tiff:
      return decode_tiff(decoding);
    case Format::jpeg:
      return decode_jpeg(decoding);
    case Format::gif:
      return decode_gif(decoding);
#ifndef __EMSCRIPTEN__
    case Format::npz:
      return decode_npz(decoding);
    case Format::nifti:
      return decode_nifti(decoding);
    case Format::nrrd:
      return decode_nrrd(decoding);
    case Format::ros:
      return decode_ros(decoding, cells);
#endif
    default:
      throw Error(
          "this kind of file cannot be read here; use the gridsolve command, or save it as .npy or "
          "CSV");
  }
}

}  // namespace gridsolve::io
