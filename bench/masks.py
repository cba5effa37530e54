"""Seeded families of masks for the circle benchmarks. A mask is uint8, and 1 is free."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.uint8]


def _axes(rows: int, columns: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    return np.arange(rows, dtype=np.int32)[:, None], np.arange(columns, dtype=np.int32)[None, :]


def _mask(free: NDArray[np.bool_]) -> Mask:
    return np.ascontiguousarray(free).view(np.uint8)


def _from_centre(rows: int, columns: int) -> NDArray[np.float32]:
    y, x = _axes(rows, columns)
    return np.asarray(np.hypot(y - rows // 2, x - columns // 2, dtype=np.float32))


def all_free(rows: int, columns: int) -> Mask:
    return np.ones((rows, columns), np.uint8)


def noise(rows: int, columns: int, blocked: float) -> Mask:
    return _mask(np.random.default_rng(1).random((rows, columns), np.float32) >= blocked)


def blobs(rows: int, columns: int, size: int = 60) -> Mask:
    """Smooth random shapes about `size` cells across, which cover half the mask."""
    field = np.random.default_rng(2).standard_normal(
        (rows // size + 2, columns // size + 2), np.float32
    )
    for length in (rows, columns):
        knot, offset = np.divmod(np.arange(length), size)
        weight = ((1 - np.cos(np.pi * offset / size)) / 2).astype(np.float32)[:, None]
        field = (field[knot] * (1 - weight) + field[knot + 1] * weight).T
    return _mask(field > 0)


def one_disc(rows: int, columns: int) -> Mask:
    return _mask(_from_centre(rows, columns) < 0.45 * min(rows, columns))


def diagonals(rows: int, columns: int, period: int, wall: int) -> Mask:
    y, x = _axes(rows, columns)
    return _mask((x + y) % period >= wall)


def corridor(rows: int, columns: int) -> Mask:
    """One upright passage, a tenth of the width: every row holds a tie."""
    mask = np.zeros((rows, columns), np.uint8)
    mask[:, columns * 9 // 20 : columns * 11 // 20 + 1] = 1
    return mask


def pegs(rows: int, columns: int, period: int) -> Mask:
    mask = all_free(rows, columns)
    mask[::period, ::period] = 0
    return mask


def rooms(rows: int, columns: int, period: int) -> Mask:
    mask = all_free(rows, columns)
    mask[::period] = 0
    mask[:, ::period] = 0
    return mask


def rings(rows: int, columns: int, period: int) -> Mask:
    return _mask(_from_centre(rows, columns).astype(np.int32) % period >= 2)


def shallow_stripes(rows: int, columns: int) -> Mask:
    """Walls of slope 3/17, whose steps make near ties all along each passage."""
    y, x = _axes(rows, columns)
    return _mask((3 * x + 17 * y) % 1500 >= 40)


def wedges(rows: int, columns: int) -> Mask:
    """Passages that widen downwards, so that the best disc so far keeps being beaten."""
    y, x = _axes(rows, columns)
    return _mask(x % 200 < 20 + y * 170 // rows)


def checkerboard(rows: int, columns: int) -> Mask:
    return diagonals(rows, columns, period=2, wall=1)


COMMON_FAMILIES: dict[str, Callable[[int, int], Mask]] = {
    "all free": all_free,
    "0.01% blocked": partial(noise, blocked=0.0001),
    "1% blocked": partial(noise, blocked=0.01),
    "50% blocked": partial(noise, blocked=0.5),
    "blobs": blobs,
    "one disc": one_disc,
    "diagonal stripes": partial(diagonals, period=64, wall=16),
    "corridor": corridor,
}

# These defeat pruning: very many centres tie with the best one, or nearly do.
HARD_FAMILIES: dict[str, Callable[[int, int], Mask]] = {
    "checkerboard": checkerboard,
    "pegs every 4": partial(pegs, period=4),
    "pegs every 17": partial(pegs, period=17),
    "pegs every 48": partial(pegs, period=48),
    "pegs every 100": partial(pegs, period=100),
    "rooms of 10": partial(rooms, period=10),
    "rings every 12": partial(rings, period=12),
    "rings every 68": partial(rings, period=68),
    "rings every 150": partial(rings, period=150),
    "fine diagonals": partial(diagonals, period=11, wall=1),
    "long diagonals": partial(diagonals, period=700, wall=1),
    "shallow stripes": shallow_stripes,
    "wedges": wedges,
}

FAMILIES: dict[str, Callable[[int, int], Mask]] = COMMON_FAMILIES | HARD_FAMILIES


def touching_labels(rows: int, columns: int, across: int = 100) -> NDArray[np.uint32]:
    """`across` squared labels with wavy sides, which fill the grid."""
    y, x = _axes(rows, columns)
    wave = min(rows, columns) / across / 5
    row = (y + (wave * np.sin(x / 17)).astype(np.int32)).clip(0, rows - 1) * across // rows
    column = (x + (wave * np.sin(y / 13)).astype(np.int32)).clip(0, columns - 1) * across // columns
    return np.asarray(row * across + column + 1, np.uint32)
