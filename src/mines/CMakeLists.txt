gridsolve_module(mines USES gridsolve_core)
