"""Turns what users hold into arrays that the solvers read in place, losing nothing."""

from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._frames import is_frame, read_frame


class SupportsDLPack(Protocol):
    def __dlpack__(self, /) -> Any: ...


Array: TypeAlias = NDArray[Any]
Grid: TypeAlias = ArrayLike | SupportsDLPack

LARGEST_EXACT_INTEGER = 2**53

_READ_IN_PLACE = frozenset(np.dtype(code) for code in "?bBhHiIlLqQfd")
_NUMBERS_IN_PLACE = _READ_IN_PLACE - {np.dtype(bool)}


def is_ready(array: object) -> bool:
    """Whether this is the common case, which needs no further look."""
    return (
        type(array) is np.ndarray
        and array.ndim == 2
        and array.dtype in _READ_IN_PLACE
        and array.flags.aligned
    )


def is_ready_matrix(array: object) -> bool:
    """The same where values count, and not only zeros: True is not always stored as 1."""
    return (
        type(array) is np.ndarray
        and array.ndim == 2
        and array.dtype in _NUMBERS_IN_PLACE
        and array.flags.aligned
    )


def as_array(source: Any, name: str, *, complete: bool = False) -> Array:
    """An array of real numbers, perhaps a masked one. No value of an array or tensor is read.

    The missing cells of a frame become NaN, or are refused if it must be `complete`.
    """
    if isinstance(source, np.ndarray):
        array: Array = source if type(source) is np.ndarray else _with_its_mask(source)
    elif isinstance(source, list | tuple):
        array = _from_sequence(source, name)
    elif hasattr(source, "__dask_graph__") and source.__dask_graph__() is not None:
        # Converted directly, a lazy array would lose its mask.
        return as_array(source.compute(), name, complete=complete)
    elif is_frame(source):
        array = read_frame(source, name, complete=complete).values
    elif hasattr(source, "__dlpack__"):
        array = _from_tensor(source, name)
    else:
        array = _with_its_mask(source)
    if array.dtype.kind == "O" and array.ndim > 0 and not np.ma.is_masked(array):
        array = _from_sequence(array.tolist(), name)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers of at most 64 bits, not {array.dtype}")
    return array


def with_dimensions(array: Array, count: int, name: str) -> Array:
    if array.ndim != count:
        raise ValueError(f"{name} must have {count} dimensions, but its shape is {array.shape}")
    return array


def readable(array: Array, name: str) -> Array:
    """The same values in a type that the solvers read. Rare types and layouts are copied."""
    if array.dtype.kind == "b" and array.view(np.uint8).max(initial=0) > 1:
        # Pillow stores True as 255.
        return array.view(np.uint8).astype(bool)
    if array.dtype.kind == "f" and array.dtype.itemsize > 8:
        with np.errstate(over="ignore", under="ignore"):
            doubles = array.astype(np.float64)
        if not np.array_equal(doubles, array, equal_nan=True):
            raise ValueError(
                f"{name} would be rounded to float64; to accept that, convert it first"
            )
        return doubles
    if array.dtype.kind == "f" and array.dtype.itemsize < 4:
        return array.astype(np.float32)
    if not array.dtype.isnative or not array.flags.aligned:
        return array.astype(array.dtype.newbyteorder("="))
    return array


def _with_its_mask(source: Any) -> Array:
    """For wrappers, which hand over a masked array (netCDF4) or have a `mask` (Astropy)."""
    array = np.asanyarray(source)
    if isinstance(array, np.ma.MaskedArray):
        return array
    mask = getattr(source, "mask", None)
    if isinstance(mask, np.ndarray) and mask.shape == array.shape:
        return np.ma.array(np.asarray(array), mask=mask)
    return np.asarray(array)


def _from_sequence(source: list[Any] | tuple[Any, ...], name: str) -> Array:
    if source and hasattr(source[0], "__dask_graph__"):
        source = [as_array(row, name) for row in source]
    has_masks = any(isinstance(row, np.ma.MaskedArray) for row in source)
    try:
        array: Array = np.ma.array(source) if has_masks else np.array(source)
    except ValueError as error:
        raise ValueError(f"the rows of {name} differ in length") from error
    if array.dtype == np.float64 and np.any(np.abs(array) >= LARGEST_EXACT_INTEGER):
        for value in np.array(source, dtype=object).flat:
            if isinstance(value, int | np.integer) and abs(int(value)) > LARGEST_EXACT_INTEGER:
                raise ValueError(
                    f"{name} holds {value}, which would be summed as a float among the other"
                    " values; pass an array of the dtype that you want"
                )
    return array


def _from_tensor(tensor: Any, name: str) -> Array:
    # No answer carries a gradient, and PyTorch shares no tensor that tracks one.
    if getattr(tensor, "requires_grad", False):
        tensor = tensor.detach()
    try:
        return np.from_dlpack(tensor)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise TypeError(
            f"{name} cannot be shared with NumPy ({error}); move it to the CPU, as float32 or wider"
        ) from error
