gridsolve_module(route USES gridsolve_core)
