# The page's WebAssembly modules. scripts/web.sh builds them, and then the page around them.

# Each file in toolchain/ says why it is needed.
set_property(TARGET gridsolve_highway PROPERTY INTERFACE_COMPILE_OPTIONS
             -include ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/highway_doubles.hpp)
# Parsing these again for each file would be much of the build.
target_precompile_headers(gridsolve_fmt INTERFACE
  <algorithm> <array> <cmath> <functional> <memory> <optional> <string> <vector> <fmt/format.h>)
set_source_files_properties(toolchain/fmt.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(codecs)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp toolchain/*.cpp)
add_library(gridsolve_bindings OBJECT ${sources})
gridsolve_join_sources(gridsolve_bindings)
target_link_libraries(gridsolve_bindings PUBLIC gridsolve_io)
# The JSON library is much of the first download, and the bindings have no hot loop.
target_compile_options(gridsolve_bindings PRIVATE -Os)
target_link_options(gridsolve_bindings INTERFACE
  --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sFILESYSTEM=0
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0)

# The two answer the same calls. The page loads the second only when it meets a picture.
add_executable(solver codecs/absent.cpp)
target_link_libraries(solver PRIVATE gridsolve_bindings)
# Binaryen, which -O2 runs, is slow and gains no speed. But it makes the first download smaller.
target_link_options(solver PRIVATE -O2)
add_executable(solver_with_codecs $<TARGET_OBJECTS:gridsolve_codecs>)
target_link_libraries(solver_with_codecs PRIVATE gridsolve_bindings gridsolve_codec_libraries)
target_link_options(solver_with_codecs PRIVATE -O1)
add_custom_target(gridsolve_web DEPENDS solver solver_with_codecs)
