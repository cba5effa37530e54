gridsolve_header_library(cli11 CLI/CLI.hpp libcli11-dev cli11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(gridsolve_command ${sources})
set_target_properties(gridsolve_command PROPERTIES
  OUTPUT_NAME gridsolve
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gridsolve_join_sources(gridsolve_command BY_FOLDER)
target_include_directories(gridsolve_command PRIVATE ..)
target_link_libraries(gridsolve_command PRIVATE
  gridsolve_io gridsolve_plot gridsolve_cli11)
# No hot loop lives here, and this level compiles in half the time.
target_compile_options(gridsolve_command PRIVATE -O1)
