find_package(GTest QUIET)
gridsolve_require(GTest_FOUND GoogleTest libgtest-dev gtest)
include(GoogleTest)

# gridsolve_tests(<folder> <library>...) builds every source of a folder as <folder>_tests.
function(gridsolve_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE / _ name ${folder}_tests)
  add_executable(${name} ${sources})
  gridsolve_join_sources(${name})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gtest_main)
  # Test code compiles in half the time, and the solvers that it calls stay fully optimised.
  target_compile_options(${name} PRIVATE -O1)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

gridsolve_tests(core gridsolve_core)
gridsolve_tests(circle gridsolve_circle)
gridsolve_tests(route gridsolve_route)
gridsolve_tests(mines gridsolve_mines gridsolve_io)
gridsolve_tests(mines/boards gridsolve_mines gridsolve_io)
gridsolve_tests(mines/policy gridsolve_mines gridsolve_io)
gridsolve_tests(io gridsolve_io)
gridsolve_tests(plot gridsolve_plot)

get_property(wide_objects GLOBAL PROPERTY gridsolve_wide_objects)
if(wide_objects AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME Simd.WideKernelsShareNoCode
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=${wide_objects}"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/core/kernel_symbols.cmake)
endif()
