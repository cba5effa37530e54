"""Warping distances among many series: all pairs, nearest neighbours and search."""

from collections.abc import Sequence
from operator import index
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import Array, Grid, as_array, readable
from ._doubts import warn_of
from ._route import Band, Metric, Route
from ._series import as_series, series_pair

Collection: TypeAlias = Grid | Sequence[Grid]
Distances: TypeAlias = NDArray[np.float64]


def dtw_distance(
    a: Grid, b: Grid, *, metric: Metric = "root_sqeuclidean", band: Band = None
) -> float:
    """The warping distance of two series: `dtw(a, b, ...).total`, bit for bit, without the route.

    metric: as for `dtw`. The default is the root of the least sum of squared differences, which is
        the distance of tslearn, dtaidistance and the UCR archive.
    band: how far the pairing may stray, in samples or as a share of the longer series: "10%".

    >>> dtw_distance([0, 1, 2], [0, 1, 1, 4])
    2.0
    """
    return _core.dtw_distance(*series_pair(a, b), str(metric), band)


def dtw_matrix(
    xs: Collection,
    ys: Collection | None = None,
    *,
    metric: Metric = "root_sqeuclidean",
    band: Band = None,
    threads: int | None = None,
) -> Distances:
    """`dtw_distance` from each of `xs` (the rows) to each of `ys` (the columns).

    A collection is an array (series, samples) or (series, samples, features), or a list of series
    of any lengths. Trailing samples that are all NaN, or all masked, are padding. Without `ys`,
    `xs` meets itself, in half the time.

    >>> dtw_matrix([[0, 1, 2], [0, 1, 1, 4], [0, 0, 1, 2]]).tolist()
    [[0.0, 2.0, 0.0], [2.0, 0.0, 2.0], [0.0, 2.0, 0.0]]
    """
    first = as_collection(xs, "xs")
    second = None if ys is None or ys is xs else as_collection(ys, "ys")
    return _core.dtw_matrix(first, second, str(metric), band, _count(threads))


def dtw_nearest(
    queries: Collection,
    references: Collection,
    *,
    k: int = 1,
    metric: Metric = "root_sqeuclidean",
    band: Band = None,
    threads: int | None = None,
) -> tuple[Distances, NDArray[np.int64]]:
    """The distances and indices of each query's `k` nearest references, each as (queries, k).

    The nearest comes first, and among equals the lower index. The answer is that of sorting each
    row of `dtw_matrix`, but most pairs are never measured, and the matrix is never held.

    >>> distances, indices = dtw_nearest([[0, 1, 2]], [[5, 5], [0, 1, 1, 4], [0, 0, 1, 2]], k=2)
    >>> distances.tolist(), indices.tolist()
    ([[0.0, 2.0]], [[2, 1]])
    """
    held = as_collection(queries, "queries"), as_collection(references, "references")
    return _core.dtw_nearest(*held, index(k), str(metric), band, _count(threads))


def dtw_search(
    query: Grid,
    recording: Grid,
    *,
    k: int = 1,
    band: Band = None,
    standardize: bool = True,
    threads: int | None = None,
) -> tuple[Distances, NDArray[np.int64]]:
    """The distances and starts of the `k` windows of `recording` that are most like `query`.

    Each window is as long as the query, and is measured as `dtw_distance` does by default. Matches
    are taken best first, the earlier of equals first, and never overlap. There are fewer than `k`
    if those taken leave no room for another.

    standardize: gives the query and each window mean 0 and population deviation 1, feature by
        feature, so that only the shape counts. A constant feature becomes zeros.

    >>> distances, starts = dtw_search([0, 1, 0], [5, 5, 7, 5, 4, 3, 9, 3], k=2)
    >>> distances.round(9).tolist(), sorted(starts.tolist())
    ([0.0, 0.0], [1, 5])
    """
    pair = series_pair(query, recording, ("query", "recording"))
    return _core.dtw_search(*pair, index(k), band, bool(standardize), _count(threads))


def warp(route: Route, b: Grid) -> NDArray[np.float64]:
    """`b` on the time axis of `a`, given the route of `dtw(a, b)`.

    Each sample of `a` gets the mean of the samples of `b` that it is paired with. The result has
    the shape (samples of a,) or (samples of a, features), as `b` has one axis or two.

    >>> from gridsolve import dtw
    >>> b = [0, 1, 2, 9]
    >>> warp(dtw([0, 1.5, 9], b), b).tolist()
    [0.0, 1.5, 9.0]
    """
    if not isinstance(route, Route):
        raise TypeError(f"route must be the Route that dtw returns, not {type(route).__name__}")
    cells = np.ascontiguousarray(route.cells, np.int64)
    if cells.shape[1:] != (2,) or len(cells) == 0:
        raise ValueError(f"the route's cells have the shape {cells.shape}, not (cells, 2)")
    warped = _core.warp(cells, as_series(b, "b"))
    return warped[:, 0] if np.ndim(b) == 1 else warped  # type: ignore[arg-type]


def _count(number: int | None) -> int | None:
    return None if number is None else index(number)


def as_collection(source: Any, name: str) -> "_core.Collection":
    holds_arrays = getattr(source, "dtype", None) == np.dtype(object) and np.ndim(source) == 1
    if isinstance(source, list | tuple) or holds_arrays:
        series = [
            _padded(item, 2, f"series {number} of {name}") for number, item in enumerate(source)
        ]
        if series:
            _doubt_layout(max(map(len, series)), series[0].shape[1], name)
        return series
    array = _padded(source, 3, name)
    _doubt_layout(array.shape[1], array.shape[2], name)
    return array


def _padded(source: object, axes: int, name: str) -> Array:
    """An array whose last axis counts features, with NaN where it was masked."""
    array = as_array(source, name)
    if array.ndim not in (axes - 1, axes):
        raise ValueError(
            f"{name} has the shape {array.shape}; a collection is an array (series, samples) or"
            " (series, samples, features), or a list of series, so put a single one in a list"
        )
    values = readable(np.asarray(array), name)
    if np.ma.is_masked(array):
        values = np.where(np.ma.getmaskarray(array), np.nan, values)
    return values if array.ndim == axes else values[..., None]


def _doubt_layout(samples: int, features: int, name: str) -> None:
    """Other libraries put the features before the samples."""
    if samples > 0 and features >= (2 if samples == 1 else max(8, 2 * samples)):
        message = (
            f"the series of {name} are read as {features} features of at most {samples} samples;"
            " if it is the other way round, as in aeon, swap the last two axes"
        )
        warn_of([("wide", message, 0, "", "", "")])
