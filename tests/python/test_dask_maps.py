"""Distance maps of arrays in chunks."""

import os
import signal
import time

import dask
import dask.array as da
import numpy as np
import pytest
import zarr
from distributed import Client, LocalCluster, futures_of
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage

import gridsolve
import gridsolve.dask

SMOOTH = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(9, 14, 17)), 2)
LABELS = np.digitize(SMOOTH, [-0.05, 0, 0.05]).astype(np.uint8)
CHUNKS = ((1, 6, 2), (5, 9), (1, 1, 12, 3))


@pytest.mark.parametrize("axes", [2, 3])
@pytest.mark.parametrize("model", ["pixel", "corner"])
@pytest.mark.parametrize("border", ["blocked", "open"])
@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"signed": True},
        {"labels": True},
        {"labels": True, "background": 2},
        {"labels": True, "background": -1},
    ],
    ids=str,
)
def test_any_chunks_give_the_map_of_the_whole(axes, model, border, kind):
    cells = (
        (LABELS if axes == 3 else LABELS[4])
        if "labels" in kind
        else (LABELS if axes == 3 else LABELS[4]) > 0
    )
    options = {"model": model, "border": border, "sampling": (2, 0.5, 0.75)[-axes:], **kind}
    with dask.config.set({"array.chunk-size": 600, "scheduler": "synchronous"}):
        lazy = gridsolve.dask.distance_map(da.from_array(cells, CHUNKS[-axes:]), **options)
        assert lazy.npartitions > 2
        assert_allclose(
            lazy.compute(), gridsolve.distance_map(cells, **options), rtol=1e-14, strict=True
        )


def test_masked_cells_nan_and_floats():
    values = np.ma.array(np.where(LABELS == 1, np.nan, LABELS > 0), mask=LABELS == 3)
    lazy = gridsolve.dask.distance_map(da.from_array(values, 5), dtype=np.float32)
    assert_allclose(
        lazy.compute(), gridsolve.distance_map(values, dtype=np.float32), 1e-6, strict=True
    )


def test_bad_arguments_are_refused_at_once():
    for array, options in [
        (LABELS[0, 0], {}),
        (LABELS, {"model": "exact"}),
        (LABELS, {"sampling": (1, 2)}),
    ]:
        with pytest.raises(ValueError):
            gridsolve.dask.distance_map(array, **options)


@pytest.mark.slow
def test_a_volume_larger_than_its_workers_survives_losing_one(tmp_path):
    shape, worker_memory = (96, 768, 768), 400 << 20
    assert 8 * np.prod(shape) > worker_memory
    points = np.random.default_rng(1).integers(0, shape, (5, 3))
    mask = zarr.create_array(
        tmp_path / "mask", shape=shape, chunks=(32, 256, 256), dtype=bool, fill_value=True
    )
    for point in points:
        mask[tuple(point)] = False
    radii = zarr.create_array(
        tmp_path / "radii", shape=shape, chunks=(1, 768, 768), dtype="f4", compressors=None
    )

    with (
        dask.config.set({"array.chunk-size": "16MiB", "temporary-directory": str(tmp_path)}),
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            memory_limit=worker_memory,
            host="127.0.0.1",
            dashboard_address=None,
        ) as cluster,
        Client(cluster) as client,
    ):
        lazy = gridsolve.dask.distance_map(
            da.from_zarr(mask), model="pixel", border="open", dtype="f4"
        )
        victim = next(iter(client.run(os.getpid).values()))
        stored = client.persist(da.store(lazy, radii, lock=False, compute=False))
        while not any(future.done() for future in futures_of(stored)):
            time.sleep(0.01)
        assert not all(future.done() for future in futures_of(stored))
        os.kill(victim, signal.SIGKILL)
        stored.compute()

    y, x = np.ogrid[: shape[1], : shape[2]]
    for z in range(shape[0]):
        squares = np.min(
            [(z - pz) ** 2 + (y - py) ** 2 + (x - px) ** 2 for pz, py, px in points], axis=0
        )
        assert_array_equal(radii[z], np.sqrt(squares).astype("f4"))
