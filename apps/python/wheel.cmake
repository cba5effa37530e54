# What a wheel holds besides the Python files.

# Libraries from a conda environment are not on the loader's path.
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core LIBRARY DESTINATION gridsolve COMPONENT python)

set(licences ${SKBUILD_METADATA_DIR}/licenses)
gridsolve_install_licences(${licences} COMPONENT python)
file(GLOB nanobind_licence ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION ${licences}/nanobind COMPONENT python)
# nanobind's hash table has its licence only as its header's first comment.
file(GLOB table_header ${nanobind_DIR}/../ext/robin_map/include/tsl/robin_map.h)
if(table_header)
  file(READ ${table_header} text)
  string(REGEX REPLACE "\\*/.*" "*/\n" text "${text}")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt "${text}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt DESTINATION ${licences}/nanobind
          COMPONENT python)
endif()

if(NOT GRIDSOLVE_OWN_RUNTIME)
  set_target_properties(gridsolve_command PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS gridsolve_command RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
  return()
endif()

# The rest makes the wheel of `./dev dist`, whose module gets its libraries from auditwheel.
foreach(target _core gridsolve_command)
  target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
endforeach()

# auditwheel would put a Python script before the command, which takes longer to start than most
# answers do, and it cannot see the libraries that are loaded late. So the command goes to bin/ of
# the environment, with all its libraries in lib/gridsolve/.
set_target_properties(gridsolve_command PROPERTIES INSTALL_RPATH $ORIGIN/../lib/gridsolve)
target_link_options(gridsolve_command PRIVATE LINKER:--disable-new-dtags)
install(TARGETS gridsolve_command RUNTIME DESTINATION ${SKBUILD_DATA_DIR}/bin COMPONENT python)
get_property(late_libraries GLOBAL PROPERTY gridsolve_late_libraries)
install(CODE "
  set(command $<TARGET_FILE:gridsolve_command>)
  set(late_libraries ${late_libraries})
  set(folder ${SKBUILD_DATA_DIR}/lib/gridsolve)
  set(strip ${CMAKE_STRIP})" COMPONENT python)
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${command} MODULES ${late_libraries}
       RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+)\\.so")
  file(MAKE_DIRECTORY ${folder})
  foreach(library IN LISTS libraries late_libraries)
    cmake_path(GET library FILENAME name)
    execute_process(COMMAND ${strip} -o ${folder}/${name} ${library} COMMAND_ERROR_IS_FATAL ANY)
  endforeach()]] COMPONENT python)
