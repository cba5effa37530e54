add_custom_target(benchmarks)

# plain/<name>.cpp is a yardstick that uses nothing of ours, built as well as the compiler can.
file(GLOB sources CONFIGURE_DEPENDS plain/*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(plain_${name} EXCLUDE_FROM_ALL ${source})
  target_compile_options(plain_${name} PRIVATE -O3 -march=native)
  add_dependencies(benchmarks plain_${name})
endforeach()

# <solver>/<name>.cpp is the program bench_<solver>_<name>.
foreach(solver ${gridsolve_solvers})
  file(GLOB sources CONFIGURE_DEPENDS ${solver}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(bench_${solver}_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(bench_${solver}_${name} PRIVATE gridsolve_${solver} gridsolve_io)
    add_dependencies(benchmarks bench_${solver}_${name})
  endforeach()
endforeach()
