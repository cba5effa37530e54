# The page's WebAssembly module. scripts/web.sh builds it, and then the page around it.

# Each file in toolchain/ says why it is needed.
set_property(TARGET gridsolve_highway PROPERTY INTERFACE_COMPILE_OPTIONS
             -include ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/highway_doubles.hpp)
# Parsing these again for each file would be much of the build.
target_precompile_headers(gridsolve_fmt INTERFACE
  <algorithm> <array> <cmath> <functional> <memory> <optional> <string> <vector> <fmt/format.h>)
set_source_files_properties(toolchain/fmt.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp toolchain/*.cpp)
add_executable(gridsolve_web ${sources})
set_target_properties(gridsolve_web PROPERTIES OUTPUT_NAME gridsolve)
gridsolve_join_sources(gridsolve_web)
target_link_libraries(gridsolve_web PRIVATE gridsolve_io ${gridsolve_solver_libraries})
# The JSON library is slow to optimise, and only the pictures' bindings have a hot loop.
target_compile_options(gridsolve_web PRIVATE -O1)
set_source_files_properties(bindings/picture.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
target_link_options(gridsolve_web PRIVATE
  # Higher levels run Binaryen, which takes long and gains little after Clang's own -O3.
  -O1 --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sFILESYSTEM=0
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0)
