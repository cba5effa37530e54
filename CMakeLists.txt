cmake_minimum_required(VERSION 3.22)
project(gridsolve VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Exact, fast solvers for circles, routes and Minesweeper on grids")

option(GRIDSOLVE_COMMAND "Build the gridsolve command" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSOLVE_PYTHON "Build the Python package in place, without pip" OFF)
option(GRIDSOLVE_TESTS "Build the tests" OFF)
option(GRIDSOLVE_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDSOLVE_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(GRIDSOLVE_WIDE_VECTORS "On x86-64, also compile the kernels for AVX2 and AVX-512" ON)
option(GRIDSOLVE_OWN_RUNTIME "The C++ library is not the system's, so compile fmt in" OFF)
set(GRIDSOLVE_UNITY module CACHE STRING "What compiles as one file: a module, a folder, or OFF")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

include(cmake/dependencies.cmake)
include(cmake/licences.cmake)
include(cmake/modules.cmake)

set(gridsolve_solvers
  distance
  circle
  sphere
  route
  series
  mines
  screenshots)
foreach(module platform core ${gridsolve_solvers})
  add_subdirectory(src/${module})
endforeach()
gridsolve_public_library(platform core ${gridsolve_solvers})
list(TRANSFORM gridsolve_solvers PREPEND gridsolve_ OUTPUT_VARIABLE gridsolve_solver_libraries)

if(EMSCRIPTEN)
  add_subdirectory(src/io)
  add_subdirectory(apps/web)
elseif(GRIDSOLVE_COMMAND)
  add_subdirectory(src/io)
  add_subdirectory(src/plot)
  add_subdirectory(apps/cli)
  # The sanitizers' build spends far longer compiling these than running them.
  foreach(target gridsolve_io_plain gridsolve_plot_plain gridsolve_command)
    target_compile_options(${target} PRIVATE ${GRIDSOLVE_FRONT_END_FLAGS})
  endforeach()
endif()
if(GRIDSOLVE_PYTHON OR SKBUILD)
  add_subdirectory(apps/python)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT (CMAKE_CROSSCOMPILING OR GRIDSOLVE_OWN_RUNTIME OR SKBUILD))
  include(cmake/install.cmake)
endif()
if(GRIDSOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDSOLVE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(GRIDSOLVE_BENCHMARKS)
  add_subdirectory(bench)
endif()
