"""The largest empty disc, and its relatives."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import index
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._arrays import Array, Grid, as_array, is_ready, readable, with_dimensions

Model: TypeAlias = Literal["corner", "pixel", "exact"]
Border: TypeAlias = Literal["blocked", "open"]
Sampling: TypeAlias = float | Sequence[float] | None


@dataclass(slots=True)
class Circle:
    """A disc whose centre is in cells, with x to the right and y down.

    `x` and `y` are ints, except in the "exact" model. They are None for a label in which no disc
    fits. The radius is in the unit of `sampling`.
    """

    x: Any
    y: Any
    radius: float
    radius_squared: float


def largest_circle(
    mask: Grid,
    *,
    model: Model = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> Circle | None:
    """The largest disc that overlaps no blocked cell, or None if no disc fits.

    A cell is free unless it is zero, NaN or masked. Ties go to the smallest y, then x.

    model: "corner" centres the disc on a corner of the square cells, and "exact" on any point.
        "pixel" centres it on a cell and reaches the nearest blocked cell's centre, as SciPy does.
    border: "open" lets the disc leave the mask. With nothing blocked, that is a ValueError.
    sampling: a cell's (height, width), or one number for both.
    threads: all cores by default. It never changes a result.

    >>> mask = np.ones((6, 6), dtype=bool)
    >>> mask[::5, ::5] = False
    >>> largest_circle(mask)
    Circle(x=3, y=3, radius=2.8284271247461903, radius_squared=8)
    >>> largest_circle(np.ones((3, 3)), model="pixel")
    Circle(x=1, y=1, radius=2.0, radius_squared=4)
    """
    found = _core.largest_circle(_mask(mask), _settings(model, border, sampling, threads))
    return None if found is None else Circle(*found)


def pack_circles(
    mask: Grid,
    *,
    count: int | None = None,
    min_radius: float | None = None,
    model: Literal["corner", "exact"] = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> list[Circle]:
    """Greedy packing: each disc is the largest that overlaps no obstacle and no earlier disc.

    It stops after `count` discs, or before the first one smaller than `min_radius`. The "exact"
    model needs one of them. The other arguments are those of `largest_circle`.

    >>> [(circle.x, circle.y) for circle in pack_circles(np.ones((4, 8)), min_radius=2)]
    [(2, 2), (6, 2)]
    """
    settings = _settings(model, border, sampling, threads)
    limit = None if count is None else index(count)
    radius = None if min_radius is None else float(min_radius)
    return [Circle(*found) for found in _core.pack_circles(_mask(mask), settings, limit, radius)]


def circles_by_label(
    labels: Grid,
    *,
    model: Model = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> dict[int, Circle]:
    """The largest disc of each non-zero label, in order of label.

    All other labels block it, touching ones too. A label in which no disc fits has radius 0, and
    None for its centre. The other arguments are those of `largest_circle`.

    >>> circles = circles_by_label([[1, 1, 2, 2, 3]] * 2)
    >>> circles[2], circles[3].radius
    (Circle(x=3, y=1, radius=1.0, radius_squared=1), 0.0)
    """
    grid = readable(_zero_filled(labels, "labels"), "labels")
    found = _core.circles_by_label(grid, _settings(model, border, sampling, threads))
    return {label: Circle(*fields) for label, fields in found}


def distance_map(
    mask: Grid,
    *,
    model: Literal["corner", "pixel"] = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    dtype: DTypeLike = np.float64,
    threads: int | None = None,
) -> NDArray[np.floating[Any]]:
    """The exact radius at every centre of the model, as float64 or float32.

    For "pixel" it has the mask's shape, and for "corner" one more row and column. The other
    arguments are those of `largest_circle`.

    >>> distance_map([[1, 1, 1, 0]], model="pixel", border="open")
    array([[3., 2., 1., 0.]])
    """
    element = np.dtype(dtype)
    if element not in (np.float32, np.float64):
        raise ValueError(f"dtype is {element}, but must be float32 or float64")
    return _core.distance_map(_mask(mask), _settings(model, border, sampling, threads), element)


def _zero_filled(source: Grid, name: str) -> Array:
    return np.ma.filled(with_dimensions(as_array(source, name), 2, name), 0)


def _mask(source: Any) -> Array:
    if is_ready(source):
        return source  # type: ignore[no-any-return]
    array = _zero_filled(source, "mask")
    if array.dtype.kind != "f":
        # Zero is zero in either byte order.
        return readable(array.view(array.dtype.newbyteorder("=")), "mask")
    return array if is_ready(array) else (array != 0) & ~np.isnan(array)


def _settings(
    model: str, border: str, sampling: Sampling, threads: int | None
) -> "_core.CircleSettings":
    height = width = 1.0
    if sampling is not None:
        sides = np.asarray(sampling, dtype=np.float64)
        if sides.shape not in ((), (2,)):
            raise ValueError(f"sampling is {sampling!r}, but must be a number or (height, width)")
        height, width = np.broadcast_to(sides, 2).tolist()
    return str(model), str(border), height, width, None if threads is None else index(threads)
