"""Routes in memory, beside librosa, dtw-python, tslearn, a plain loop and one plain read."""

import os
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import route_peers as peers
from harness import (
    BUILD,
    GRIDSOLVE,
    Command,
    best_seconds,
    output_of,
    peak_mebibytes,
    print_table,
    require_agreement,
    wants_full_run,
)

import gridsolve

SIDE = 4000
HEADER = ["case", "gridsolve, ms", "beside", "its time, ms", "ratio", "target"]
Rows = Iterator[list[object]]
random = np.random.default_rng(0)


def faster_row(case: str, ours: float, peer: str, theirs: float, target: str) -> list[object]:
    return [case, ours * 1e3, peer, theirs * 1e3, f"{theirs / ours:.1f}x faster", target]


def reading_row(
    case: str, values: peers.Array, mode: Literal["manhattan", "dtw", "seam"], target: str
) -> list[object]:
    solve = partial(gridsolve.best_route, values, mode=mode, threads=1)
    ours, read = best_seconds(solve, values.max, rounds=25)
    return [case, ours * 1e3, "one read", read * 1e3, f"{ours / read:.1f}x as long", target]


def dtw_rows(dtype: str, target: str, reading_target: str) -> Rows:
    costs = random.random((SIDE, SIDE)).astype(dtype)
    solve = partial(gridsolve.best_route, costs, mode="dtw", threads=1)
    doubles = np.asarray(costs, float)  # dtw-python takes nothing else; converting is not timed.
    calls = {
        "librosa": partial(peers.by_librosa, C=costs),
        "dtw-python": partial(peers.by_dtw_python, doubles, step_pattern="symmetric1"),
        "tslearn": partial(peers.by_tslearn_on_costs, costs),
    }
    for name, call in calls.items():
        ties = peers.TSLEARN_TIES if name == "tslearn" else None
        require_agreement(f"{name}, {dtype}", call().matches(solve(ties=ties)))
    ours, *theirs = best_seconds(solve, *calls.values(), rounds=3)
    for name, seconds in zip(calls, theirs, strict=True):
        yield faster_row(f"dtw, {dtype}", ours, name, seconds, target)
    yield reading_row(f"dtw, {dtype}", costs, "dtw", reading_target)


def series_rows(features: int) -> Rows:
    a, b = random.normal(size=(2, SIDE, features)).cumsum(axis=1)
    solve = partial(
        gridsolve.dtw, a, b, metric="root_sqeuclidean", ties=peers.TSLEARN_TIES, threads=1
    )
    case = f"series, features: {features}"
    require_agreement(case, peers.by_tslearn(a, b).matches(solve()))
    with_roots = partial(gridsolve.dtw, a, b, threads=1)
    ours, euclidean, theirs = best_seconds(solve, with_roots, partial(peers.by_tslearn, a, b))
    yield faster_row(f"{case}, sqeuclidean", ours, "tslearn", theirs, "10x")
    yield faster_row(f"{case}, euclidean", euclidean, "tslearn (sqeuclidean)", theirs, "")


def monotonic_rows(folder: Path) -> Rows:
    batch = random.normal(size=(32, 1000, 200)).astype(np.float32)
    batch.tofile(folder / "batch")
    plain: Command = [BUILD / "bench" / "plain_monotonic", *map(str, batch.shape)]
    usual, vectorised, *durations = output_of(plain, folder / "batch").split()
    solve = partial(gridsolve.best_routes, batch, mode="monotonic", threads=1)
    our_durations = np.ravel([route.durations for route in solve()])
    case = "monotonic, 32 x 1000 x 200"
    require_agreement(case, np.array_equal(our_durations, np.array(durations, dtype=int)))
    ours, read = best_seconds(solve, batch.max, rounds=25)
    yield faster_row(case, ours, "plain loop", float(usual), "")
    yield faster_row(case, ours, "plain loop without branches", float(vectorised), "")
    yield [case, ours * 1e3, "one read", read * 1e3, f"{ours / read:.2f}x as long", "1.5x"]


def threads_row(samples: int) -> list[object]:
    a, b = random.normal(size=(2, samples)).cumsum(axis=1)
    on_two, on_one = (partial(gridsolve.dtw, a, b, threads=threads) for threads in (2, 1))
    case = f"series of {samples:,}, two threads"
    require_agreement(case, np.array_equal(on_two().cells, on_one().cells))
    two, one = best_seconds(on_two, on_one, rounds=3)
    return faster_row(case, two, "one thread", one, "1.6x")


def speed_rows(folder: Path) -> Rows:
    yield from dtw_rows("float32", "15x", "2.5x")
    yield from dtw_rows("float64", "10x", "")
    whole_numbers = random.integers(1000, size=(SIDE, SIDE))
    for dtype in ("int32", "float32"):
        yield reading_row(f"manhattan, {dtype}", whole_numbers.astype(dtype), "manhattan", "2.5x")
    yield reading_row("seam, float32", whole_numbers.astype("float32"), "seam", "")
    yield from series_rows(1)
    yield from series_rows(13)
    yield from monotonic_rows(folder)
    yield threads_row(30_000)


def long_series_row(
    case: str, files: list[Path], cells: int, small: float, target: str
) -> list[object]:
    peaks = []
    command: Command = [GRIDSOLVE, "route", "--threads", "1", "--series", *files]
    (seconds,) = best_seconds(lambda: peaks.append(peak_mebibytes(command)), rounds=1)
    return [case, seconds, peaks[0], seconds / cells / small, target]


def long_series_rows(folder: Path, samples: int) -> Rows:
    a, b = random.normal(size=(2, samples)).cumsum(axis=1)
    (seconds,) = best_seconds(partial(gridsolve.dtw, a[:SIDE], b[:SIDE], threads=1))
    small = seconds / SIDE**2
    if data := os.environ.get("GRIDSOLVE_DATA"):
        files = [Path(data, "matrices", f"ecg_aami3{part}.csv") for part in "ab"]
        first, second = (len(np.loadtxt(file)) for file in files)
        case = f"ECG recordings, {first:,} x {second:,}"
        yield long_series_row(case, files, first * second, small, "256 MiB")
    else:
        print("The ECG recordings are skipped: GRIDSOLVE_DATA is not set.", file=sys.stderr)
    files = [folder / "a.npy", folder / "b.npy"]
    np.save(files[0], a)
    np.save(files[1], b)
    yield long_series_row(f"{samples:,} x {samples:,}", files, samples**2, small, "1 GiB, 2.5x")


def main() -> None:
    full = wants_full_run(__doc__)
    agreed = peers.check_agreement(300 if full else 30)
    print_table("Routes that equal the peer's, cell for cell", ["call", "inputs"], agreed.items())
    with tempfile.TemporaryDirectory() as folder:
        print_table(f"Routes in memory, {SIDE} x {SIDE}", HEADER, speed_rows(Path(folder)))
        print_table(
            "Long series, whole process, one thread",
            ["case", "seconds", "peak, MiB", f"time a cell, against {SIDE} x {SIDE}", "target"],
            long_series_rows(Path(folder), 200_000 if full else 50_000),
        )


if __name__ == "__main__":
    main()
