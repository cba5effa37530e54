"""Arrays as users hold them give the answer of the plain array, and stay as they were."""

import ctypes
import mmap
import tracemalloc

import numpy as np
import pandas as pd
import pytest

import gridsolve

# The same numbers serve as masks and as matrices.
pytestmark = pytest.mark.filterwarnings("ignore:there are several values")

VALUES = np.random.default_rng(1).integers(0, 12, (37, 70))
DTYPES = [*"bBhHiIlLqQefdg", ">i2", ">u4", ">i8", ">f2", ">f4", ">f8", "<f8", "O"]


class Tensor:
    """Speaks DLPack and nothing else."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


def unaligned(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


LAYOUTS = {
    "fortran": np.asfortranarray,
    "strided": lambda array: np.repeat(np.repeat(array, 2, 0), 3, 1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "read-only": read_only,
    "unaligned": unaligned,
    "list": np.ndarray.tolist,
    "list of rows": list,
    "data frame": pd.DataFrame,
    "tensor": Tensor,
    "nothing masked": np.ma.array,
}


def answers(grid):
    return (
        gridsolve.largest_circle(grid, model="pixel"),
        gridsolve.pack_circles(grid, count=3),
        gridsolve.circles_by_label(grid, model="pixel"),
        gridsolve.distance_map(grid).tolist(),
        gridsolve.best_route(grid),
        gridsolve.best_routes([grid], mode="seam"),
        gridsolve.dtw(grid, VALUES[::-1]),
    )


@pytest.mark.parametrize("dtype", DTYPES)
def test_every_real_dtype(dtype):
    grid = VALUES.astype(dtype)
    assert answers(grid) == answers(VALUES)
    assert np.array_equal(grid, VALUES)


def test_booleans():
    assert answers(VALUES > 0) == answers(np.sign(VALUES))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["u1", "i8", "f4"])
def test_every_layout(layout, dtype):
    assert answers(LAYOUTS[layout](VALUES.astype(dtype))) == answers(VALUES)


def test_broadcast_rows():
    grid = np.broadcast_to(VALUES[0], VALUES.shape)
    assert answers(grid) == answers(grid.copy())


def test_memory_mapped(tmp_path):
    np.save(tmp_path / "values.npy", VALUES)
    assert answers(np.load(tmp_path / "values.npy", mmap_mode="r")) == answers(VALUES)


@pytest.mark.parametrize("hold", [np.asarray, np.transpose, lambda a: a[::2, ::-1], Tensor])
def test_common_layouts_are_not_copied(hold):
    grid = hold(np.ones((1000, 1000), np.float32))
    tracemalloc.start()
    gridsolve.largest_circle(grid)
    gridsolve.best_route(grid)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


@pytest.mark.parametrize("dtype", ["f4", ">f4", "f2"])
def test_padding_is_never_read(dtype):
    page = mmap.PAGESIZE
    memory = mmap.mmap(-1, 8 * page)
    batch = np.frombuffer(memory, dtype).reshape(2, 4, -1)
    batch[:] = 1
    # Each row is a page. The last two of each item become unreadable.
    protect = ctypes.CDLL(None).mprotect
    for item in batch:
        assert protect(ctypes.c_void_p(item[2].ctypes.data), ctypes.c_size_t(2 * page), 0) == 0
    routes = gridsolve.best_routes(batch, [(2, batch.shape[2]), (1, 3)])
    assert [route.total for route in routes] == [batch.shape[2] + 1, 3]


def test_wide_values_are_not_narrowed():
    assert gridsolve.best_route([[2**62, 1]]).total == 2**62 + 1
    assert gridsolve.largest_circle(np.full((2, 2), 2**32)).radius == 1
    assert gridsolve.largest_circle(np.full((2, 2), 1e-300)).radius == 1
    assert list(gridsolve.circles_by_label([[2**53, 2**53 + 1]])) == [2**53, 2**53 + 1]
    with pytest.raises(ValueError, match="float"):
        gridsolve.best_route([[2**62 + 1, 0.5]])
    with pytest.raises(TypeError, match="64 bits"):
        gridsolve.best_route([[2**70]])
    with pytest.raises(ValueError):
        gridsolve.best_route(np.array([[2**63]], np.uint64))


@pytest.mark.skipif(np.finfo("g").bits == 64, reason="long double is double here")
def test_long_doubles_are_not_rounded():
    with pytest.raises(ValueError, match="rounded"):
        gridsolve.best_route(np.ones((2, 2), "g") / 3)
    assert gridsolve.largest_circle(np.full((2, 2), np.finfo("g").tiny)).radius == 1


def test_masked_cells_are_blocked():
    masked = np.ma.masked_equal(VALUES, 3)
    blocked = np.where(VALUES == 3, 0, VALUES)
    assert answers(blocked)[:2] == (
        gridsolve.largest_circle(masked, model="pixel"),
        gridsolve.pack_circles(list(masked), count=3),
    )
    assert 3 not in gridsolve.circles_by_label(masked)
    assert np.array_equal(masked.data, VALUES)


@pytest.mark.parametrize("dtype", [int, float])
def test_masked_cells_are_walls(dtype):
    values = np.ma.array([[1, 9], [2, 1]], mask=[[0, 1], [0, 0]], dtype=dtype)
    total = gridsolve.best_route(values).total
    assert (total, type(total)) == (4, dtype)
    assert gridsolve.best_route(-values, minimize=True).total == -4
    assert values.data[0, 1] == 9
    with pytest.raises(gridsolve.NoRouteError):
        gridsolve.best_route(values[:1])
    with pytest.raises(ValueError, match="sample 0 of a is masked"):
        gridsolve.dtw(values, [[0, 0]])


@pytest.mark.parametrize("call", [gridsolve.largest_circle, gridsolve.best_route])
@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (np.ones((2, 2), complex), TypeError),
        ([["1", "0"]], TypeError),
        ("mask.png", TypeError),
        (None, TypeError),
        (np.zeros((2, 2), "M8[s]"), TypeError),
        ([[1, 1], [1]], ValueError),
        (np.ones(3), ValueError),
        (np.ones((2, 2, 3)), ValueError),
        (np.ones((0, 3)), ValueError),
        (np.broadcast_to(np.uint8(1), (2**31, 2**31)), ValueError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_bad_input(call, bad, error):
    with pytest.raises(error):
        call(bad)
