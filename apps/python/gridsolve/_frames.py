"""Reads the frames and columns of pandas, polars and pyarrow, without importing any of them."""

import datetime
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._doubts import warn


class Frame(NamedTuple):
    """A frame's columns of numbers, side by side. Missing cells are NaN."""

    values: NDArray[Any]
    names: list[str]
    # 1 if its dates or times rise, -1 if they fall, and 0 if it has none.
    time_direction: int


def is_frame(source: object) -> bool:
    """Whether this is a table or a single column of one of those libraries."""
    return any(hasattr(type(source), method) for method in ("iloc", "drop_nulls", "drop_null"))


def read_frame(source: Any, name: str, *, complete: bool) -> Frame:
    """Leaves out dates and words, as the command does. If `complete`, no cell may be missing."""
    direction = _time_direction(np.asarray(source.index)) if hasattr(source, "iloc") else 0
    is_table = hasattr(source, "columns")
    labels = getattr(type(source), "column_names", None) and source.column_names
    names = [str(label) for label in labels or source.columns] if is_table else []
    if _holds_one_plain_type(source):
        values = np.asarray(source)
    else:
        kept: list[tuple[str, NDArray[Any]]] = []
        for title, column in zip(
            names or [""], _columns(source) if is_table else [source], strict=False
        ):
            place = f"column {title!r} of {name}" if is_table else name
            cells = _cells(column, place)
            if cells.dtype.kind in "biuf":
                kept.append((title, cells))
            elif kept:
                warn(f"skipped {place}, since it holds no numbers")
            direction = direction or _time_direction(cells)
        if not kept:
            raise TypeError(f"{name} must hold real numbers, but has no column of them")
        names = [title for title, _ in kept] if is_table else []
        values = _side_by_side(kept, name) if is_table else kept[0][1]
    if complete and values.dtype.kind == "f" and np.isnan(values).any():
        row, *columns = np.argwhere(np.isnan(values))[0]
        place = f"column {names[columns[0]]!r} of {name}" if is_table else name
        raise ValueError(f"{place} is missing (NaN, NA or null) in row {row}; fill or drop it")
    return Frame(values, names, direction)


def _holds_one_plain_type(source: Any) -> bool:
    """Whether pandas can hand over its own array."""
    if not hasattr(source, "iloc"):
        return False
    types = set(source.dtypes) if source.ndim == 2 else {source.dtype}
    return len(types) == 1 and all(
        isinstance(each, np.dtype) and each.kind in "biuf" for each in types
    )


def _columns(table: Any) -> list[Any]:
    if hasattr(table, "iloc"):
        return [column for _, column in table.items()]
    return list(table.get_columns() if hasattr(table, "get_columns") else table.columns)


def _cells(column: Any, place: str) -> NDArray[Any]:
    """A column of numbers, with NaN where it has none, or else its dates or words."""
    missing = np.asarray(column.isna() if hasattr(column, "isna") else column.is_null())
    drop = next(
        getattr(column, each)
        for each in ("dropna", "drop_nulls", "drop_null")
        if hasattr(column, each)
    )
    cells = np.asarray(drop())
    if cells.dtype.kind == "O" and all(
        isinstance(cell, int | float | np.number | np.bool_) for cell in cells
    ):
        objects, cells = cells, np.array(cells.tolist())
        if cells.dtype.kind == "O" or cells.tolist() != objects.tolist():
            raise ValueError(f"{place} holds integers that would be rounded; subtract an offset")
    if cells.dtype.kind not in "biuf":
        if cells.dtype.kind not in "mM" and not all(map(_is_date_or_word, cells)):
            raise TypeError(
                f"{place} must hold real numbers, not text or other objects; convert it"
            )
        return cells
    if not missing.any():
        return cells
    filled = np.full(len(missing), np.nan)
    filled[~missing] = _exactly(cells, filled.dtype, place)
    return filled


def _is_date_or_word(cell: object) -> bool:
    if not isinstance(cell, str):
        return isinstance(cell, datetime.date | datetime.time | datetime.timedelta)
    try:
        float(cell.replace(",", ".").strip("$%€£ "))
    except ValueError:
        return True
    return False


def _side_by_side(columns: list[tuple[str, NDArray[Any]]], name: str) -> NDArray[Any]:
    dtype = np.result_type(*{cells.dtype for _, cells in columns})
    return np.column_stack(
        [_exactly(cells, dtype, f"column {title!r} of {name}") for title, cells in columns]
    )


def _exactly(cells: NDArray[Any], dtype: np.dtype[Any], place: str) -> NDArray[Any]:
    converted = cells.astype(dtype, copy=False)
    if cells.dtype.kind in "iu" and dtype.kind == "f":
        for value in cells[np.abs(converted) >= 2.0**53].tolist():
            if float(value) != value:
                raise ValueError(
                    f"{place} holds {value}, which would be rounded as a float among the other"
                    " values; subtract an offset, or convert it first"
                )
    return converted


def _time_direction(cells: NDArray[Any]) -> int:
    if len(cells) < 2 or not (cells.dtype.kind in "mM" or isinstance(cells[0], datetime.date)):
        return 0
    return int(cells[-1] > cells[0]) - int(cells[-1] < cells[0])
