"""Arrays draw the doubts that the command has about files."""

import warnings

import numpy as np
import pytest

import gridsolve
from gridsolve import InputWarning

TOUCHING = np.repeat([[0, 1, 1, 2, 2]], 4, axis=0)


@pytest.fixture(autouse=True)
def no_other_warnings():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield


@pytest.mark.parametrize("dtype", ["u1", "i8", ">i2", "f2", "f4"])
@pytest.mark.parametrize("shape", [(5, 6), (700, 300), (40, 50, 60)])
@pytest.mark.parametrize("order", "CF")
def test_greys_are_no_mask(dtype, shape, order):
    find = gridsolve.largest_circle if len(shape) == 2 else gridsolve.largest_sphere
    greys = np.random.default_rng(0).choice([30, 215], shape).astype(dtype, order=order)
    with pytest.warns(InputWarning, match=r"(30 and 215|215 and 30).*mask > 127") as caught:
        find(greys)
    assert caught[0].filename == __file__
    assert find(np.where(greys > 99, greys, 0).astype(dtype)) == find(greys > 99)


def test_touching_labels():
    with pytest.warns(InputWarning, match="labels=True"):
        gridsolve.distance_map(TOUCHING)
    gridsolve.distance_map(TOUCHING, labels=True)
    gridsolve.distance_transform_edt(TOUCHING)


def test_a_background_of_minus_one():
    with pytest.warns(InputWarning, match="background=-1"):
        assert list(gridsolve.circles_by_label(TOUCHING - 1)) == [-1, 1]
    assert list(gridsolve.circles_by_label(TOUCHING - 1, background=-1)) == [0, 1]
    assert list(gridsolve.circles_by_label(TOUCHING - 1, background=0)) == [-1, 1]
    with pytest.warns(InputWarning, match="mask == 0"):
        gridsolve.largest_circle(-np.sign(TOUCHING))


def test_true_is_one_label_however_it_is_stored():
    assert list(gridsolve.circles_by_label(np.uint8([[255, 1], [2, 255]]).view(bool))) == [1]
