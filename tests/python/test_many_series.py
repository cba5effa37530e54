"""Distances, neighbours and search: what Python users hold, and what they pass the answers to."""

import dask.array as da
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

import gridsolve

WALKS = np.random.default_rng(0).normal(size=(11, 40, 2)).cumsum(axis=1)
RAGGED = [walk[: 15 + 2 * number] for number, walk in enumerate(WALKS)]


def by_dtw(xs, ys, metric="root_sqeuclidean", **options):
    return np.array([[gridsolve.dtw(x, y, metric=metric, **options).total for y in ys] for x in xs])


@pytest.mark.parametrize("band", [None, 2, "7%"])
@pytest.mark.parametrize(
    "metric", ["root_sqeuclidean", "sqeuclidean", "euclidean", "cityblock", "cosine"]
)
def test_every_call_gives_the_total_of_dtw(metric, band):
    options = {"metric": metric, "band": band}
    expected = by_dtw(RAGGED[:3], RAGGED, **options)
    assert_array_equal(gridsolve.dtw_matrix(RAGGED[:3], RAGGED, **options), expected, strict=True)
    assert gridsolve.dtw_distance(RAGGED[1], RAGGED[9], **options) == expected[1, 9]
    distances, indices = gridsolve.dtw_nearest(RAGGED[:3], RAGGED, k=4, **options)
    assert_array_equal(indices, np.argsort(expected, kind="stable")[:, :4], strict=True)
    assert_array_equal(distances, np.sort(expected)[:, :4], strict=True)


def test_each_way_to_hold_a_collection():
    padded = np.full(WALKS.shape, np.nan)
    boxed = np.empty(len(RAGGED), object)
    for number, series in enumerate(RAGGED):
        padded[number, : len(series)] = boxed[number] = series
    masked = np.ma.array(np.nan_to_num(padded), mask=np.isnan(padded))
    lists = [series.tolist() for series in RAGGED]
    expected = by_dtw(RAGGED, RAGGED)
    for xs in (padded, np.asfortranarray(padded), list(padded), boxed, masked, lists):
        assert_array_equal(gridsolve.dtw_matrix(xs), expected)
    assert_array_equal(gridsolve.dtw_matrix(padded[::-1]), expected[::-1, ::-1])
    for dtype in ("int8", ">i4", "float16", "float32"):
        rows = WALKS[:, :, 0].astype(dtype)
        assert_array_equal(gridsolve.dtw_matrix(rows), by_dtw(rows, rows))


def test_features_before_samples_are_doubted():
    with pytest.warns(gridsolve.InputWarning, match="swap the last two axes"):
        gridsolve.dtw_matrix(WALKS.transpose(0, 2, 1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridsolve.dtw_matrix([]), "no series in the collection"),
        (lambda: gridsolve.dtw_matrix(WALKS, WALKS[:0]), "no series in the second"),
        (lambda: gridsolve.dtw_matrix([1, 2]), "put a single one in a list"),
        (lambda: gridsolve.dtw_matrix(np.ones(3)), "put a single one in a list"),
        (lambda: gridsolve.dtw_matrix([[1], [1, np.nan, 2]]), "sample 1, .* series 1 .* NaN"),
        (lambda: gridsolve.dtw_matrix([[1], []]), "series 1 .* empty"),
        (lambda: gridsolve.dtw_matrix([[1], WALKS[0]]), "series 1 .* 2 features"),
        (lambda: gridsolve.dtw_matrix(np.broadcast_to(1.0, (10**9, 2))), "GiB"),
        (lambda: gridsolve.dtw_nearest(WALKS, WALKS, k=10**15), "only 11 series"),
        (lambda: gridsolve.dtw_nearest(WALKS, WALKS, k=0), "k"),
        (lambda: gridsolve.dtw_distance([1, np.nan], [1]), "NaN"),
        (lambda: gridsolve.dtw_search(WALKS[0], WALKS[1, :, 0]), "number of features"),
        (lambda: gridsolve.dtw_search([1, 2], [1]), "the query has 2 samples"),
        (lambda: gridsolve.warp(gridsolve.dtw([1], [1, 2]), [1]), "meets sample 1"),
        (lambda: gridsolve.dask.dtw_matrix(WALKS, metric="nearest"), "nearest"),
        (lambda: gridsolve.dask.dtw_matrix([[1], [np.inf]], chunks=1).compute(), r"xs\[1:2\]"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_search_against_numpy():
    def standard(series):
        return (series - series.mean(axis=0)) / series.std(axis=0)

    query, recording = WALKS[0, :20], WALKS[1:].reshape(-1, 2)
    windows = [standard(recording[start : start + 20]) for start in range(len(recording) - 19)]
    left = by_dtw([standard(query)], windows, band=3)[0]
    for distance, start in zip(*gridsolve.dtw_search(query, recording, k=6, band=3), strict=True):
        assert start == left.argmin()
        assert_allclose(distance, left[start], rtol=1e-13)
        left[max(0, start - 19) : start + 20] = np.inf


def test_warp_averages_each_feature():
    route = gridsolve.dtw(RAGGED[0], RAGGED[9])
    rows, columns = route.cells.T
    expected = [RAGGED[9][columns[rows == row]].mean(axis=0) for row in range(len(RAGGED[0]))]
    assert_allclose(gridsolve.warp(route, RAGGED[9]), expected, rtol=1e-14)


def test_scipy_clusters_the_matrix():
    xs = [np.sin(np.linspace(0, turns * 6.3, length)) for length in (30, 47) for turns in (1, 3)]
    tree = linkage(squareform(gridsolve.dtw_matrix(xs)), "average")
    first, second, third, fourth = fcluster(tree, 2, "maxclust")
    assert first == third != second == fourth


def test_dask_blocks():
    lazy = da.from_array(WALKS, chunks=(4, 7, 1))
    for xs, ys, chunks in [(RAGGED, None, 4), (WALKS, RAGGED[:5], 3), (lazy, None, None)]:
        matrix = gridsolve.dask.dtw_matrix(xs, ys, band="10%", chunks=chunks)
        assert matrix.numblocks[0] > 2
        assert_array_equal(matrix.compute(), gridsolve.dtw_matrix(xs, ys, band="10%"))
