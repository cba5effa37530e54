# Turns each folder of src/ into a target that sees only the folders it depends on.

# Routes promise the plain recurrence's floats bit for bit, so nothing may be fused.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT EMSCRIPTEN)
  # libstdc++ 12's own std::stable_sort draws this warning.
  add_compile_options(-Wno-deprecated-declarations)
endif()

set(gridsolve_simd_targets baseline)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # Highway 1.0 has no vectors below SSSE3, and the bit sets want POPCNT.
  add_compile_options(-march=x86-64-v2)
  if(GRIDSOLVE_WIDE_VECTORS)
    add_compile_definitions(GRIDSOLVE_X86)
    list(APPEND gridsolve_simd_targets avx2 avx512)
  endif()
  if(MINGW)
    # There g++ does not align the stack for wide vectors (GCC bug 54412).
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
  set(gridsolve_avx2_flags -march=x86-64-v3)
  set(gridsolve_avx512_flags -march=x86-64-v4)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Highway 1.0 inlines its NEON code only into functions that may use these. None of ours does.
  set(gridsolve_baseline_flags -march=armv8-a+crypto)
endif()

# Compiles a target's sources as one file, since the standard headers are most of a file's cost. So
# names in unnamed namespaces must be unique within it. BY_FOLDER keeps its folders apart.
function(gridsolve_join_sources target)
  if(NOT GRIDSOLVE_UNITY)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  set(group all)
  foreach(source IN LISTS sources)
    if(BY_FOLDER IN_LIST ARGN OR GRIDSOLVE_UNITY STREQUAL folder)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
    endif()
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# gridsolve_module(<name> [USES <library>...] [HIDES <library>...] [EXCLUDE <regex>] [BY_FOLDER])
#
# Builds the current folder as gridsolve_<name>, whose headers are included as "<name>/file.hpp".
# Its users see the headers of what it USES, but not of what it HIDES.
# A *.simd.cpp file is compiled once per instruction set.
function(gridsolve_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module BY_FOLDER EXCLUDE "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(module_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${module_EXCLUDE}")
  endif()
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "\\.simd\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "\\.simd\\.cpp$")

  set(include_root ${PROJECT_BINARY_DIR}/module_includes/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
  set(usage gridsolve_${name}_usage)
  add_library(${usage} INTERFACE)
  target_include_directories(${usage} INTERFACE ${include_root} ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${usage} INTERFACE ${module_USES})

  add_library(gridsolve_${name}_plain OBJECT ${sources})
  target_link_libraries(gridsolve_${name}_plain PRIVATE ${usage} ${module_HIDES})
  if(module_BY_FOLDER)
    gridsolve_join_sources(gridsolve_${name}_plain BY_FOLDER)
  else()
    gridsolve_join_sources(gridsolve_${name}_plain)
  endif()
  set(objects $<TARGET_OBJECTS:gridsolve_${name}_plain>)
  if(kernels)
    foreach(target IN LISTS gridsolve_simd_targets)
      set(part gridsolve_${name}_${target})
      add_library(${part} OBJECT ${kernels})
      target_link_libraries(${part} PRIVATE ${usage} ${module_HIDES} gridsolve_highway)
      target_compile_options(${part} PRIVATE ${gridsolve_${target}_flags})
      # Without HWY_DISABLE_PCLMUL_AES, x86-64-v3 silently compiles as SSSE3. Highway's own
      # assertions would need its library.
      target_compile_definitions(${part} PRIVATE
        GRIDSOLVE_TARGET=${target} HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES HWY_IS_DEBUG_BUILD=0)
      list(APPEND objects $<TARGET_OBJECTS:${part}>)
      if(NOT target STREQUAL baseline)
        set_property(GLOBAL APPEND PROPERTY gridsolve_wide_objects $<TARGET_OBJECTS:${part}>)
      endif()
    endforeach()
  endif()

  add_library(gridsolve_${name} STATIC EXCLUDE_FROM_ALL ${objects})
  target_link_libraries(gridsolve_${name} PUBLIC ${usage} PRIVATE ${module_HIDES})
  set_property(GLOBAL PROPERTY gridsolve_${name}_objects ${objects})
endfunction()

# Joins modules into gridsolve::gridsolve, the one library that other projects link.
function(gridsolve_public_library)
  add_library(gridsolve STATIC)
  add_library(gridsolve::gridsolve ALIAS gridsolve)
  foreach(name IN LISTS ARGN)
    get_property(objects GLOBAL PROPERTY gridsolve_${name}_objects)
    target_sources(gridsolve PRIVATE ${objects})
  endforeach()
  target_compile_features(gridsolve PUBLIC cxx_std_20)
  target_include_directories(gridsolve PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(gridsolve PRIVATE ${gridsolve_runtime_libraries})
endfunction()
