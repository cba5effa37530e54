"""SciPy's distance transform, with its arguments, results and kinds of error."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Array
from ._masks import Sampling, readable_mask, settings


def distance_transform_edt(
    input: ArrayLike,
    sampling: Sampling = None,
    return_distances: bool = True,
    return_indices: bool = False,
    distances: Array | None = None,
    indices: Array | None = None,
    *,
    threads: int | None = None,
) -> Any:
    """`scipy.ndimage.distance_transform_edt`, for 1 to 3 axes.

    Each cell that is not zero gets its distance to the nearest cell that is, as float64. As in
    SciPy, NaN is not zero. The indices, int32 with one map per axis, name such a nearest cell;
    among equally near ones it may be another than SciPy's. With no zero, the distances are infinite
    and the indices are -1.

    The result is the distances, the indices, or both in a tuple. An output that is passed in as
    `distances` or `indices` is filled, and left out of the result.

    >>> distance_transform_edt([0, 1, 1, 1, 0], sampling=0.5)
    array([0. , 0.5, 1. , 0.5, 0. ])
    >>> distance_transform_edt([0, 1, 1, 0], return_distances=False, return_indices=True)
    array([[0, 0, 3, 3]], dtype=int32)
    """
    cells = np.atleast_1d(np.asarray(input))
    if cells.ndim > 3:
        raise ValueError(f"input must have 1 to 3 dimensions, but its shape is {cells.shape}")
    if not return_distances and not return_indices:
        raise RuntimeError("at least one of return_distances and return_indices must be True")
    lengths = _output("distances", return_distances, distances, cells.shape, np.float64)
    nearest = _output("indices", return_indices, indices, (cells.ndim, *cells.shape), np.int32)
    sides = np.abs(np.asarray(1 if sampling is None else sampling, dtype=np.float64))
    if sides.shape not in ((), (cells.ndim,)):
        raise RuntimeError(f"sampling is {sampling!r}, but must be a number or one for each axis")
    if cells.size > 0:
        free = cells if cells.dtype.kind in "biu" else cells.astype(bool)
        _transform(free, sides.squeeze().tolist(), lengths, nearest, threads)

    results = []
    for given, output in ((distances, lengths), (indices, nearest)):
        if output is not None and given is None:
            results.append(output)
        elif given is not None and given is not output:
            given[...] = output
    return tuple(results) if len(results) == 2 else results[0] if results else None


def _output(
    name: str, wanted: bool, given: Array | None, shape: tuple[int, ...], dtype: type
) -> Array | None:
    """The array for the solver to fill: the caller's own, if it can write there."""
    if given is None:
        return np.empty(shape, dtype) if wanted else None
    if not wanted:
        raise RuntimeError(f"return_{name} must be True if {name} is given")
    if given.shape != shape or given.dtype.type is not dtype:
        raise RuntimeError(
            f"{name} is {given.dtype} of shape {given.shape}, but must be {np.dtype(dtype)} of"
            f" shape {shape}"
        )
    return given if given.flags.carray and given.dtype.isnative else np.empty(shape, dtype)


def _transform(
    free: Array,
    sampling: Sampling,
    lengths: Array | None,
    nearest: Array | None,
    threads: int | None,
) -> None:
    if free.ndim > 1:
        options = settings(free.ndim, "pixel", "open", sampling, threads)
        _core.distance_transform(readable_mask(free), options, lengths, nearest)
        return
    both = None if nearest is None else np.empty((2, free.size), np.int32)
    _transform(free[None], sampling, lengths, both, threads)
    if nearest is not None and both is not None:
        nearest[0] = both[1]
