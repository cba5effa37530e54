"""Checks of the arguments that the Minesweeper calls share."""

import secrets
from operator import index
from typing import Final, Literal, TypeAlias

import numpy as np

from .. import _core
from .._arrays import Array, Grid, as_array, with_dimensions

Cell: TypeAlias = tuple[int, int]
Level: TypeAlias = Literal["beginner", "intermediate", "expert"]
Rules: TypeAlias = Literal["classic", "modern"]
Effort: TypeAlias = Literal["fast", "default", "max"]

HIDDEN: Final = _core.hidden
FLAGGED: Final = _core.flagged


def whole(value: int, name: str, most: int = _core.max_side**2) -> int:
    number = index(value)
    if not 0 <= number <= most:
        raise ValueError(f"{name} is {number}, but must be from 0 to {most}")
    return number


def game_size(level: str | None, shape: Cell | None, mines: int | None) -> tuple[int, int, int]:
    """Rows, columns and mines: Expert's, unless a level or a shape says otherwise."""
    if shape is None and mines is None:
        return _core.level_named("expert" if level is None else str(level))
    if level is not None or shape is None or mines is None:
        raise ValueError("give either a level, or both shape=(rows, columns) and mines")
    rows, columns = (whole(side, "a side", _core.max_side) for side in shape)
    return rows, columns, whole(mines, "mines")


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole(seed, "seed", 2**64 - 1)


def optional_cell(cell: Cell | None) -> Cell | None:
    if cell is None:
        return None
    row, column = (whole(part, "a row or column", _core.max_side - 1) for part in cell)
    return row, column


def small_integers(source: Grid, name: str, least: int, most: int, *, masked: int | None) -> Array:
    """A board-sized int8 array whose values lie from `least` to `most`."""
    array = with_dimensions(as_array(source, name), 2, name)
    if max(array.shape) > _core.max_side:
        raise ValueError(f"{name} has the shape {array.shape}; a side may be {_core.max_side}")
    if np.ma.is_masked(array):
        if masked is None:
            raise ValueError(f"{name} has masked cells; fill them")
        array = np.ma.filled(array.astype(np.float64), masked)
    array = np.asarray(array)
    valid = (array >= least) & (array <= most)
    if array.dtype.kind == "f":
        valid &= array == np.floor(array)
    if not valid.all():
        row, column = np.argwhere(~valid)[0]
        raise ValueError(
            f"{name} holds {array[row, column]} at row {row}, column {column}, but its values must"
            f" be whole numbers from {least} to {most}"
        )
    return array.astype(np.int8, copy=False)
