gridsolve_module(core USES ${gridsolve_runtime_libraries})
target_compile_definitions(gridsolve_core_plain PRIVATE GRIDSOLVE_VERSION="${PROJECT_VERSION}")
