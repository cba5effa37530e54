gridsolve_header_library(fast_float fast_float/fast_float.h libfast-float-dev fast_float)
gridsolve_header_library(json nlohmann/json.hpp nlohmann-json3-dev nlohmann_json)
set(libraries gridsolve_core gridsolve_fast_float gridsolve_json)

if(EMSCRIPTEN)
  # The browser decodes pictures itself.
  gridsolve_module(io USES ${libraries} EXCLUDE "/src/io/images/")
  return()
endif()

find_package(PNG QUIET)
gridsolve_require(PNG_FOUND libpng libpng-dev libpng)
# SHA-1, for Tatham's game IDs. The static library costs nothing at start.
find_library(GRIDSOLVE_MD_LIBRARY NAMES libmd.a md)
gridsolve_require(GRIDSOLVE_MD_LIBRARY libmd libmd-dev libmd)
list(APPEND libraries ${GRIDSOLVE_MD_LIBRARY})
gridsolve_module(io USES ${libraries} PNG::PNG)
