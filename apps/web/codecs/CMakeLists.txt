# The command's picture libraries, compiled to WebAssembly from the source packages that
# scripts/codecs.sh unpacks. Their own builds would spend minutes on probing Emscripten, so the
# few answers that they need are given here.
set(GRIDSOLVE_CODEC_SOURCES ${PROJECT_SOURCE_DIR}/build/codecs CACHE PATH "Made by scripts/codecs.sh")
set(zlib ${GRIDSOLVE_CODEC_SOURCES}/zlib)
set(png ${GRIDSOLVE_CODEC_SOURCES}/libpng1.6)
set(jpeg ${GRIDSOLVE_CODEC_SOURCES}/libjpeg-turbo)
set(gif ${GRIDSOLVE_CODEC_SOURCES}/giflib)
set(tiff ${GRIDSOLVE_CODEC_SOURCES}/tiff/libtiff)

configure_file(${png}/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)

set(JPEG_LIB_VERSION 62)
set(LIBJPEG_TURBO_VERSION_NUMBER 0)
set(BITS_IN_JSAMPLE 8)
set(D_ARITH_CODING_SUPPORTED ON)
set(INLINE inline)
set(SIZE_T 4)
foreach(header jconfig.h jconfigint.h jversion.h)
  configure_file(${jpeg}/${header}.in ${header})
endforeach()

foreach(bits 8 16 32 64)
  set(TIFF_INT${bits}_T int${bits}_t)
  set(TIFF_UINT${bits}_T uint${bits}_t)
endforeach()
set(TIFF_SSIZE_T int32_t)
set(SIZEOF_SIZE_T 4)
set(HOST_FILLORDER FILLORDER_LSB2MSB)
set(HOST_BIG_ENDIAN 0)
set(STRIP_SIZE_DEFAULT 8192)
set(TIFF_MAX_DIR_COUNT 1048576)
foreach(switch HAVE_ASSERT_H HAVE_FCNTL_H HAVE_IEEEFP HAVE_SYS_TYPES_H HAVE_UNISTD_H
        CHECK_JPEG_YCBCR_SUBSAMPLING DEFAULT_EXTRASAMPLE_AS_ALPHA STRIPCHOP_DEFAULT
        CCITT_SUPPORT JPEG_SUPPORT LZW_SUPPORT PACKBITS_SUPPORT SUBIFD_SUPPORT ZIP_SUPPORT)
  set(${switch} ON)
endforeach()
foreach(header tif_config.h tiffconf.h)
  configure_file(${tiff}/${header}.cmake.in ${header})
endforeach()

set(sources "")
# Adds the C files of `folder` whose names match `pattern`.
macro(take folder pattern)
  file(GLOB found ${folder}/*.c)
  list(FILTER found INCLUDE REGEX "/(${pattern})\\.c$")
  list(APPEND sources ${found})
endmacro()
take(${zlib} "adler32|crc32|deflate|inffast|inflate|inftrees|trees|zutil")
take(${png} "png(error|get|mem|read|rio|rtran|rutil|set|trans|wio|write|wtran|wutil)?")
take(${gif} "dgif_lib|gif_err|gifalloc|openbsd-reallocarray")
take(${tiff} "tif_[a-z3_]+")
take(${jpeg} "j(aricom|[cd][a-z]+|error|[fi]dct[a-z]+|mem[a-z]+|quant[12]|simd_none|utils)")
# Other files include the first three, and the rest are tests, or for other systems or settings.
list(FILTER sources EXCLUDE REGEX "/(j[cd]colext|jdmrgext|jcarith|jcstest|jdatadst|tif_win32)\\.c$")

add_library(gridsolve_codec_libraries STATIC ${sources})
target_compile_options(gridsolve_codec_libraries PRIVATE -O2 -w)
target_include_directories(gridsolve_codec_libraries SYSTEM PUBLIC
  include ${CMAKE_CURRENT_BINARY_DIR} ${zlib} ${png} ${jpeg} ${gif} ${tiff})

# The readers that src/io leaves out under Emscripten.
set(io ${PROJECT_SOURCE_DIR}/src/io)
file(GLOB readers CONFIGURE_DEPENDS
  ${io}/images/gif*.cpp ${io}/images/jpeg.cpp ${io}/images/png.cpp ${io}/images/tiff/*.cpp)
list(FILTER readers EXCLUDE REGEX "tiff_writer")
add_library(gridsolve_codecs OBJECT ${readers} long_jump.cpp)
set_target_properties(gridsolve_codecs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(gridsolve_codecs PUBLIC gridsolve_io gridsolve_codec_libraries)
