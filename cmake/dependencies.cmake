# What the solvers need. Formats, pictures and the command find their own libraries.

# Stops with the names of the packages to install, where CMake would only name a missing file.
function(gridsolve_require found what debian_package conda_package)
  if(NOT ${found})
    message(FATAL_ERROR "gridsolve needs ${what}. Install ${debian_package} (Debian, Ubuntu) "
                        "or ${conda_package} (conda-forge), then build again.")
  endif()
endfunction()

# Makes gridsolve_<name> for a library that is used through its headers alone.
function(gridsolve_header_library name header debian_package conda_package)
  find_path(GRIDSOLVE_${name}_INCLUDE ${header} NO_CMAKE_FIND_ROOT_PATH)
  gridsolve_require(GRIDSOLVE_${name}_INCLUDE "<${header}>" ${debian_package} ${conda_package})
  set(include_directory ${GRIDSOLVE_${name}_INCLUDE})
  if(CMAKE_CROSSCOMPILING)
    # The host's whole include directory would shadow the target's C library.
    string(REGEX REPLACE "/.*" "" folder ${header})
    set(include_directory ${PROJECT_BINARY_DIR}/host_includes)
    file(MAKE_DIRECTORY ${include_directory})
    file(CREATE_LINK ${GRIDSOLVE_${name}_INCLUDE}/${folder} ${include_directory}/${folder} SYMBOLIC)
  endif()
  add_library(gridsolve_${name} INTERFACE)
  target_include_directories(gridsolve_${name} SYSTEM INTERFACE ${include_directory})
endfunction()

# For a library that is loaded while the program runs: sets `out` to the definitions of
# GRIDSOLVE_<name>_NAME, its file's name with the major version, and GRIDSOLVE_<name>_FOLDER.
function(gridsolve_late_library out name library)
  file(REAL_PATH ${library} path)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME file)
  string(REGEX REPLACE "(\\.so\\.[0-9]+)\\..*" "\\1" file ${file})
  set(${out} GRIDSOLVE_${name}_NAME="${file}" GRIDSOLVE_${name}_FOLDER="${folder}" PARENT_SCOPE)
  set_property(GLOBAL APPEND PROPERTY gridsolve_late_libraries ${folder}/${file})
endfunction()

# Highway's shared library costs 5 ms at each start, and its headers suffice.
gridsolve_header_library(highway hwy/highway.h libhwy-dev libhwy)

if(CMAKE_CROSSCOMPILING OR GRIDSOLVE_OWN_RUNTIME)
  gridsolve_header_library(fmt fmt/format.h libfmt-dev fmt)
  set(gridsolve_runtime_libraries gridsolve_fmt)
  if(NOT EMSCRIPTEN)
    target_compile_definitions(gridsolve_fmt INTERFACE FMT_HEADER_ONLY)
  endif()
else()
  find_package(fmt 9.1 QUIET)
  gridsolve_require(fmt_FOUND "fmt 9.1 or later" libfmt-dev fmt)
  set(gridsolve_runtime_libraries fmt::fmt)
endif()

# The browser has no threads, and Windows has a pool of its own.
if(NOT EMSCRIPTEN AND NOT WIN32)
  find_package(TBB 2021.7 QUIET)
  gridsolve_require(TBB_FOUND "oneTBB 2021.7 or later" libtbb-dev tbb-devel)
  find_package(Threads REQUIRED)
  list(APPEND gridsolve_runtime_libraries TBB::tbb Threads::Threads ${CMAKE_DL_LIBS})
endif()
