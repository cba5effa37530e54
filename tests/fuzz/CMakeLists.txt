# Each <reader>.cpp is the target fuzz_<reader>; seeds/<reader>/ holds its first inputs.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM reader)
  add_executable(fuzz_${reader} ${source})
  target_link_libraries(fuzz_${reader} PRIVATE gridsolve_io)
  target_compile_options(fuzz_${reader} PRIVATE -O0 -fsanitize=fuzzer)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${reader})

  # The seeds, and then the same few changes to them each time. New inputs go to the first folder.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/found/${reader})
  add_test(NAME Fuzz.${reader}
           COMMAND fuzz_${reader} -seed=1 -runs=500 -timeout=60 found/${reader}
                   ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${reader})
endforeach()
