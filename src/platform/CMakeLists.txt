if(EMSCRIPTEN)
  set(excluded EXCLUDE /src/platform/process/)
endif()
gridsolve_module(platform USES ${gridsolve_runtime_libraries} BY_FOLDER ${excluded})
