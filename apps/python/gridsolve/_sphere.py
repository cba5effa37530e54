"""The largest empty sphere in a volume, or in each of its regions."""

from dataclasses import dataclass
from typing import Any

from . import _core
from ._arrays import Grid
from ._masks import Border, GridModel, Sampling, as_labels, as_mask, settings


@dataclass(slots=True)
class Sphere:
    """A sphere whose centre is in cells: x along the array's last axis, and z along its first.

    The coordinates are ints, or None for a label in which no sphere fits. The radius is in the unit
    of `sampling`.
    """

    x: Any
    y: Any
    z: Any
    radius: float
    radius_squared: float

    @property
    def index(self) -> tuple[int, int, int] | None:
        """The centre in the array's axis order, (z, y, x), or None if there is no sphere."""
        return None if self.x is None else (self.z, self.y, self.x)


def largest_sphere(
    mask: Grid,
    *,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> Sphere | None:
    """The largest sphere that overlaps no blocked cell of a 3-D array, or None if none fits.

    A cell is free unless it is zero, NaN or masked. Ties go to the smallest z, then y, then x.

    model: "corner" centres the sphere on a corner of the cells, which are boxes. "pixel" centres it
        on a cell and reaches the nearest blocked cell's centre, as SciPy does.
    border: "open" lets the sphere leave the volume. With nothing blocked, that is a ValueError.
    sampling: a cell's size along each of the array's axes, or one number for all.
    threads: all cores by default. It never changes a result.

    >>> import numpy as np
    >>> largest_sphere(np.ones((4, 6, 8)))
    Sphere(x=2, y=2, z=2, radius=2.0, radius_squared=4)
    >>> largest_sphere(np.ones((3, 5, 5)), model="pixel", sampling=(2, 1, 1)).index
    (1, 2, 2)
    """
    found = _core.largest_sphere(as_mask(mask, 3), settings(3, model, border, sampling, threads))
    return None if found is None else Sphere(*found)


def spheres_by_label(
    labels: Grid,
    *,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
    background: int | None = None,
) -> dict[int, Sphere]:
    """The largest sphere of each label but `background` (0 by default), in order of label.

    All other labels block it, touching ones too. A label in which no sphere fits has radius 0, and
    None for its centre. The other arguments are those of `largest_sphere`.

    >>> spheres = spheres_by_label([[[1, 1, 2, 2, 3]] * 2] * 2)
    >>> spheres[2].index, spheres[3].radius
    ((1, 1, 3), 0.0)
    """
    options = settings(3, model, border, sampling, threads, background)
    found = _core.spheres_by_region(as_labels(labels, background, 3), options, True)
    return {label: Sphere(*fields) for label, fields in found}


def spheres_by_component(
    mask: Grid,
    *,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> dict[int, Sphere]:
    """As `spheres_by_label`, for the 6-connected free regions, numbered from 1 in reading order.

    >>> list(spheres_by_component([[[1, 0], [0, 1]], [[1, 0], [0, 0]]]))
    [1, 2]
    """
    options = settings(3, model, border, sampling, threads)
    found = _core.spheres_by_region(as_mask(mask, 3), options, False)
    return {number: Sphere(*fields) for number, fields in found}
