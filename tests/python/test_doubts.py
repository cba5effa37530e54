"""Series, frames and wrappers keep their meaning, or draw a warning or a refusal."""

import datetime

import numpy as np
import pandas as pd
import pytest

import gridsolve
from gridsolve import InputWarning

pytestmark = pytest.mark.filterwarnings("error::gridsolve.InputWarning")

X, Y = [0, 3, 1, 4, 1], [2.5, 7, 1, 8, 2]
DAYS = [datetime.date(2024, 1, day) for day in range(1, 6)]


@pytest.fixture(params=["pandas", "polars", "pyarrow"])
def frame(request):
    library = pytest.importorskip(request.param)
    if library is pd:
        return lambda columns: pd.DataFrame(
            {key: pd.array(cells) for key, cells in columns.items()}
        )
    return (
        library.table
        if request.param == "pyarrow"
        else lambda columns: library.DataFrame(columns, strict=False)
    )


def test_doubts_about_arrays_point_at_the_caller():
    signals = np.random.default_rng(1).normal(size=(2, 40))
    with pytest.warns(InputWarning, match=r"1 sample of 40 features.*\(\.T\)") as caught:
        gridsolve.dtw(signals[:1], signals[1:])
    assert caught[0].filename == __file__
    with pytest.raises(ValueError, match="transpose"):
        gridsolve.dtw(signals, signals[:, :30])
    with pytest.warns(InputWarning, match="swap them"):
        gridsolve.dtw(signals[0], signals[1, :5], open_begin=True, open_end=True)
    timed = np.column_stack([signals[0], np.arange(40)])
    with pytest.warns(InputWarning, match="column 1 looks like a clock"):
        gridsolve.dtw(timed, timed)
    assert gridsolve.dtw(signals.T, signals.T).total == 0


def test_integers_are_exact_or_refused(frame):
    with pytest.raises(ValueError, match="round"):
        gridsolve.dtw([2**60], [2**60 + 100])
    assert gridsolve.dtw([2**60], [2**60 + 256]).total == 256
    with pytest.raises(ValueError, match="column 'a' of values holds 9007199254740993"):
        gridsolve.best_route(frame({"a": [2**53 + 1], "b": [-(2.0**53)]}))
    assert gridsolve.best_route(frame({"a": [2**53 + 1], "b": [-(2**53)]})).total == 1


def test_frames_are_read_by_their_columns(frame):
    plain = frame({"x": X, "y": Y})
    with pytest.raises(ValueError, match="different orders"):
        gridsolve.dtw(plain, frame({"y": Y, "x": X}))
    dated = frame({"day": DAYS, "x": X, "y": Y})
    assert gridsolve.dtw(dated, plain).total == 0
    with pytest.warns(InputWarning, match="newest first"):
        gridsolve.dtw(dated, frame({"day": DAYS[::-1], "x": X, "y": Y}))
    with pytest.warns(InputWarning, match="skipped column 'note'"):
        assert gridsolve.dtw(frame({"x": X, "note": list("abcde"), "y": Y}), plain).total == 0
    with pytest.raises(TypeError, match="column 'x'"):
        gridsolve.dtw(frame({"x": list(map(str, X)), "y": Y}), Y)
    with pytest.raises(TypeError, match="real numbers"):
        gridsolve.dtw(dated["day"], X)


def test_missing_cells_are_named_or_blocked(frame):
    holed = frame({"x": [1, 1, 1], "y": [1, None, 1]})
    for call in (gridsolve.best_route, lambda table: gridsolve.dtw(table, table)):
        with pytest.raises(ValueError, match=r"column 'y' of \w+ is missing .* row 1"):
            call(holed)
    with pytest.raises(ValueError, match="missing"):
        gridsolve.dtw(holed["y"], X)
    assert (gridsolve.distance_map(holed, model="pixel") > 0).tolist() == [[1, 1], [1, 0], [1, 1]]


def test_wrappers_keep_their_masks():
    masked = np.ma.array(np.ones((5, 5)), mask=np.eye(5))

    class Wrapper:
        def __array__(self, dtype=None, copy=None):
            return masked

    assert gridsolve.largest_circle(Wrapper()).radius == 1
    dask = pytest.importorskip("dask.array")
    assert gridsolve.largest_circle(dask.ma.masked_array(masked.data, masked.mask)).radius == 1


def test_true_counts_one_however_it_is_stored():
    true = np.full((3, 2), 255, np.uint8).view(bool)
    assert gridsolve.best_route(true).total == 4
    assert gridsolve.best_routes(true[None])[0].total == 4
    assert gridsolve.dtw(true[:, 0], [1]).total == 0
