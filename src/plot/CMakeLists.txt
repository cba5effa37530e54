gridsolve_module(plot USES gridsolve_core)
