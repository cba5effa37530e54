# Gathers the licences of other people's code, which every package carries beside NOTICE.
set(GRIDSOLVE_LICENCES "" CACHE PATH "A folder of the libraries' licences, in place of Debian's")

# gridsolve_install_licences(<destination> [<argument of install>...])
function(gridsolve_install_licences destination)
  if(GRIDSOLVE_LICENCES)
    install(DIRECTORY ${GRIDSOLVE_LICENCES}/ DESTINATION ${destination} ${ARGN})
    return()
  endif()
  # The other libraries stay the system's own files.
  foreach(package fonts-dejavu-core libcli11-dev libfast-float-dev libfmt-dev libhwy-dev libmd-dev
                  libminizip-dev libtbb-dev libutfcpp-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} DESTINATION ${destination} RENAME ${package}.txt OPTIONAL ${ARGN})
  endforeach()
endfunction()
