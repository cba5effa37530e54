if(GRIDSOLVE_GTEST_SOURCE)
  # The system's build of it suits neither another platform nor another standard library.
  set(BUILD_GMOCK OFF CACHE BOOL "")
  add_subdirectory(${GRIDSOLVE_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  foreach(target gtest gtest_main)
    target_compile_options(${target} PRIVATE -O0 -w)
  endforeach()
else()
  find_package(GTest QUIET)
  gridsolve_require(GTest_FOUND GoogleTest libgtest-dev gtest)
endif()
include(GoogleTest)

# gridsolve_tests(<folder> <library>...) builds every source under a folder as <folder>_tests.
function(gridsolve_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  set(name ${folder}_tests)
  add_executable(${name} ${sources})
  gridsolve_join_sources(${name})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gtest_main)
  # Test code compiles in half the time, and the solvers that it calls stay fully optimised.
  target_compile_options(${name} PRIVATE -O1)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

foreach(module core ${gridsolve_solvers})
  gridsolve_tests(${module} gridsolve_${module})
endforeach()
gridsolve_tests(threads gridsolve_core ${gridsolve_solver_libraries})
if(GRIDSOLVE_COMMAND)
  gridsolve_tests(io gridsolve_io gridsolve_mines)
  gridsolve_tests(plot gridsolve_plot)
endif()

add_executable(fingerprints EXCLUDE_FROM_ALL platforms/fingerprints.cpp)
target_link_libraries(fingerprints PRIVATE gridsolve_core ${gridsolve_solver_libraries})

get_property(wide_objects GLOBAL PROPERTY gridsolve_wide_objects)
if(wide_objects AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT WIN32)
  add_test(NAME Simd.WideKernelsShareNoCode
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=${wide_objects}"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/core/kernel_symbols.cmake)
endif()
