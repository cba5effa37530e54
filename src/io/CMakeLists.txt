gridsolve_header_library(fast_float fast_float/fast_float.h libfast-float-dev fast_float)
gridsolve_header_library(json nlohmann/json.hpp nlohmann-json3-dev nlohmann_json)
# Some releases keep their headers in a folder of their own.
find_path(GRIDSOLVE_utfcpp_INCLUDE utf8/checked.h PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
gridsolve_header_library(utfcpp utf8/checked.h libutfcpp-dev utfcpp)
set(libraries gridsolve_core gridsolve_fast_float gridsolve_json gridsolve_utfcpp)

if(EMSCRIPTEN)
  # These need other libraries. apps/web/codecs builds the pictures' readers with theirs.
  gridsolve_module(io USES ${libraries} HIDES ${gridsolve_solver_libraries} BY_FOLDER
                   EXCLUDE "/src/io/(images/(gif|jpeg|png|tiff)|arrays/(npz|inflated)|maps/ros|volumes/|write_map)")
  return()
endif()

find_package(PNG QUIET)
gridsolve_require(PNG_FOUND libpng libpng-dev libpng)
find_package(JPEG QUIET)
gridsolve_require(JPEG_FOUND libjpeg libjpeg-dev libjpeg-turbo)
find_package(GIF QUIET)
gridsolve_require(GIF_FOUND giflib libgif-dev giflib)
gridsolve_header_library(yaml yaml.h libyaml-dev yaml)
find_library(GRIDSOLVE_YAML_LIBRARY yaml)
gridsolve_require(GRIDSOLVE_YAML_LIBRARY libyaml libyaml-dev yaml)
# Where there is a static minizip, it costs nothing at start.
gridsolve_header_library(minizip minizip/unzip.h libminizip-dev minizip)
find_library(GRIDSOLVE_MINIZIP_LIBRARY NAMES libminizip.a minizip NAMES_PER_DIR)
gridsolve_require(GRIDSOLVE_MINIZIP_LIBRARY minizip libminizip-dev minizip)
list(APPEND libraries gridsolve_minizip ${GRIDSOLVE_MINIZIP_LIBRARY})
list(APPEND libraries PNG::PNG ZLIB::ZLIB JPEG::JPEG GIF::GIF gridsolve_yaml ${GRIDSOLVE_YAML_LIBRARY})

# libtiff is not linked, but loaded by the name of its version when a TIFF is met.
gridsolve_header_library(tiff tiffio.h libtiff-dev libtiff)
find_library(GRIDSOLVE_TIFF_LIBRARY tiff)
gridsolve_require(GRIDSOLVE_TIFF_LIBRARY libtiff libtiff-dev libtiff)
gridsolve_late_library(tiff_place TIFF ${GRIDSOLVE_TIFF_LIBRARY})
set_property(SOURCE images/tiff/tiff_library.cpp PROPERTY COMPILE_DEFINITIONS ${tiff_place})
list(APPEND libraries gridsolve_tiff)

# SHA-1, for Tatham's game IDs. The static library costs nothing at start.
find_library(GRIDSOLVE_MD_LIBRARY NAMES libmd.a md)
gridsolve_require(GRIDSOLVE_MD_LIBRARY libmd libmd-dev libmd)
list(APPEND libraries ${GRIDSOLVE_MD_LIBRARY})
gridsolve_module(io USES ${libraries} HIDES ${gridsolve_solver_libraries} BY_FOLDER)
