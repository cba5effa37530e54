"""Spheres and maps, against SciPy and the real volumes."""

import pickle

import numpy as np
import pytest
from scipy import ndimage

import gridsolve

SHAPES = [(300,), (70, 190), (40, 50, 90), (150, 3, 2), (1, 140, 30)]


def blobs(shape, seed=0):
    field = ndimage.gaussian_filter(np.random.default_rng(seed).random(shape), 4)
    return field > np.quantile(field, 0.2)


def ringed(mask, sampling=None):
    inner = (slice(1, -1),) * mask.ndim
    return ndimage.distance_transform_edt(np.pad(mask, 1), sampling)[inner]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("sides", [None, (2, 0.65, 0.65), (1.3, 0.977, 0.627)])
def test_the_transform_is_scipys(shape, sides):
    mask, sampling = blobs(shape), sides and sides[: len(shape)]
    expected = ndimage.distance_transform_edt(mask, sampling)
    distances, indices = gridsolve.distance_transform_edt(mask, sampling, return_indices=True)
    assert (distances.dtype, indices.dtype) == (np.float64, np.int32)
    offsets = np.moveaxis(indices - np.indices(shape), 0, -1) * (sampling or 1)
    assert not mask[tuple(indices)].any()
    for found in (
        distances,
        np.sqrt((offsets**2).sum(axis=-1)),
        gridsolve.distance_transform_edt(np.asfortranarray(mask), sampling),
    ):
        np.testing.assert_allclose(found, expected, rtol=1e-14 if sides else 0)


@pytest.mark.parametrize("cells", [[np.nan, 0, -2.5], [1j, 0], 0, [[True, False]]])
def test_the_transform_reads_what_scipy_reads(cells):
    expected = ndimage.distance_transform_edt(cells)
    np.testing.assert_array_equal(gridsolve.distance_transform_edt(cells), expected, strict=True)


def test_the_transform_fills_outputs_of_any_layout():
    mask = np.array([[0, 1, 1], [1, 1, 1]])
    distances, indices = np.empty((3, 2)).T, np.empty((2, 2, 3), np.int32)
    assert gridsolve.distance_transform_edt(mask, None, True, True, distances, indices) is None
    np.testing.assert_array_equal(distances, ndimage.distance_transform_edt(mask))
    assert not indices.any()
    assert np.isinf(gridsolve.distance_transform_edt([1, 1])).all()
    assert gridsolve.distance_transform_edt(np.ones((0, 3))).shape == (0, 3)


@pytest.mark.parametrize(
    "arguments",
    [
        {"return_distances": False},
        {"sampling": (1, 2, 3)},
        {"distances": np.empty((2, 2), np.float32)},
        {"distances": np.empty((2, 3))},
        {"indices": np.empty((2, 2, 2), np.int32)},
    ],
)
def test_the_transform_refuses_what_scipy_refuses(arguments):
    for transform in (ndimage.distance_transform_edt, gridsolve.distance_transform_edt):
        with pytest.raises(RuntimeError):
            transform(np.eye(2), **arguments)


@pytest.mark.parametrize("shape", SHAPES[1:3])
def test_regions_and_their_maps_match_scipy(shape):
    mask, sampling = ~blobs(shape), (2, 0.5, 1)[: len(shape)]
    labels, count = ndimage.label(mask)
    options = {"model": "pixel", "sampling": sampling}
    expected = ringed(mask, sampling)
    by_component, by_label = (
        (gridsolve.circles_by_component, gridsolve.circles_by_label),
        (gridsolve.spheres_by_component, gridsolve.spheres_by_label),
    )[len(shape) - 2]
    found = by_component(mask, **options)
    assert list(found) == list(range(1, count + 1))
    for label, ball in found.items():
        assert ball.index == np.unravel_index(np.argmax(expected * (labels == label)), shape)
        assert ball.radius == expected[ball.index]
    assert by_label(np.where(mask, labels, -7), background=-7, **options) == found
    assert by_label(np.ma.array(labels.astype("u1"), mask=~mask), background=-7, **options) == found
    np.testing.assert_array_equal(gridsolve.distance_map(labels, labels=True, **options), expected)
    np.testing.assert_array_equal(
        gridsolve.distance_map(mask, signed=True, **options),
        expected - ndimage.distance_transform_edt(~mask, sampling),
    )
    assert gridsolve.clearance_peaks(mask, count=1, **options)[0].radius == expected.max()


def test_views_of_a_volume_need_no_copy_to_be_right():
    volume = blobs((30, 40, 70)).astype(np.float32)
    for view in (volume.T, volume[::-2, :, ::3], volume.transpose(1, 0, 2), volume.astype(">f8")):
        sphere = gridsolve.largest_sphere(view, model="pixel")
        expected = ringed(view != 0)
        assert sphere.index == np.unravel_index(expected.argmax(), view.shape)
        assert pickle.loads(pickle.dumps(sphere)) == sphere


@pytest.mark.parametrize("shape", [(400, 420), (60, 64, 70)])
def test_thickness_equals_painting_each_radius(shape):
    mask = blobs(shape, 1) & blobs(shape, 2)
    squared = np.rint(ringed(mask) ** 2)
    expected = np.zeros(shape)
    for level in np.unique(squared)[1:]:
        way = np.rint(gridsolve.distance_transform_edt(squared != level) ** 2)
        expected[way < level] = 2 * np.sqrt(level)
    np.testing.assert_array_equal(gridsolve.local_thickness(mask), expected)


def test_thickness_of_a_sandstone(sample_data):
    folder = sample_data / "volumes"
    (expected,) = np.load(folder / "leopard.local_radius_squared.npz").values()
    found = gridsolve.local_thickness(np.load(folder / "leopard.npy") != 0, border="open")
    np.testing.assert_array_equal(np.rint((found / 2) ** 2), expected)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridsolve.largest_circle(np.ones((2, 2, 2))), "spheres"),
        (lambda: gridsolve.largest_sphere(np.ones((2, 2))), "3 dimensions"),
        (lambda: gridsolve.largest_sphere(np.ones((0, 2, 2))), "at least one cell"),
        (lambda: gridsolve.largest_sphere(np.ones((2, 2, 2)), sampling=(1, 2)), "depth"),
        (lambda: gridsolve.largest_sphere(np.ones((2, 2, 2)), model="exact"), "circles only"),
        (lambda: gridsolve.distance_map([[1]], labels=True, signed=True), "exclude"),
        (lambda: gridsolve.distance_map([[1]], background=1), "labels=True"),
        (lambda: gridsolve.clearance_peaks([[1]], count=0), "count"),
    ],
)
def test_arguments_with_no_meaning_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
