#include <setjmp.h>

#include "io/images/tiff/tiff_library.hpp"
#include "io/raster/checks.hpp"

// Only libtiff's JPEG codec gets here: our own handler of libpng's errors has thrown before.
void gridsolve_long_jump(jmp_buf /*place*/, int /*value*/) {
  gridsolve::io::fail_corrupt("TIFF", gridsolve::io::take_tiff_complaints().first_error);
}
