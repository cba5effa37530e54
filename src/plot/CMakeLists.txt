gridsolve_module(plot USES gridsolve_core HIDES ${gridsolve_solver_libraries})
