"""The best one-way path through a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import index
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._arrays import (
    LARGEST_EXACT_INTEGER,
    Array,
    Grid,
    as_array,
    is_ready_matrix,
    readable,
    with_dimensions,
)
from ._results import ComparedByValue
from ._series import series_pair
from ._steps import Steps, Window, checked_steps, checked_window

Mode: TypeAlias = Literal["manhattan", "dtw", "monotonic", "seam"]
Metric: TypeAlias = Literal["euclidean", "sqeuclidean", "cityblock", "cosine", "root_sqeuclidean"]
Band: TypeAlias = int | str | None
Ties: TypeAlias = str | Sequence[str] | None


class NoRouteError(ValueError):
    """The walls, the steps, the window or the shape leave no way from start to end."""


@dataclass(slots=True, eq=False)
class Route(ComparedByValue):
    """A best route.

    total: an exact int for integers under whole weights, unless normalized; otherwise a float.
    cells: an int64 array of shape (k, 2), with the row and column of each cell from start to end.
    durations: in "monotonic" mode, the frames (rows) spent on each token (column).
    """

    total: float
    cells: NDArray[np.int64]
    durations: NDArray[np.int64] | None = None


def best_route(
    values: Grid,
    *,
    mode: Mode = "manhattan",
    minimize: bool | None = None,
    band: Band = None,
    ties: Ties = None,
    diagonal_weight: float = 1.0,
    open_begin: bool = False,
    open_end: bool = False,
    accumulated: bool = False,
    steps: Steps = None,
    window: Window = None,
    normalize: bool = False,
    memory: int | None = None,
    threads: int | None = None,
) -> Route:
    """The best route through a matrix. Raises NoRouteError if there is none.

    Masked cells and the losing infinity are walls. NaN and the other infinity raise ValueError.

    mode: which cells a step comes from, in the order in which they win a tie:
        "manhattan"  up, left                 the largest sum
        "dtw"        diagonal, left, up       the smallest
        "monotonic"  up, diagonal             the largest
        "seam"       up, up-left, up-right    the smallest, from the first row to the last
    minimize: overrides what the mode seeks.
    band: only cells with min(0, m - n) - band <= column - row <= max(0, m - n) + band.
        "7%" is that share of the longer side, rounded up.
    ties: another order, such as "diagonal,up,left".
    diagonal_weight: how many times a cell counts when it is entered diagonally.
    open_begin, open_end: start anywhere in the first row; end anywhere in the last.
    accumulated: the matrix is the finished table of best sums.
    steps: other steps for the mode "dtw". One of dtw-python's names: "symmetric1", "symmetric2",
        "asymmetric", or "symmetricP" or "asymmetricP" with 0, 05, 1 or 2. Or a list of jumps,
        (rows, columns) or (rows, columns, weight, penalty), of which the first wins a tie.
    window: "itakura", ("slanted", width), or an array with each row's first and last column.
    normalize: divides the total by rows + columns (symmetric steps) or by rows (asymmetric).
    memory: bytes to spend on remembering steps. Past it, parts are computed again.
    threads: all cores by default. Neither it nor `memory` changes a result.

    >>> route = best_route([[1, 5], [2, 1]])
    >>> route.total, route.cells.tolist()
    (7, [[0, 0], [0, 1], [1, 1]])
    >>> best_route([[0, -9], [0, -9], [-9, 0]], mode="monotonic").durations
    array([2, 1])
    """
    settings = _settings(
        mode,
        minimize,
        band,
        ties,
        diagonal_weight,
        open_begin,
        open_end,
        accumulated,
        steps,
        window,
        normalize,
        memory,
        threads,
    )
    if is_ready_matrix(values):
        return Route(*_core.best_route(values, settings))
    array = with_dimensions(as_array(values, "values", complete=True), 2, "values")
    return _route(_core.best_route(_walled(array, settings, "values"), settings), array, settings)


def best_routes(
    batch: Grid | Sequence[Grid],
    shapes: Grid | None = None,
    *,
    mode: Mode = "manhattan",
    minimize: bool | None = None,
    band: Band = None,
    ties: Ties = None,
    diagonal_weight: float = 1.0,
    open_begin: bool = False,
    open_end: bool = False,
    accumulated: bool = False,
    steps: Steps = None,
    window: Window = None,
    normalize: bool = False,
    memory: int | None = None,
    threads: int | None = None,
) -> list[Route]:
    """`best_route` for each item of a 3-D array, or of a list of matrices, on all cores.

    `shapes` gives each item's (rows, columns) where items are padded; the padding is never read.
    An error names the item. `dense_routes` turns the result into a 0/1 array.

    >>> batch = np.full((2, 3, 2), np.nan)
    >>> batch[0], batch[1, :2, :1] = 1, 2
    >>> [route.total for route in best_routes(batch, [(3, 2), (2, 1)], mode="monotonic")]
    [3.0, 4.0]
    """
    settings = _settings(
        mode,
        minimize,
        band,
        ties,
        diagonal_weight,
        open_begin,
        open_end,
        accumulated,
        steps,
        window,
        normalize,
        memory,
        threads,
    )
    items = _items(batch, shapes)
    if all(map(is_ready_matrix, items)):
        return [Route(*fields) for fields in _core.best_routes(items, settings)]
    grids = [_walled(item, settings, f"item {number}") for number, item in enumerate(items)]
    found = _core.best_routes(grids, settings)
    return [_route(fields, item, settings) for fields, item in zip(found, items, strict=True)]


def dense_routes(
    routes: Sequence[Route], shape: Sequence[int], dtype: DTypeLike = np.float32
) -> NDArray[Any]:
    """A batch of routes as an array of `shape` with 1 on each route, like VITS's `maximum_path`.

    >>> batch = np.array([[[0, -9], [0, -9], [-9, 0]]], dtype=np.float32)
    >>> dense_routes(best_routes(batch, mode="monotonic"), batch.shape).tolist()
    [[[1.0, 0.0], [1.0, 0.0], [0.0, 1.0]]]
    """
    if len(shape) != 3 or shape[0] != len(routes):
        raise ValueError(f"shape is {tuple(shape)}, but must be ({len(routes)}, rows, columns)")
    dense = np.zeros(tuple(shape), dtype)
    for number, route in enumerate(routes):
        try:
            dense[number, route.cells[:, 0], route.cells[:, 1]] = 1
        except IndexError:
            raise ValueError(f"route {number} does not fit the shape {tuple(shape)}") from None
    return dense


def dtw(
    a: Grid,
    b: Grid,
    *,
    metric: Metric = "euclidean",
    mode: Mode = "dtw",
    minimize: bool | None = None,
    band: Band = None,
    ties: Ties = None,
    diagonal_weight: float = 1.0,
    open_begin: bool = False,
    open_end: bool = False,
    steps: Steps = None,
    window: Window = None,
    normalize: bool = False,
    memory: int | None = None,
    threads: int | None = None,
) -> Route:
    """The best alignment of two series, without ever holding their matrix of costs.

    A series has the shape (samples,) or (samples, features). The route's rows are samples of `a`,
    and its columns samples of `b`. The other arguments are those of `best_route`, but every mode
    seeks the smallest sum unless `minimize` is False.

    metric: the cost of a pair of samples. "root_sqeuclidean" takes the route of "sqeuclidean" and
        the square root of its total, which is the distance of tslearn.

    >>> route = dtw([0, 1, 2], [0, 1, 1, 2.5])
    >>> route.total, route.cells.tolist()
    (0.5, [[0, 0], [1, 1], [1, 2], [2, 3]])
    >>> dtw([0, 1, 2], [0, 1, 1, 2.5], steps=[(1, 1), (1, 2), (2, 1)]).cells.tolist()
    [[0, 0], [1, 2], [2, 3]]
    """
    settings = _settings(
        mode,
        minimize,
        band,
        ties,
        diagonal_weight,
        open_begin,
        open_end,
        False,
        steps,
        window,
        normalize,
        memory,
        threads,
    )
    pair = series_pair(a, b, open_ended=bool(open_begin or open_end))
    return Route(*_core.dtw(*pair, str(metric), settings))


def _settings(
    mode: str,
    minimize: bool | None,
    band: Band,
    ties: Ties,
    diagonal_weight: float,
    open_begin: bool,
    open_end: bool,
    accumulated: bool,
    steps: Steps,
    window: Window,
    normalize: bool,
    memory: int | None,
    threads: int | None,
) -> _core.RouteSettings:
    return _core.RouteSettings(
        mode=str(mode),
        minimize=None if minimize is None else bool(minimize),
        band=band,
        ties=ties if ties is None or isinstance(ties, str) else ",".join(ties),
        diagonal_weight=float(diagonal_weight),
        open_begin=bool(open_begin),
        open_end=bool(open_end),
        accumulated=bool(accumulated),
        steps=checked_steps(steps),
        window=checked_window(window),
        normalize=bool(normalize),
        memory=None if memory is None else index(memory),
        threads=None if threads is None else index(threads),
    )


def _items(batch: Grid | Sequence[Grid], shapes: Grid | None) -> list[Array]:
    """Each item without its padding."""
    if isinstance(batch, list | tuple):
        names = [f"item {number}" for number in range(len(batch))]
        items = [
            with_dimensions(as_array(item, name), 2, name)
            for item, name in zip(batch, names, strict=True)
        ]
    else:
        items = list(with_dimensions(as_array(batch, "batch"), 3, "batch"))
    if shapes is None:
        return items
    sizes = as_array(shapes, "shapes")
    if items and (sizes.shape != (len(items), 2) or not np.all(sizes == np.floor(sizes))):
        raise ValueError(f"shapes must hold whole (rows, columns) for each of {len(items)} items")
    for number, (item, (rows, columns)) in enumerate(zip(items, sizes.tolist(), strict=True)):
        if not (1 <= rows <= item.shape[0] and 1 <= columns <= item.shape[1]):
            raise ValueError(
                f"item {number}: the shape ({rows}, {columns}) is empty or exceeds {item.shape}"
            )
        items[number] = item[: int(rows), : int(columns)]
    return items


def _walled(array: Array, settings: _core.RouteSettings, name: str) -> Array:
    """The values, with the losing infinity in masked cells."""
    if not np.ma.is_masked(array):
        return readable(np.asarray(array), name)
    goal = settings.goal()
    values = readable(np.ma.filled(array, 0), name)
    if values.dtype.kind != "f":
        largest = max(int(values.max()), -int(values.min()))
        largest_step = largest * goal.heaviest_weight + goal.largest_penalty
        if largest_step * sum(values.shape) > LARGEST_EXACT_INTEGER:
            raise ValueError(f"the integers of {name} are too large to sum exactly beside walls")
        values = values.astype(np.float64)
    values[np.ma.getmaskarray(array)] = np.inf if goal.minimize else -np.inf
    return values


def _route(fields: "_core.RouteFields", source: Array, settings: _core.RouteSettings) -> Route:
    route = Route(*fields)
    if source.dtype.kind != "f" and settings.goal().keeps_integers:
        # Walls turn integers into floats on the way in.
        route.total = int(route.total)
    return route
