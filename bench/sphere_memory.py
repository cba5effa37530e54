"""Spheres, 3-D maps and local thickness on arrays in memory, beside edt and SciPy."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import edt
import masks
import numpy as np
from floors import print_floors
from harness import (
    GRIDSOLVE,
    best_seconds,
    peak_mebibytes,
    print_table,
    require_agreement,
    wants_full_run,
)
from numpy.typing import NDArray
from scipy import ndimage
from volumes import FAMILIES, Volume, blobs, noise, one_ball, touching_labels

import gridsolve

SIDE = 256
CUBIC = (1.0, 1.0, 1.0)
OBLONG = (2.0, 0.65, 0.65)
# edt rounds to float32.
TOLERANCE = 1e-5

Row = list[object]
Sides = tuple[float, ...]


def once(call: Callable[[], NDArray[np.generic]]) -> tuple[NDArray[np.generic], float]:
    """A peer's answer and seconds. Peers take long, so the run that is checked is also timed."""
    results = []
    (seconds,) = best_seconds(lambda: results.append(call()), rounds=1)
    return results[0], seconds


def edt_map(cells: NDArray[np.generic], sides: Sides | None = None) -> NDArray[np.float32]:
    return np.asarray(edt.edt(cells, anisotropy=sides, black_border=True, parallel=1))


def radius(volume: Volume, sides: Sides = CUBIC, threads: int = 1) -> float:
    sphere = gridsolve.largest_sphere(volume, model="pixel", sampling=sides, threads=threads)
    return sphere.radius if sphere else 0.0


def float_map(volume: Volume, sides: Sides = CUBIC, threads: int = 1) -> NDArray[np.generic]:
    return gridsolve.distance_map(
        volume, model="pixel", sampling=sides, dtype=np.float32, threads=threads
    )


def time_family(name: str, volume: Volume, sides: Sides) -> list[float]:
    """The seconds of edt's map, our sphere and our map."""
    expected, peer = once(lambda: edt_map(volume, sides))
    require_agreement(name, np.allclose(float_map(volume, sides), expected, TOLERANCE))
    require_agreement(name, bool(np.isclose(radius(volume, sides), expected.max(), TOLERANCE)))
    ours = best_seconds(lambda: radius(volume, sides), lambda: float_map(volume, sides), rounds=2)
    return [peer, *ours]


def print_families() -> None:
    times = {}
    for name, make in FAMILIES.items():
        volume = make(SIDE)
        times[name] = time_family(name, volume, CUBIC)
        times[f"{name}, oblong"] = time_family(name, volume, OBLONG)
    print_table(
        f"Volumes of {SIDE}³, one thread, ms",
        ["volume", "edt's map", "largest sphere", "float32 map"],
        ([name, *(1e3 * each for each in seconds)] for name, seconds in times.items()),
    )
    rows: list[Row] = []
    for column, name, target in ((1, "sphere", "40, least 10"), (2, "float32 map", "10, least 6")):
        ratios = [seconds[0] / seconds[column] for seconds in times.values()]
        rows.append([f"edt / {name}", geometric_mean(ratios), min(ratios), max(ratios), target])
    print_table("Ratios over those", ["ratio", "geometric mean", "least", "most", "target"], rows)


def compared(case: str, mine: float, theirs: float, target: float) -> Row:
    return [case, 1e3 * mine, 1e3 * theirs, theirs / mine, target]


def scipy_rows(name: str) -> Iterator[Row]:
    volume = FAMILIES[name](SIDE)
    # SciPy finds the indices whether or not they are asked for.
    expected, theirs = once(lambda: ndimage.distance_transform_edt(volume))
    ours = partial(gridsolve.distance_transform_edt, volume, threads=1)
    distances, indices = ours(return_indices=True)
    require_agreement(
        name, np.array_equal(distances, expected) and not volume[tuple(indices)].any()
    )
    require_agreement(name, np.array_equal(ours(), expected))
    plain, indexed = best_seconds(ours, lambda: ours(return_indices=True), rounds=2)
    yield compared(f"distance_transform_edt, {name}; SciPy", plain, theirs, 25)
    yield compared("the same with indices", indexed, theirs, 10)


def labels_row() -> Row:
    labels = touching_labels(SIDE)

    def peer() -> NDArray[np.float32]:
        squared = np.zeros(int(labels.max()) + 1, np.float32)
        np.maximum.at(squared, labels.ravel(), edt.edtsq(labels, black_border=True).ravel())
        return squared[1:]

    def ours() -> list[float]:
        spheres = gridsolve.spheres_by_label(labels, model="pixel", threads=1)
        return [sphere.radius_squared for sphere in spheres.values()]

    expected, theirs = once(peer)
    require_agreement("labels", ours() == expected.tolist())
    (mine,) = best_seconds(ours, rounds=2)
    return compared("2,028 touching labels; edt and a maximum per label", mine, theirs, 8)


def thickness_row(name: str, cells: NDArray[np.generic]) -> Row:
    """No exact peer is packaged. The tests check the values, and this only their bounds."""
    ours = partial(gridsolve.local_thickness, cells, threads=1)
    found, own = ours(), 2 * edt_map(cells)
    require_agreement(name, bool((found >= own * (1 - TOLERANCE)).all()))
    require_agreement(name, bool(np.isclose(found.max(), own.max(), TOLERANCE)))
    mine, theirs = best_seconds(ours, lambda: edt_map(cells), rounds=2)
    return compared(f"local thickness, {name}; one edt map", mine, theirs, 1 / 3)


def threads_row(name: str, call: Callable[..., object], volume: Volume) -> Row:
    two, one = (partial(call, volume, threads=threads) for threads in (2, 1))
    require_agreement(name, np.array_equal(np.asarray(two()), np.asarray(one())))
    mine, theirs = best_seconds(two, one, rounds=3)
    return compared(f"{name} on two threads, 512 x 512 x 256 blobs; one", mine, theirs, 1.7)


def other_rows(full: bool) -> Iterator[Row]:
    for name in list(FAMILIES)[: 5 if full else 1]:
        yield from scipy_rows(name)
    yield labels_row()
    yield thickness_row("128³ blobs", blobs(128))
    yield thickness_row("128³ ball", one_ball(128))
    yield thickness_row("2000² blobs", masks.blobs(2000, 2000))
    yield thickness_row("2000² disc", masks.one_disc(2000, 2000))
    large = np.tile(blobs(SIDE), (2, 2, 1))
    yield threads_row("sphere", radius, large)
    yield threads_row("map", float_map, large)


def growth_rows() -> Iterator[Row]:
    small = noise(120, blocked=0.001)
    large = np.tile(small, (10, 1, 1))
    for shape in [(-1, 120, 120), (3, -1, 120), (120, 3, -1), (-1, 120, 3), (3, 3, -1)]:
        row: Row = [" x ".join("n" if side < 0 else str(side) for side in shape)]
        for call in (radius, float_map):
            calls = (partial(call, volume.reshape(shape)) for volume in (small, large))
            little, tenfold = best_seconds(*calls, rounds=2)
            row += [1e3 * tenfold, tenfold / little]
        yield row


def memory_rows(folder: Path) -> Iterator[Row]:
    path, small = folder / "volume.npy", blobs(SIDE)
    np.save(path, small)
    load = f"import gridsolve, numpy; volume = numpy.load({str(path)!r})"
    call = "; gridsolve.distance_map(volume, model='pixel', dtype='float32', threads=1)"
    before, after = (peak_mebibytes([sys.executable, "-c", code]) for code in (load, load + call))
    yield [f"the float32 map of {SIDE}³, above its input", after - before, 80]
    with path.open("wb") as file:
        header = {"descr": "|b1", "fortran_order": False, "shape": (4 * SIDE,) * 3}
        np.lib.format.write_array_header_1_0(file, header)
        for plane in range(4 * SIDE):
            file.write(np.tile(small[plane % SIDE], (4, 4)).tobytes())
    yield ["`gridsolve sphere` on a 1024³ file", peak_mebibytes([GRIDSOLVE, "sphere", path]), 600]


def main() -> None:
    full = wants_full_run(__doc__)
    print_families()
    print_floors((SIDE,) * 3)
    header = ["case; yardstick", "ms", "yardstick's ms", "ratio", "target"]
    print_table("SciPy's call, labels, thickness and threads", header, other_rows(full))
    header = ["shape", "sphere, ms", "over a tenth", "map, ms", "over a tenth"]
    print_table("17 million cells and a tenth of them, 0.1% blocked", header, growth_rows())
    with tempfile.TemporaryDirectory() as folder:
        print_table("Peak memory", ["case", "MiB", "target"], memory_rows(Path(folder)))


if __name__ == "__main__":
    main()
