# `cmake --install` and the Debian package: the command, the library, its headers and the manual.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/gridsolve)
install(TARGETS gridsolve EXPORT gridsolve-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/gridsolve TYPE INCLUDE)
install(EXPORT gridsolve-targets NAMESPACE gridsolve:: DESTINATION ${package_directory})
write_basic_package_version_file(gridsolve-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gridsolve-config.cmake ${PROJECT_BINARY_DIR}/gridsolve-config-version.cmake
        DESTINATION ${package_directory})
install(FILES README.md LICENSE NOTICE TYPE DOC)
gridsolve_install_licences(${CMAKE_INSTALL_DOCDIR}/licences)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)
# To Ninja, the name "gridsolve" alone is the command's file, and not the library.
add_custom_target(installable)
add_dependencies(installable gridsolve)
if(GRIDSOLVE_COMMAND)
  add_dependencies(installable gridsolve_command)
  set_target_properties(gridsolve_command PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS gridsolve_command)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridsolve developers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION "Finds the largest empty disc in a mask and the best one-way path through a
matrix, and analyses, generates and plays Minesweeper.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded only for a TIFF or a figure, so dpkg-shlibdeps cannot see them.
get_property(libraries GLOBAL PROPERTY gridsolve_late_libraries)
list(TRANSFORM libraries REPLACE ".*/(lib[a-z]+)\\.so\\." "\\1")
list(JOIN libraries ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# Only programs that link the library need these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libtbb-dev")
include(CPack)
