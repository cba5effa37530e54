"""Distance maps of masks and volumes, and the measures that rest on them."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._arrays import Array, Grid
from ._circle import Circle
from ._masks import Border, GridModel, Sampling, as_labels, as_mask, limits, settings
from ._sphere import Sphere


def distance_map(
    mask: Grid,
    *,
    labels: bool = False,
    signed: bool = False,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    dtype: DTypeLike = np.float64,
    threads: int | None = None,
    background: int | None = None,
) -> NDArray[np.floating[Any]]:
    """The exact radius at every centre of a 2-D or 3-D mask, as float64 or float32.

    For "pixel" it has the mask's shape, and for "corner" one more along each axis.

    labels: each centre is blocked by every label but its own. `background` is no label.
    signed: subtracts the map of the inverted mask, with an open border. So the result is positive
        where free and negative where blocked, and infinite if one side has no cell.

    The other arguments are those of `largest_circle` and `largest_sphere`.

    >>> distance_map([[1, 1, 1, 0]], model="pixel", border="open")
    array([[3., 2., 1., 0.]])
    >>> distance_map([[1, 1, 2, 2]], labels=True, model="pixel", border="open")
    array([[2., 1., 1., 2.]])
    >>> distance_map([[1, 1, 0, 0]], signed=True, model="pixel", border="open")
    array([[ 2.,  1., -1., -2.]])
    """
    if labels and signed:
        raise ValueError("labels and signed exclude each other; take the signed map of labels == n")
    cells = _cells(mask, labels, background)
    options = settings(cells.ndim, model, border, sampling, threads, background)
    return _core.distance_map(cells, options, _float_type(dtype), bool(labels), bool(signed))


def local_thickness(
    mask: Grid,
    *,
    labels: bool = False,
    border: Border = "blocked",
    sampling: Sampling = None,
    dtype: DTypeLike = np.float64,
    threads: int | None = None,
    background: int | None = None,
) -> NDArray[np.floating[Any]]:
    """For each free cell of a 2-D or 3-D mask, the diameter of the largest ball that holds it.

    With d the "pixel" distance map, it is twice the largest d(c) over the cells c with
    |p - c| < d(c), as Hildebrand and Rüegsegger (1997) define it. Blocked cells get 0. The other
    arguments are those of `distance_map`.

    >>> local_thickness([[0, 1, 1, 1, 0, 1]], border="open")
    array([[0., 4., 4., 4., 0., 2.]])
    """
    cells = _cells(mask, labels, background)
    options = settings(cells.ndim, "pixel", border, sampling, threads, background)
    return _core.local_thickness(cells, options, _float_type(dtype), bool(labels))


def clearance_peaks(
    mask: Grid,
    *,
    count: int | None = None,
    min_radius: float | None = None,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> list[Any]:
    """The clearest spots, largest first: a `Circle` each in 2-D, and a `Sphere` each in 3-D.

    A peak is a centre whose radius is above 0, and at least that of each of its 8 or 26 neighbours.
    It is dropped if it lies strictly inside a peak that was kept. The list ends after `count`
    peaks, or before the first one smaller than `min_radius`. The other arguments are those of
    `largest_circle` and `largest_sphere`.

    >>> peaks = clearance_peaks([[0, 1, 0, 1, 1, 1, 0]], model="pixel", border="open")
    >>> [(peak.index, peak.radius) for peak in peaks]
    [((0, 4), 2.0), ((0, 1), 1.0)]
    """
    cells = as_mask(mask, 2, 3)
    options = settings(cells.ndim, model, border, sampling, threads)
    kind = Circle if cells.ndim == 2 else Sphere
    return [
        kind(*peak) for peak in _core.clearance_peaks(cells, options, *limits(count, min_radius))
    ]


def _cells(source: Grid, labels: bool, background: int | None) -> Array:
    if labels:
        return as_labels(source, background, 2, 3)
    if background is not None:
        raise ValueError("background names a label, so it needs labels=True")
    return as_mask(source, 2, 3, may_be_labels=True)


def _float_type(dtype: DTypeLike) -> np.dtype[Any]:
    element = np.dtype(dtype)
    if element not in (np.float32, np.float64):
        raise ValueError(f"dtype is {element}, but must be float32 or float64")
    return element
