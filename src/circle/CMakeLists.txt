gridsolve_module(circle USES gridsolve_core)
