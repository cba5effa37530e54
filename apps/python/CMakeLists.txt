find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
gridsolve_require(Python_FOUND "the headers of Python 3.10 or later" python3-dev python)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_directory OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG REQUIRED HINTS ${nanobind_directory})

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
if(SKBUILD_SABI_COMPONENT)
  set(abi STABLE_ABI)
endif()
nanobind_add_module(_core ${abi} NB_SUPPRESS_WARNINGS ${sources})
gridsolve_join_sources(_core)
target_link_libraries(_core PRIVATE gridsolve_io)

# With PYTHONPATH at the build's python folder, the package runs without being installed.
set(package ${PROJECT_BINARY_DIR}/python/gridsolve)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB entries CONFIGURE_DEPENDS gridsolve/*)
foreach(entry IN LISTS entries)
  cmake_path(GET entry FILENAME name)
  file(CREATE_LINK ${entry} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  include(wheel.cmake)
endif()
