gridsolve_module(distance USES gridsolve_core)
