"""The matrix of warping distances, a block to a task."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from operator import index
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import _many_series
from .._many_series import Collection, Distances, as_collection
from .._route import Band, Metric

if TYPE_CHECKING:
    import dask.array

# By default a side is cut into this many blocks, unless they would be too small to be worth a task
# or too large for a worker (2,048 x 2,048 distances are 32 MiB).
_BLOCKS_A_SIDE = 16
_BLOCK_SIDES = (64, 2048)


@dataclass
class _Part:
    """Some series of a collection, as a task or a value that all their blocks share."""

    series: Any
    count: int
    name: str


def dtw_matrix(
    xs: Collection,
    ys: Collection | None = None,
    *,
    metric: Metric = "root_sqeuclidean",
    band: Band = None,
    chunks: int | None = None,
    threads: int | None = 1,
) -> "dask.array.Array":
    """`gridsolve.dtw_matrix` as a lazy Dask array. Without `ys`, half the blocks are computed.

    A collection may also be a Dask array, with its series along the first axis.

    chunks: the series along each side of a block. By default a Dask array keeps its own.
    threads: for each task. Dask already keeps every core busy.

    >>> dtw_matrix([[0, 1, 2], [0, 1, 1, 4], [0, 0, 1, 2]], chunks=2)[1].compute().tolist()
    [2.0, 0.0, 2.0]
    """
    import dask.array as da
    from dask.delayed import delayed

    options: dict[str, Any] = {"metric": metric, "band": band, "threads": threads}
    # Bad options are refused here, and not by each task.
    _many_series.dtw_matrix([[1]], **options)
    rows = _parts(xs, "xs", chunks)
    columns = rows if ys is None else _parts(ys, "ys", chunks)
    blocks: list[list[Any]] = [[] for _ in rows]
    for i, row in enumerate(rows):
        for j, column in enumerate(columns):
            if ys is None and j < i:
                blocks[i].append(blocks[j][i].T)
                continue
            second = None if column is row else column.series
            place = f"{row.name} against {column.name}"
            task = delayed(_block, pure=True)(row.series, second, place, options)
            shape = row.count, column.count
            blocks[i].append(da.from_delayed(task, shape, np.float64))
    matrix: da.Array = da.block(blocks)
    return matrix


def _parts(source: Any, name: str, chunks: int | None) -> list[_Part]:
    import dask.array as da
    from dask.delayed import delayed

    if chunks is not None and index(chunks) < 1:
        raise ValueError(f"chunks is {chunks}, but must be at least 1")
    if not isinstance(source, da.Array):
        source = as_collection(source, name)
    elif source.ndim not in (2, 3):
        raise ValueError(f"{name} must have 2 or 3 dimensions, but its shape is {source.shape}")
    if len(source) == 0:
        raise ValueError(f"there is no series in {name}")

    if isinstance(source, da.Array):
        sizes = chunks or source.chunks[0], *source.shape[1:]
        whole_series = source.rechunk(sizes)
        spans = list(pairwise(accumulate(whole_series.chunks[0], initial=0)))
        pieces = list(whole_series.to_delayed().flat)
    else:
        side = chunks or int(np.clip(-(-len(source) // _BLOCKS_A_SIDE), *_BLOCK_SIDES))
        spans = list(pairwise([*range(0, len(source), side), len(source)]))
        pieces = [delayed(source[start:end], traverse=False) for start, end in spans]
    return [
        _Part(piece, end - start, f"{name}[{start}:{end}]")
        for piece, (start, end) in zip(pieces, spans, strict=True)
        if end > start
    ]


def _block(xs: Collection, ys: Collection | None, place: str, options: dict[str, Any]) -> Distances:
    try:
        return _many_series.dtw_matrix(xs, ys, **options)
    except ValueError as error:
        raise ValueError(f"in {place}: {error}") from None
