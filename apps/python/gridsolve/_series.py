"""Turns what users hold into series: a sample per row and a feature per column."""

from typing import Any

import numpy as np

from . import _core
from ._arrays import Array, Grid, as_array, is_ready_matrix, readable, with_dimensions
from ._doubts import warn_of
from ._frames import is_frame, read_frame

# The types of which a double holds every value.
_EXACT = frozenset(map(np.dtype, "bBhHiIfd"))


def series_pair(
    a: Grid, b: Grid, names: tuple[str, str] = ("a", "b"), *, open_ended: bool = False
) -> tuple[Array, Array]:
    """Two series, once they have been looked over as the command does it."""
    # Two plain signals leave nothing to doubt.
    if (
        type(a) is type(b) is np.ndarray
        and a.ndim == b.ndim == 1
        and a.dtype in _EXACT
        and b.dtype in _EXACT
        and a.flags.aligned
        and b.flags.aligned
        and not open_ended
    ):
        return a[:, None], b[:, None]
    first, second = _described(a, names[0]), _described(b, names[1])
    if doubts := _core.doubt_series(*first, *second, open_ended):
        warn_of(doubts)
    return first[0], second[0]


def as_series(source: Grid, name: str) -> Array:
    return _described(source, name)[0]


def _described(source: Any, name: str) -> tuple[Array, list[str] | None, int]:
    """A series, the names of its features, and the direction of its dates."""
    if type(source) is np.ndarray and source.ndim == 1:
        source = source[:, None]
    if is_ready_matrix(source):
        return source, None, 0
    names, time_direction = None, 0
    if type(source) is not np.ndarray and is_frame(source):
        source, names, time_direction = read_frame(source, name, complete=True)
    array = as_array(source, name)
    array = with_dimensions(array[:, None] if array.ndim == 1 else array, 2, name)
    if np.ma.is_masked(array):
        sample = np.argwhere(np.ma.getmaskarray(array))[0, 0]
        raise ValueError(f"sample {sample} of {name} is masked; drop or fill it")
    return readable(np.asarray(array), name), names, time_direction
