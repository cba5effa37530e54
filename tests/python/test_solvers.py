"""Circles against SciPy, and routes against the plain recurrence on SciPy's costs."""

import pickle

import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial.distance import cdist

import gridsolve


def random_mask(seed):
    random = np.random.default_rng(seed)
    return random.random(random.integers(1, 150, 2)) > random.choice([0.001, 0.02, 0.4])


def scipy_radii(mask, model, sampling=None):
    free = np.pad(mask, 1)
    if model == "pixel":
        return ndimage.distance_transform_edt(free, sampling)[1:-1, 1:-1]
    corners = free[:-1, :-1] & free[1:, :-1] & free[:-1, 1:] & free[1:, 1:]
    return ndimage.distance_transform_edt(corners, sampling)


def assert_is_first_maximum(circle, radii):
    if radii.max() == 0:
        assert circle is None or (circle.x, circle.y, circle.radius) == (None, None, 0)
    else:
        assert (circle.y, circle.x) == np.unravel_index(radii.argmax(), radii.shape)
        assert circle.radius == radii[circle.y, circle.x]


@pytest.mark.parametrize("model", ["corner", "pixel"])
@pytest.mark.parametrize("sampling", [None, 0.5, (2, 3)])
def test_circles_agree_with_scipy(model, sampling):
    for mask in map(random_mask, range(40)):
        radii = scipy_radii(mask, model, sampling)
        options = {"model": model, "sampling": sampling}
        assert_is_first_maximum(gridsolve.largest_circle(mask, **options), radii)
        np.testing.assert_allclose(gridsolve.distance_map(mask, **options), radii, rtol=1e-14)


def test_an_open_border_is_scipys_own_convention():
    mask = random_mask(3)
    mask[0, 0] = False
    radii = gridsolve.distance_map(mask, model="pixel", border="open", dtype="f4")
    assert radii.dtype == np.float32
    np.testing.assert_allclose(radii, ndimage.distance_transform_edt(mask), rtol=2e-7)
    with pytest.raises(ValueError):
        gridsolve.largest_circle(np.ones((4, 4)), border="open")


@pytest.mark.parametrize("model", ["corner", "pixel"])
def test_labels_agree_with_scipy(model):
    labels = ndimage.median_filter(np.random.default_rng(0).integers(0, 30, (60, 90)), 7)
    circles = gridsolve.circles_by_label(labels, model=model)
    assert list(circles) == [label for label in np.unique(labels) if label]
    for label, circle in circles.items():
        assert_is_first_maximum(circle, scipy_radii(labels == label, model))


def test_the_exact_model_leaves_the_lattice():
    circle = gridsolve.largest_circle(np.ones((3, 3)), model="exact")
    assert (circle.x, circle.y, circle.radius) == pytest.approx((1.5, 1.5, 1.5), abs=1e-5)


def plain_dtw_total(costs, weight):
    sums = np.full(np.add(costs.shape, 1), np.inf)
    for (row, column), cost in np.ndenumerate(costs):
        before = min(sums[row, column + 1], sums[row + 1, column])
        best = min(before + cost, sums[row, column] + weight * cost)
        sums[row + 1, column + 1] = best if row or column else cost
    return sums[-1, -1]


@pytest.mark.parametrize("metric", ["euclidean", "sqeuclidean", "cityblock", "cosine"])
@pytest.mark.parametrize("weight", [1, 2])
def test_series_agree_with_scipys_costs(metric, weight):
    random = np.random.default_rng(5)
    a, b = random.normal(size=(45, 3)), random.normal(size=(70, 3))
    costs = cdist(a, b, metric)
    on_matrix = gridsolve.best_route(costs, mode="dtw", diagonal_weight=weight)
    on_series = gridsolve.dtw(a, b, metric=metric, diagonal_weight=weight)
    assert on_matrix.total == plain_dtw_total(costs, weight)
    assert on_series.total == pytest.approx(on_matrix.total, rel=1e-12)
    assert np.array_equal(on_series.cells, on_matrix.cells)
    assert on_series.cells.dtype == np.int64


@pytest.mark.parametrize(
    ("options", "cells"),
    [
        ({}, "00 10 21 22"),
        ({"ties": "diagonal,up,left"}, "00 01 12 22"),
        ({"ties": ["diagonal", "up", "left"], "memory": 1, "threads": 2}, "00 01 12 22"),
        ({"band": 0}, "00 11 22"),
        ({"band": "0%"}, "00 11 22"),
        ({"band": np.int32(0)}, "00 11 22"),
        ({"minimize": False, "ties": "left"}, "00 10 20 21 22"),
        ({"open_end": True}, "00 10 21"),
    ],
)
def test_route_options_reach_the_solver(options, cells):
    route = gridsolve.best_route([[0, 0, 9], [0, 9, 0], [9, 0, 0]], mode="dtw", **options)
    assert " ".join(f"{row}{column}" for row, column in route.cells) == cells


def test_an_open_begin_skips_a_costly_start():
    assert gridsolve.best_route([[9, 0], [9, 0]], mode="dtw", open_begin=True).total == 0


def test_an_accumulated_table_ends_in_its_total():
    assert gridsolve.best_route([[1, 6], [3, 7]], accumulated=True).total == 7


def test_a_batch_as_the_dense_array():
    batch = np.random.default_rng(2).normal(size=(3, 20, 8)).astype(np.float32)
    shapes = np.array([(20, 8), (11, 5), (4, 4)])
    routes = gridsolve.best_routes(batch, shapes, mode="monotonic")
    dense = gridsolve.dense_routes(routes, batch.shape)
    for item, (frames, tokens), route, path in zip(batch, shapes, routes, dense, strict=True):
        assert route == gridsolve.best_route(item[:frames, :tokens], mode="monotonic")
        assert path.sum(axis=1).tolist() == [1] * frames + [0] * (20 - frames)
        assert np.array_equal(path.sum(axis=0)[:tokens], route.durations)


def test_a_failing_item_is_named():
    batch = np.zeros((2, 3, 3))
    with pytest.raises(gridsolve.NoRouteError, match="item 1"):
        gridsolve.best_routes(batch, [(3, 3), (2, 3)], mode="monotonic")
    with pytest.raises(ValueError, match="item 1"):
        gridsolve.best_routes(batch, [(3, 3), (4, 3)])
    assert gridsolve.best_routes([]) == []


@pytest.mark.parametrize(
    ("call", "options"),
    [
        (gridsolve.largest_circle, {"model": "round"}),
        (gridsolve.largest_circle, {"sampling": (1, 2, 3)}),
        (gridsolve.largest_circle, {"sampling": -1}),
        (gridsolve.largest_circle, {"threads": 0}),
        (gridsolve.largest_circle, {"threads": 2**70}),
        (gridsolve.pack_circles, {"model": "pixel"}),
        (gridsolve.pack_circles, {"count": -1}),
        (gridsolve.distance_map, {"dtype": int}),
        (gridsolve.best_route, {"mode": "warp"}),
        (gridsolve.best_route, {"band": -1}),
        (gridsolve.best_route, {"band": 2**70}),
        (gridsolve.best_route, {"band": 1.5}),
        (gridsolve.best_route, {"band": 1, "open_end": True}),
    ],
)
def test_bad_options(call, options):
    with pytest.raises((ValueError, TypeError)):
        call(np.ones((3, 3)), **options)


def test_results_and_errors_can_be_pickled():
    results = [
        gridsolve.largest_circle(np.ones((4, 4))),
        gridsolve.best_route(np.ones((3, 2)), mode="monotonic"),
    ]
    assert pickle.loads(pickle.dumps(results)) == results
    assert b"gridsolve._" not in pickle.dumps(results)
    assert isinstance(pickle.loads(pickle.dumps(gridsolve.NoRouteError("walled"))), ValueError)
