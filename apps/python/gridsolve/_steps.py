"""The steps and the window of a route, as the solver takes them."""

from collections.abc import Sequence
from operator import index
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arrays import Array, Grid, as_array, with_dimensions

Steps: TypeAlias = str | Sequence[Sequence[float]] | Array | None
Window: TypeAlias = str | tuple[Literal["slanted"], int] | Grid | None
Jump: TypeAlias = tuple[int, int, float, float]


def whole_numbers(source: Grid, dimensions: int, name: str) -> NDArray[np.int64]:
    array = with_dimensions(as_array(source, name), dimensions, name)
    with np.errstate(invalid="ignore"):
        whole = np.require(np.asarray(array), np.int64, ["C", "A"])
    if np.ma.is_masked(array) or array.dtype.kind == "b" or not np.array_equal(whole, array):
        raise ValueError(f"{name} must hold whole numbers")
    return whole


def checked_steps(steps: Steps) -> str | list[Jump] | None:
    if steps is None or isinstance(steps, str):
        return steps
    if not hasattr(steps, "__iter__"):
        raise TypeError("steps must be a name such as 'symmetricP1', or a list of (rows, columns)")
    return [_jump(step) for step in steps]


def checked_window(window: Window) -> str | NDArray[np.int64] | None:
    if window is None or isinstance(window, str):
        return window
    if isinstance(window, tuple | list) and len(window) == 2 and isinstance(window[0], str):
        return f"{window[0]}:{index(window[1])}"
    if isinstance(window, int | float):
        raise TypeError("window must be 'itakura', ('slanted', width) or an array; see also band")
    spans = whole_numbers(window, 2, "window")
    if spans.shape[1] != 2:
        raise ValueError(f"window must have the shape (rows, 2), but its shape is {spans.shape}")
    return spans


def _jump(step: Sequence[float]) -> Jump:
    numbers = as_array(step, "a step")
    if numbers.shape not in ((2,), (4,)):
        raise ValueError(
            f"the step {step} must be (rows, columns) or (rows, columns, weight, penalty)"
        )
    rows, columns = whole_numbers(numbers[:2], 1, "the rows and columns of a step").tolist()
    weight, penalty = numbers[2:].tolist() or (1, 0)
    return rows, columns, float(weight), float(penalty)
