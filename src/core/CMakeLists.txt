gridsolve_module(core USES gridsolve_platform)
target_compile_definitions(gridsolve_core_plain PRIVATE GRIDSOLVE_VERSION="${PROJECT_VERSION}")
