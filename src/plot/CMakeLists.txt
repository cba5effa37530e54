# FreeType is not linked, but loaded by the name of its version when a figure is drawn.
find_package(Freetype QUIET)
gridsolve_require(FREETYPE_FOUND FreeType libfreetype-dev freetype)
list(GET FREETYPE_LIBRARIES 0 freetype_library)
gridsolve_late_library(freetype_place FREETYPE ${freetype_library})

# The font goes into the program as one long string, so that figures look the same everywhere.
find_file(GRIDSOLVE_FONT DejaVuSans.ttf
          PATHS ${CMAKE_PREFIX_PATH} $ENV{CMAKE_PREFIX_PATH} $ENV{CONDA_PREFIX} /usr/share
          PATH_SUFFIXES fonts fonts/truetype/dejavu fonts/dejavu-sans-fonts fonts/TTF
          NO_CMAKE_FIND_ROOT_PATH DOC "The file of the font DejaVu Sans")
gridsolve_require(GRIDSOLVE_FONT "the font DejaVu Sans" fonts-dejavu-core font-ttf-dejavu-sans-mono)
file(SHA1 ${GRIDSOLVE_FONT} font_hash)
set(font_bytes ${CMAKE_CURRENT_BINARY_DIR}/font-${font_hash}.inc)
if(NOT EXISTS ${font_bytes})
  file(READ ${GRIDSOLVE_FONT} digits HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escapes ${digits})
  file(WRITE ${font_bytes} "\"${escapes}\"\n")
endif()

add_library(gridsolve_freetype INTERFACE)
target_include_directories(gridsolve_freetype SYSTEM INTERFACE
  ${FREETYPE_INCLUDE_DIRS} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(gridsolve_freetype INTERFACE
  ${freetype_place} GRIDSOLVE_FONT_BYTES="font-${font_hash}.inc")

gridsolve_module(plot USES gridsolve_io HIDES ${gridsolve_solver_libraries} gridsolve_freetype)
