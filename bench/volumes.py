"""Seeded families of volumes for the sphere benchmarks. A volume is bool, and True is free."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

Volume = NDArray[np.bool_]
Axis = NDArray[np.float32]


def _axes(side: int) -> tuple[Axis, Axis, Axis]:
    steps = np.arange(side, dtype=np.float32)
    return steps[:, None, None], steps[None, :, None], steps[None, None, :]


def _from_centre(side: int) -> Axis:
    """The centre lies off the grid, as that of a scanned ball does."""
    z, y, x = (axis - side / 2 + 0.3 for axis in _axes(side))
    return np.asarray(np.sqrt(z * z + y * y + x * x))


def blobs(side: int, size: int = 24) -> Volume:
    """Smooth random shapes about `size` cells across, which fill half the volume."""
    field = np.random.default_rng(2).standard_normal((side // size + 2,) * 3, np.float32)
    knot, offset = np.divmod(np.arange(side), size)
    weight = ((1 - np.cos(np.pi * offset / size)) / 2).astype(np.float32)[:, None, None]
    for _ in range(3):
        field = np.moveaxis(field[knot] * (1 - weight) + field[knot + 1] * weight, 0, 2)
    return np.ascontiguousarray(field > 0)


def one_ball(side: int) -> Volume:
    return _from_centre(side) < 0.45 * side


def points(side: int, count: int = 200) -> Volume:
    volume = np.ones((side,) * 3, bool)
    volume[tuple(np.random.default_rng(1).integers(side, size=(3, count)))] = False
    return volume


def gyroid(side: int, period: int = 64) -> Volume:
    z, y, x = (2 * np.pi / period * axis for axis in _axes(side))
    return np.asarray(np.sin(x) * np.cos(y) + np.sin(y) * np.cos(z) + np.sin(z) * np.cos(x) > 0)


def plates(side: int, period: int, wall: int) -> Volume:
    z, y, x = (axis.astype(np.int16) for axis in _axes(side))
    return (x + 2 * y + 3 * z) % period >= wall


def noise(side: int, blocked: float) -> Volume:
    return np.random.default_rng(1).random((side,) * 3, np.float32) >= blocked


def pegs(side: int, period: int) -> Volume:
    volume = np.ones((side,) * 3, bool)
    volume[::period, ::period, ::period] = False
    return volume


def shells(side: int, period: int) -> Volume:
    return _from_centre(side).astype(np.int16) % period >= 2


def pipe(side: int) -> Volume:
    z, y, x = _axes(side)
    return np.asarray(np.hypot(y - side / 2, x - side / 2) + 0 * z < 0.4 * side)


FAMILIES: dict[str, Callable[[int], Volume]] = {
    "blobs": blobs,
    "one ball": one_ball,
    "200 points": points,
    "gyroid": gyroid,
    "slanted plates": partial(plates, period=120, wall=20),
    # These defeat pruning: every plane has centres that tie with the best one, or nearly do.
    "1% blocked": partial(noise, blocked=0.01),
    "pegs every 17": partial(pegs, period=17),
    "thin shells": partial(shells, period=40),
    "pipe along z": pipe,
}


def touching_labels(side: int) -> NDArray[np.uint16]:
    """2,028 labels with wavy sides, which fill the volume."""
    z, y, x = _axes(side)
    label = np.zeros((side,) * 3, np.uint16)
    for along, other, count in ((z, x, 12), (y, z, 13), (x, y, 13)):
        wavy = (along + side / 60 * np.sin(other / 7)).clip(0, side - 1)
        label = label * np.uint16(count) + (wavy * count / side).astype(np.uint16)
    return label + np.uint16(1)
