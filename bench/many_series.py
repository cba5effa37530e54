"""Distances among many series, nearest neighbours and search, on one thread unless stated."""

import os
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from harness import (
    BUILD,
    Command,
    best_seconds,
    output_of,
    peak_mebibytes,
    print_table,
    require_agreement,
    wants_full_run,
)
from numpy.typing import NDArray
from tslearn.metrics import cdist_dtw

import gridsolve

Array = NDArray[Any]
Rows = Iterator[list[object]]
DATA = Path(os.environ["GRIDSOLVE_DATA"], "series") if os.environ.get("GRIDSOLVE_DATA") else None
SETS = ("GunPoint", "ItalyPowerDemand", "JapaneseVowels", "OSULeaf")


def walks(*shape: int, seed: int = 0) -> Array:
    return np.random.default_rng(seed).normal(size=shape).cumsum(axis=1)


def all_pairs() -> Rows:
    for samples, features, band, count in [
        (128, 1, None, 48),
        (128, 1, 12, 64),
        (512, 1, None, 16),
        (128, 6, None, 40),
    ]:
        xs, ys = walks(count, samples, features), walks(count, samples, features, seed=1)
        banded = (
            {} if band is None else {"global_constraint": "sakoe_chiba", "sakoe_chiba_radius": band}
        )
        theirs = partial(cdist_dtw, xs, ys, **banded)
        ours = partial(gridsolve.dtw_matrix, xs, ys, band=band, threads=1)
        require_agreement("all pairs", np.allclose(theirs(), ours(), rtol=1e-12))
        slow, fast = (1e6 * time / count**2 for time in best_seconds(theirs, ours, rounds=3))
        yield [samples, features, band or "", slow, fast, slow / fast]


def unequal_lengths() -> Rows:
    def cells(n: int, m: int, band: int) -> int:
        rows = np.arange(n)
        first, last = rows + min(0, m - n) - band, rows + max(0, m - n) + band
        return int((np.minimum(last, m - 1) - np.maximum(first, 0) + 1).sum())

    equal = list(walks(100, 160))
    lengths = np.random.default_rng(1).integers(64, 257, 100)
    unequal = [walk[:length] for walk, length in zip(walks(100, 256), lengths, strict=True)]
    for band in (None, 12):
        calls = [
            partial(gridsolve.dtw_matrix, xs, list(xs), band=band, threads=1)
            for xs in (equal, unequal)
        ]
        counts = [
            sum(cells(len(x), len(y), band or 256) for x in xs for y in xs)
            for xs in (equal, unequal)
        ]
        even, uneven = (
            1e9 * time / count for time, count in zip(best_seconds(*calls), counts, strict=True)
        )
        yield [band or "", even, uneven, uneven / even]


def read_padded(path: Path) -> Array:
    lines = path.read_text().split("@data")[1].split()
    series = [
        np.array([part.split(",") for part in line.split(":")[:-1]], float).T for line in lines
    ]
    padded = np.full((len(series), max(map(len, series)), series[0].shape[1]), np.nan)
    for row, values in zip(padded, series, strict=True):
        row[: len(values)] = values
    return padded


def nearest() -> Rows:
    noise = np.random.default_rng(0).normal(size=(2, 150, 128))
    cases = {
        "random walks": (walks(150, 128), walks(150, 128, seed=1)),
        "white noise": (noise[0], noise[1]),
    }
    if DATA:
        for name in SETS:
            cases[name] = (
                read_padded(DATA / f"{name}_TEST.ts"),
                read_padded(DATA / f"{name}_TRAIN.ts"),
            )
    for name, pair in cases.items():
        matrix = partial(gridsolve.dtw_matrix, *pair, band="10%", threads=1)
        neighbours = partial(gridsolve.dtw_nearest, *pair, band="10%", threads=1)
        require_agreement(name, np.array_equal(matrix().argmin(axis=1), neighbours()[1][:, 0]))
        slow, fast = best_seconds(matrix, neighbours, rounds=2 if name == "OSULeaf" else 9)
        yield [name, 1e3 * slow, 1e3 * fast, slow / fast]


def recordings(full: bool) -> Iterator[tuple[str, Array, list[Array]]]:
    """No query is part of its recording, where it would end the search at once."""
    yield "random walk", walks(1, 10**6)[0], list(walks(5, 128, seed=1))
    if DATA:
        ecg = np.load(DATA / "mitbih100_mlii.npy").astype(float).ravel()
        yield "ECG", ecg[:-10_000], [ecg[-start:][:128] for start in range(1000, 10_000, 2000)]
    noise = np.random.default_rng(2).normal(size=(10**6 if full else 10**5) + 128)
    yield "white noise", noise[128:], [noise[:128]]


def search(full: bool, folder: Path) -> Rows:
    for name, recording, queries in recordings(full):
        recording.tofile(folder / "recording")
        plain = ours = 0.0
        for query in queries:
            query.tofile(folder / "query")
            command: Command = [
                BUILD / "bench/plain_search",
                folder / "query",
                folder / "recording",
                "12",
            ]
            runs = [output_of(command).split() for _ in range(2)]
            call = partial(gridsolve.dtw_search, query, recording, band=12, threads=1)
            (distance,), (start,) = call()
            require_agreement(
                name, start == int(runs[0][0]) and np.isclose(distance, float(runs[0][1]))
            )
            plain += min(float(run[2]) for run in runs) / len(queries)
            ours += best_seconds(call, rounds=2)[0] / len(queries)
        yield [name, f"{len(recording):,}", 1e3 * plain, 1e3 * ours, plain / ours]


def two_threads() -> Rows:
    xs, ys = walks(300, 128), walks(1500, 128, seed=1)
    noise = np.random.default_rng(0).normal(size=200_000)
    calls: dict[str, partial[Any]] = {
        "dtw_matrix": partial(gridsolve.dtw_matrix, xs),
        "dtw_nearest": partial(gridsolve.dtw_nearest, ys, ys[::-1] + 1, band=12),
        "dtw_search": partial(gridsolve.dtw_search, noise[:128], noise[128:], band=12),
    }
    for name, call in calls.items():
        one, two = best_seconds(partial(call, threads=1), partial(call, threads=2))
        yield [name, 1e3 * one, 1e3 * two, one / two]


def memory() -> Rows:
    cases = {
        "dtw_nearest, 10,000 x 10,000 of 32 samples": (
            "(2, 10_000, 32)",
            "dtw_nearest(*x, band=3)",
        ),
        "dtw_search, 10 best in 10 million samples": (
            "(1, 10**7)",
            "dtw_search(x[0, 127::-1], x[0], k=10, band=12)",
        ),
    }
    for name, (shape, call) in cases.items():
        setup = (
            f"import numpy as np; from gridsolve import *;"
            f" x = np.random.default_rng(0).normal(size={shape});"
            " x.cumsum(axis=-1, out=x);"
        )
        before, after = (peak_mebibytes([sys.executable, "-c", setup + end]) for end in ("", call))
        yield [name, after - before]


def main() -> None:
    full = wants_full_run(__doc__)
    header = ["Samples", "Features", "Band", "tslearn", "gridsolve", "Ratio"]
    print_table("All pairs, µs a pair", header, all_pairs())
    header = ["Band", "160 samples", "64 to 256", "Ratio"]
    print_table("Unequal lengths, ns a cell", header, unequal_lengths())
    header = ["Series", "dtw_matrix", "dtw_nearest", "Ratio"]
    print_table("The nearest neighbour with a 10% band, ms", header, nearest())
    with tempfile.TemporaryDirectory() as folder:
        header = ["Recording", "Samples", "Scalar search", "gridsolve", "Ratio"]
        print_table(
            "The best match of 128 samples, band 12, ms", header, search(full, Path(folder))
        )
    print_table("Threads, ms", ["Call", "One", "Two", "Ratio"], two_threads())
    print_table("Memory beyond the input", ["Call", "MiB"], memory())


if __name__ == "__main__":
    main()
