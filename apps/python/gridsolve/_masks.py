"""The arguments that circles, spheres and maps share, as the solvers take them."""

from collections.abc import Sequence
from operator import index
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _core
from ._arrays import Array, Grid, as_array, is_ready, readable
from ._doubts import warn_of

Model: TypeAlias = Literal["corner", "pixel", "exact"]
GridModel: TypeAlias = Literal["corner", "pixel"]
Border: TypeAlias = Literal["blocked", "open"]
Sampling: TypeAlias = float | Sequence[float] | None


def as_mask(source: Any, *dimensions: int, may_be_labels: bool = False) -> Array:
    """An array with one of these numbers of dimensions, in which masked cells are blocked.

    It warns where the values do not look like a mask's.
    """
    array: Array = source
    if not (is_ready(source) and 2 in dimensions):
        array = np.ma.filled(_with_dimensions(source, dimensions, "mask"), 0)
    if array.dtype.kind == "b":
        return array
    cells = readable_mask(array)
    if cells is not array:
        # The solvers do not read its type, so a copy of a few rows stands in for it.
        with np.errstate(all="ignore"):
            array = array[:: 1 + array.size // 2**16].astype(np.float64)
    warn_of(_core.doubt_mask(array, may_be_labels))
    return cells


def readable_mask(array: Array) -> Array:
    """The array itself if the solvers read its type, and otherwise its free cells."""
    if array.dtype.isnative and array.dtype.char not in "eg" and array.flags.aligned:
        return array
    free: Array = (array != 0) & ~np.isnan(array)
    return free


def as_labels(source: Grid, background: int | None, *dimensions: int) -> Array:
    """An array with one of these numbers of dimensions, in which masked cells are background."""
    array = _with_dimensions(source, dimensions, "labels")
    fill = 0 if background is None else index(background)
    if fill != 0 and np.ma.is_masked(array):
        array = array.astype(np.float64 if array.dtype.kind == "f" else np.int64)
    labels = readable(
        np.ma.filled(array, fill) if np.ma.is_masked(array) else np.asarray(array), "labels"
    )
    if labels.dtype.kind == "b":
        # Pillow stores True as 255.
        return np.minimum(labels.view(np.uint8), 1)
    if background is None:
        warn_of(_core.doubt_labels(labels))
    return labels


def settings(
    dimensions: int,
    model: str,
    border: str,
    sampling: Sampling,
    threads: int | None,
    background: int | None = None,
) -> "_core.MaskSettings":
    """A mask's cells take their width as their depth."""
    sides = [1.0, 1.0, 1.0]
    if sampling is not None:
        given = np.asarray(sampling, dtype=np.float64)
        if given.shape not in ((), (dimensions,)):
            axes = "(height, width)" if dimensions == 2 else "(depth, height, width)"
            raise ValueError(f"sampling is {sampling!r}, but must be a number or {axes}")
        sides = np.broadcast_to(given, dimensions).tolist()
    return (
        str(model),
        str(border),
        sides if len(sides) == 3 else [sides[1], *sides],
        None if threads is None else index(threads),
        0 if background is None else index(background),
    )


def limits(count: int | None, min_radius: float | None) -> tuple[int | None, float | None]:
    return (
        None if count is None else index(count),
        None if min_radius is None else float(min_radius),
    )


def _with_dimensions(source: Grid, counts: tuple[int, ...], name: str) -> Array:
    array = as_array(source, name)
    if array.ndim not in counts:
        wanted = " or ".join(map(str, counts))
        hint = {2: "; a 2-D array has circles", 3: "; a volume has spheres"}.get(array.ndim, "")
        raise ValueError(
            f"{name} must have {wanted} dimensions, but its shape is {array.shape}{hint}"
        )
    return array
