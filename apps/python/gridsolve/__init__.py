"""Exact, fast solvers for three questions about grids.

>>> import gridsolve
>>> gridsolve.largest_circle([[1, 1], [1, 1]])
Circle(x=1, y=1, radius=1.0, radius_squared=1)
>>> gridsolve.best_route([[1, 5], [2, 1]]).total
7
>>> gridsolve.mines.analyze("5x1x1\\nH1HHH").safe
[(0, 3), (0, 4)]
"""

from . import _core, mines
from . import dask as dask
from ._circle import Circle, circles_by_component, circles_by_label, largest_circle, pack_circles
from ._ctc import CtcAlignment, ctc_align
from ._doubts import InputWarning
from ._many_series import dtw_distance, dtw_matrix, dtw_nearest, dtw_search, warp
from ._maps import clearance_peaks, distance_map, local_thickness
from ._route import NoRouteError, Route, best_route, best_routes, dense_routes, dtw
from ._scipy import distance_transform_edt
from ._sphere import Sphere, largest_sphere, spheres_by_component, spheres_by_label

__all__ = [
    "Circle",
    "CtcAlignment",
    "InputWarning",
    "NoRouteError",
    "Route",
    "Sphere",
    "best_route",
    "best_routes",
    "circles_by_component",
    "circles_by_label",
    "clearance_peaks",
    "ctc_align",
    "dense_routes",
    "distance_map",
    "distance_transform_edt",
    "dtw",
    "dtw_distance",
    "dtw_matrix",
    "dtw_nearest",
    "dtw_search",
    "largest_circle",
    "largest_sphere",
    "local_thickness",
    "mines",
    "pack_circles",
    "spheres_by_component",
    "spheres_by_label",
    "warp",
]
__version__: str = _core.version

# Pickles and tracebacks name the public place, which stays when the private files move.
for _public in (Circle, CtcAlignment, InputWarning, NoRouteError, Route, Sphere):
    _public.__module__ = __name__
