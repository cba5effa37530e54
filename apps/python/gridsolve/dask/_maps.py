"""The distance map of an array that is larger than memory, one axis at a time."""

from functools import reduce
from operator import index
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike

from .. import _core, _maps
from .._arrays import Array
from .._masks import Border, GridModel, Sampling, as_labels, as_mask, settings

if TYPE_CHECKING:
    import dask.array


def distance_map(
    array: Any,
    *,
    labels: bool = False,
    signed: bool = False,
    model: GridModel = "corner",
    border: Border = "blocked",
    sampling: Sampling = None,
    dtype: DTypeLike = np.float64,
    threads: int | None = 1,
    background: int | None = None,
) -> "dask.array.Array":
    """`gridsolve.distance_map` as a lazy Dask array, exact however `array` is cut into chunks.

    `array` is a 2-D or 3-D Dask, Zarr or NumPy array. Each task takes whole lines along one axis,
    about as many as Dask's setting `array.chunk-size` holds of doubles. The result has regular
    chunks of whole rows. With an open border and nothing blocked, it is infinite.

    threads: for each task. Dask already keeps every core busy.

    >>> distance_map(np.array([[1, 1, 1, 0]]), model="pixel", border="open").compute()
    array([[3., 2., 1., 0.]])
    """
    import dask.array as da

    cells = da.asarray(array)
    if cells.ndim not in (2, 3) or not cells.size > 0:
        raise ValueError(f"array must have 2 or 3 dimensions and cells, but is {cells.shape}")
    # Bad options are refused here, and not by each task.
    _maps.distance_map(
        np.full((1,) * cells.ndim, background or 0, np.result_type(cells.dtype, np.int64)),
        labels=labels,
        signed=signed,
        model=model,
        border=border,
        sampling=sampling,
        dtype=dtype,
        threads=threads,
        background=background,
    )
    # A mask is labels of False and True.
    outside = index(background or 0) if labels else False
    kind = np.result_type(cells.dtype, np.min_scalar_type(outside)) if labels else np.dtype(bool)
    cells = cells.map_blocks(
        _plain, labels, background, kind, meta=np.empty((0,) * cells.ndim, kind)
    )

    def one_side(cells: "da.Array", border: Border) -> "da.Array":
        if model == "corner":
            cells, border = _corners(cells, outside, border), "open"
        options = settings(cells.ndim, "pixel", border, sampling, threads, background)
        return _distances(cells, outside, options, labels)

    radii = one_side(cells, border)
    if signed:
        radii = radii - one_side(~cells, "open")
    result: da.Array = radii.astype(dtype)
    return result


def _plain(block: Any, labels: bool, background: int | None, kind: np.dtype[Any]) -> Array:
    if labels:
        values = as_labels(block, background, 2, 3)
        return np.where(np.isnan(values), kind.type(background or 0), values).astype(kind)
    values = as_mask(block, 2, 3)
    free: Array = (values != 0) & ~np.isnan(values)
    return free


def _whole_along(cells: "dask.array.Array", axis: int) -> Any:
    """Chunks that span `axis`. They span the later axes too if that fits, to save a shuffle."""
    from dask import config
    from dask.array.core import normalize_chunks
    from dask.utils import parse_bytes

    fits = 8 * np.prod(cells.shape[axis:], dtype=float) <= parse_bytes(
        config.get("array.chunk-size")
    )
    spans = [at == axis or (fits and at > axis) for at in range(cells.ndim)]
    return normalize_chunks(
        [-1 if span else "auto" for span in spans], cells.shape, dtype=np.float64
    )


def _distances(
    cells: "dask.array.Array", outside: int, options: "_core.MaskSettings", labels: bool
) -> "dask.array.Array":
    import dask.array as da

    lengths: Any = None
    for axis in range(cells.ndim):
        # Chunks that already span the axis are kept.
        chunks = (
            lengths.chunks if axis and lengths.numblocks[axis] == 1 else _whole_along(cells, axis)
        )
        lengths = da.map_blocks(
            _pass,
            None if lengths is None else lengths.rechunk(chunks),
            cells.rechunk(chunks) if labels or lengths is None else None,
            outside=outside,
            along=axis,
            options=options,
            labels=labels,
            meta=np.empty((0,) * cells.ndim),
        )
    radii: da.Array = lengths
    return radii


def _pass(
    lengths: Array | None,
    cells: Any,
    outside: int,
    along: int,
    options: "_core.MaskSettings",
    labels: bool,
) -> Array:
    # The pass works in place, and Dask may need its input again if a worker is lost.
    block = np.where(cells == outside, 0.0, np.inf) if lengths is None else lengths.copy()
    block = np.ascontiguousarray(block)
    volume = (1,) * (3 - block.ndim) + block.shape
    label_volume = cells.reshape(volume) if labels else None
    _core.distance_pass(block.reshape(volume), along + 3 - block.ndim, options, label_volume)
    return block


def _corners(cells: "dask.array.Array", outside: int, border: Border) -> "dask.array.Array":
    """The label of each corner: that of the cells around it, or `outside` if they differ."""
    from dask.array.overlap import overlap

    cells = cells.rechunk(_whole_along(cells, 0))
    with_cells_before = overlap(cells, dict.fromkeys(range(cells.ndim), (1, 0)), boundary="none")
    chunks = tuple((*sizes[:-1], sizes[-1] + 1) for sizes in cells.chunks)
    corners: dask.array.Array = with_cells_before.map_blocks(
        _block_corners, outside, border, cells.numblocks, chunks=chunks, meta=cells._meta
    )
    return corners


def _block_corners(
    block: Array, outside: int, border: Border, counts: tuple[int, ...], block_id: Any = None
) -> Array:
    fill = block.dtype.type(outside)
    edges = [
        (int(at == 0), int(at == count - 1)) for at, count in zip(block_id, counts, strict=True)
    ]
    ringed = (
        np.pad(block, edges, "edge")
        if border == "open"
        else np.pad(block, edges, constant_values=fill)
    )

    def join(cells: Array, axis: int) -> Array:
        before, after = (cells[(slice(None),) * axis + (part,)] for part in (np.s_[:-1], np.s_[1:]))
        return np.where(before == after, before, fill)

    return reduce(join, range(block.ndim), ringed)
