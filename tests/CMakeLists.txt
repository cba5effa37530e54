find_package(GTest QUIET)
gridsolve_require(GTest_FOUND GoogleTest libgtest-dev gtest)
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

foreach(module core ${gridsolve_solvers} io plot)
  gridsolve_tests(${module} gridsolve_${module} gridsolve_io)
endforeach()
gridsolve_tests(threads gridsolve_core ${gridsolve_solver_libraries})

get_property(wide_objects GLOBAL PROPERTY gridsolve_wide_objects)
if(wide_objects AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME Simd.WideKernelsShareNoCode
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=${wide_objects}"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/core/kernel_symbols.cmake)
endif()
