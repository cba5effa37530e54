gridsolve_module(platform USES ${gridsolve_runtime_libraries})
