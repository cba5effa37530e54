"""The calls of librosa, dtw-python and tslearn, each beside the call of ours that matches it."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import dtw
import librosa
import numpy as np
from harness import require_agreement
from numpy.typing import NDArray
from tslearn import metrics

import gridsolve

Array = NDArray[Any]
TSLEARN_TIES = "diagonal,up,left"
METRICS = ("euclidean", "sqeuclidean", "cityblock", "cosine")


@dataclass
class Answer:
    total: float
    cells: Array

    def matches(self, route: gridsolve.Route) -> bool:
        same_total = bool(np.isclose(self.total, route.total, rtol=1e-12, atol=1e-12))
        return same_total and np.array_equal(self.cells, route.cells)


def by_librosa(**arguments: Any) -> Answer:
    sums, path = librosa.sequence.dtw(**arguments)
    return Answer(sums[tuple(path[0])], path[::-1])


def by_dtw_python(*inputs: Array, **arguments: Any) -> Answer:
    alignment = dtw.dtw(*inputs, **arguments)
    return Answer(alignment.distance, np.column_stack([alignment.index1, alignment.index2]))


def by_tslearn(a: Array, b: Array, **arguments: Any) -> Answer:
    path, distance = metrics.dtw_path(a, b, **arguments)
    return Answer(distance, np.array(path))


def by_tslearn_on_costs(costs: Array) -> Answer:
    path, total = metrics.dtw_path_from_metric(costs, metric="precomputed")
    return Answer(total, np.array(path))


def by_tslearn_subsequence(a: Array, b: Array) -> Answer:
    path, distance = metrics.dtw_subsequence_path(a, b)
    return Answer(distance, np.array(path))


def by_vits_rule(scores: Array) -> Answer:
    """The recurrence of VITS and Glow-TTS, in float32. Neither is packaged, so this restates it."""
    frames, tokens = scores.shape
    sums = np.full((frames, 1 + tokens), -np.inf, np.float32)
    sums[0, 1] = scores[0, 0]
    for frame in range(1, frames):
        sums[frame, 1:] = scores[frame] + np.maximum(sums[frame - 1, 1:], sums[frame - 1, :-1])
    token, cells = tokens - 1, []
    for frame in reversed(range(frames)):
        cells.append((frame, token))
        token -= int(sums[frame - 1, token + 1] < sums[frame - 1, token])
    return Answer(float(sums[-1, -1]), np.array(cells[::-1]))


Pairs = Iterator[tuple[str, Answer, gridsolve.Route]]


def _on_costs(costs: Array, band: int) -> Pairs:
    def ours(**options: Any) -> gridsolve.Route:
        return gridsolve.best_route(costs, mode="dtw", **options)

    rows, columns = costs.shape
    yield "librosa", by_librosa(C=costs), ours()
    weighted = by_librosa(C=costs, weights_mul=np.array([2, 1, 1]))
    yield "librosa, weights_mul", weighted, ours(diagonal_weight=2)
    banded = by_librosa(C=costs, global_constraints=True, band_rad=(band + 1) / min(costs.shape))
    yield "librosa, band_rad", banded, ours(band=band)
    if rows <= columns:
        open_ended = ours(open_begin=True, open_end=True)
        yield "librosa, subseq", by_librosa(C=costs, subseq=True), open_ended

    yield "dtw-python", by_dtw_python(costs), ours(diagonal_weight=2)
    yield "dtw-python, symmetric1", by_dtw_python(costs, step_pattern="symmetric1"), ours()
    if rows == columns:
        banded = by_dtw_python(costs, window_type="sakoechiba", window_args={"window_size": band})
        yield "dtw-python, sakoechiba", banded, ours(diagonal_weight=2, band=band)
    yield "tslearn, precomputed", by_tslearn_on_costs(costs), ours(ties=TSLEARN_TIES)


def _on_series(a: Array, b: Array, band: int) -> Pairs:
    def like_tslearn(**options: Any) -> gridsolve.Route:
        return gridsolve.dtw(a, b, metric="root_sqeuclidean", ties=TSLEARN_TIES, **options)

    metric: Any
    for metric in METRICS:
        theirs = by_librosa(X=a.T, Y=b.T, metric=metric)
        yield f"librosa, {metric}", theirs, gridsolve.dtw(a, b, metric=metric)
    yield "dtw-python, series", by_dtw_python(a, b), gridsolve.dtw(a, b, diagonal_weight=2)
    yield "tslearn", by_tslearn(a, b), like_tslearn()
    banded = by_tslearn(a, b, global_constraint="sakoe_chiba", sakoe_chiba_radius=band)
    yield "tslearn, sakoe_chiba_radius", banded, like_tslearn(band=band)
    # Some of the random queries are longer than their recordings, on purpose.
    with warnings.catch_warnings(action="ignore", category=gridsolve.InputWarning):
        open_ended = like_tslearn(open_begin=True, open_end=True)
    yield "tslearn, subsequence", by_tslearn_subsequence(a, b), open_ended


def check_agreement(trials: int) -> dict[str, int]:
    """Compares routes cell for cell, half of them full of ties. Counts the inputs for each call."""
    counts: dict[str, int] = {}
    for seed in range(trials):
        random = np.random.default_rng(seed)
        rows, columns = (int(side) for side in random.integers(12, 90, 2))
        columns = rows if seed % 3 == 0 else columns
        band, features = int(random.integers(10)), int(random.integers(2, 14))
        shapes = [(rows, columns), (rows, features), (columns, features)]
        costs, a, b = (
            random.integers(1, 4, shape).astype(float) if seed % 2 else random.random(shape)
            for shape in shapes
        )
        scores = random.integers(-3, 0, (max(rows, columns), min(rows, columns))).astype(np.float32)
        speech = "VITS's rule", by_vits_rule(scores), gridsolve.best_route(scores, mode="monotonic")
        for call, theirs, ours in [*_on_costs(costs, band), *_on_series(a, b, band), speech]:
            require_agreement(f"{call}, seed {seed}", theirs.matches(ours))
            counts[call] = counts.get(call, 0) + 1
    return counts
