"""The largest empty disc, and its relatives."""

from dataclasses import dataclass
from typing import Any, Literal

from . import _core
from ._arrays import Grid
from ._masks import Border, Model, Sampling, as_labels, as_mask, limits, settings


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

    @property
    def index(self) -> tuple[Any, Any] | None:
        """The centre in the array's axis order, (y, x), or None if there is no disc."""
        return None if self.x is None else (self.y, self.x)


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

    >>> import numpy as np
    >>> mask = np.ones((6, 6), dtype=bool)
    >>> mask[::5, ::5] = False
    >>> largest_circle(mask)
    Circle(x=3, y=3, radius=2.8284271247461903, radius_squared=8)
    >>> largest_circle(np.ones((3, 3)), model="pixel")
    Circle(x=1, y=1, radius=2.0, radius_squared=4)
    """
    found = _core.largest_circle(as_mask(mask, 2), settings(2, model, border, sampling, threads))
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

    >>> import numpy as np
    >>> [(circle.x, circle.y) for circle in pack_circles(np.ones((4, 8)), min_radius=2)]
    [(2, 2), (6, 2)]
    """
    options = settings(2, model, border, sampling, threads)
    found = _core.pack_circles(as_mask(mask, 2), options, *limits(count, min_radius))
    return [Circle(*fields) for fields in found]


def circles_by_label(
    labels: Grid,
    *,
    model: Model = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
    background: int | None = None,
) -> dict[int, Circle]:
    """The largest disc of each label but `background` (0 by default), in order of label.

    All other labels block it, touching ones too. A label in which no disc fits has radius 0, and
    None for its centre. The other arguments are those of `largest_circle`.

    >>> circles = circles_by_label([[1, 1, 2, 2, 3]] * 2)
    >>> circles[2], circles[3].radius
    (Circle(x=3, y=1, radius=1.0, radius_squared=1), 0.0)
    """
    options = settings(2, model, border, sampling, threads, background)
    found = _core.circles_by_region(as_labels(labels, background, 2), options, True)
    return {label: Circle(*fields) for label, fields in found}


def circles_by_component(
    mask: Grid,
    *,
    model: Model = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    threads: int | None = None,
) -> dict[int, Circle]:
    """As `circles_by_label`, for the 4-connected free regions, numbered from 1 in reading order.

    >>> circles = circles_by_component([[1, 1, 0, 1, 1]] * 2)
    >>> {number: circle.index for number, circle in circles.items()}
    {1: (1, 1), 2: (1, 4)}
    """
    options = settings(2, model, border, sampling, threads)
    found = _core.circles_by_region(as_mask(mask, 2), options, False)
    return {number: Circle(*fields) for number, fields in found}
