"""Steps, windows and CTC, beside dtw-python, librosa and a plain loop."""

import itertools
import math
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import dtw
import librosa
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
from route_peers import Answer, Array, by_dtw_python, by_librosa

import gridsolve

SIDE = 2000
PATTERNS = ["symmetric1", "symmetric2", "asymmetric"] + [
    f"{form}P{slope}" for slope in ("0", "05", "1", "2") for form in ("symmetric", "asymmetric")
]
JUMPS = [(1, 1), (1, 2), (2, 1)]
Rows = Iterator[list[object]]
random = np.random.default_rng(0)


def agree(theirs: Callable[[], Answer], ours: Callable[[], gridsolve.Route]) -> str | None:
    """What the two calls agree on, or None."""
    try:
        route = ours()
    except gridsolve.NoRouteError:
        route = None
    try:
        answer = theirs()
    except (ValueError, librosa.ParameterError):
        return "no route" if route is None else None
    return "route" if route is not None and answer.matches(route) else None


def normalized_by_dtw_python(costs: Array, **arguments: Any) -> Answer:
    alignment = dtw.dtw(costs, **arguments)
    cells = np.column_stack([alignment.index1, alignment.index2])
    return Answer(alignment.normalizedDistance, cells)


def compare_patterns(costs: Array, width: int) -> Iterator[tuple[str, str | None]]:
    windows: list[tuple[Any, dict[str, Any]]] = [
        (None, {}),
        ("itakura", {"window_type": "itakura"}),
        (("slanted", width), {"window_type": "slantedband", "window_args": {"window_size": width}}),
    ]
    ends = [(False, False), (False, True), (True, False), (True, True)]
    for steps, (window, named), (begin, end) in itertools.product(PATTERNS, windows, ends):
        normalize = steps != "symmetric1"
        if (end and not normalize) or (begin and not steps.startswith("asym")):
            continue  # dtw-python refuses these.
        options: dict[str, Any] = {"open_begin": begin, "open_end": end}
        peer = normalized_by_dtw_python if normalize else by_dtw_python
        theirs = partial(peer, costs, step_pattern=steps, **named, **options)
        options |= {"steps": steps, "window": window, "normalize": normalize}
        ours = partial(gridsolve.best_route, costs, mode="dtw", **options)
        yield f"dtw-python, {steps}", agree(theirs, ours)


def compare_jumps(costs: Array) -> tuple[str, str | None]:
    others = [
        jump for jump in itertools.product(range(4), repeat=2) if jump not in ((0, 0), (1, 1))
    ]
    jumps = random.permutation([(1, 1), *random.permutation(others)[: random.integers(1, 6)]])
    weights, penalties = random.integers(1, 4, (2, len(jumps))) / 2
    theirs = partial(
        by_librosa, C=costs, step_sizes_sigma=jumps, weights_mul=weights, weights_add=penalties
    )
    steps = np.column_stack([jumps, weights, penalties])
    return "librosa, jumps", agree(
        theirs, partial(gridsolve.best_route, costs, mode="dtw", steps=steps)
    )


def agreement_rows(trials: int) -> Rows:
    outcomes: dict[str, list[str | None]] = {}
    for trial in range(trials):
        rows = int(random.integers(2, 70))
        shape = rows, max(2, round(rows * 2 ** random.uniform(-1.2, 1.2)))
        costs = random.integers(1, 4, shape).astype(float) if trial % 2 else random.random(shape)
        jumps = [compare_jumps(costs) for _ in range(10)]
        for call, outcome in [*compare_patterns(costs, int(random.integers(6))), *jumps]:
            require_agreement(f"{call}, trial {trial}", outcome is not None)
            outcomes.setdefault(call, []).append(outcome)
    for call, found in outcomes.items():
        yield [call, found.count("route"), found.count("no route")]


def timed_beside(theirs: Callable[[], Answer], costs: Array, steps: Any) -> tuple[float, float]:
    ours = partial(gridsolve.best_route, costs, mode="dtw", steps=steps, threads=1)
    require_agreement(str(steps), theirs().matches(ours()))
    return best_seconds(ours, rounds=15)[0], best_seconds(theirs, rounds=3)[0]


def pattern_rows(costs: Array) -> Rows:
    ratios = []
    for steps in PATTERNS:
        ours, theirs = timed_beside(partial(by_dtw_python, costs, step_pattern=steps), costs, steps)
        ratios.append(theirs / ours)
        yield [steps, ours * 1e3, "dtw-python", theirs * 1e3, theirs / ours, "15"]
    yield ["geometric mean", "", "", "", math.prod(ratios) ** (1 / len(ratios)), "30"]
    peer = partial(by_librosa, C=costs, step_sizes_sigma=np.array(JUMPS))
    ours, theirs = timed_beside(peer, costs, JUMPS)
    yield [f"jumps {JUMPS}", ours * 1e3, "librosa", theirs * 1e3, theirs / ours, ""]


def window_rows(samples: int) -> Rows:
    a, b = random.normal(size=(2, samples)).cumsum(axis=1)
    windows: list[tuple[Any, float]] = [(None, 1), ("itakura", 1 / 3)]
    windows += [(("slanted", width), (2 * width + 1) / samples) for width in (400, 40)]
    for steps, (window, share) in itertools.product(("symmetric2", "symmetricP1"), windows):
        solve = partial(gridsolve.dtw, a, b, steps=steps, window=window, threads=1)
        (seconds,) = best_seconds(solve, rounds=3)
        yield [steps, window, share, seconds * 1e3, seconds / (share * samples**2) * 1e9]


def speech(frames: int, tokens: int, vocabulary: int) -> tuple[Array, Array]:
    scores = random.normal(size=(frames, vocabulary)).astype(np.float32)
    return scores, random.integers(1, vocabulary, tokens)


def ctc_row(folder: Path, vocabulary: int) -> list[object]:
    scores, tokens = speech(3000, 500, vocabulary)
    scores.tofile(folder / "scores")
    plain: Command = [BUILD / "bench" / "plain_ctc", *map(str, [*scores.shape, *tokens])]
    seconds, *labels = output_of(plain, folder / "scores").split()
    align = partial(gridsolve.ctc_align, scores, tokens, threads=1)
    require_agreement("CTC", np.array_equal(align().labels, np.array(labels, dtype=int)))
    (ours,) = best_seconds(align, rounds=20)
    return [vocabulary, ours * 1e3, float(seconds) * 1e3, float(seconds) / ours, "3"]


def hour_row(folder: Path) -> list[object]:
    scores, tokens = speech(180_000, 50_000, 32)
    np.savez(folder / "hour.npz", scores=scores, tokens=tokens)
    load = "import gridsolve, numpy, sys; inputs = [*numpy.load(sys.argv[1]).values()]"
    loading, aligning = (
        [sys.executable, "-c", code, str(folder / "hour.npz")]
        for code in (load, f"{load}; gridsolve.ctc_align(*inputs, threads=1)")
    )
    peaks = []
    (seconds,) = best_seconds(lambda: peaks.append(peak_mebibytes(aligning)), rounds=1)
    return [seconds, peaks[0] - peak_mebibytes(loading), "512"]


def main() -> None:
    agreed = agreement_rows(300 if wants_full_run(__doc__) else 20)
    print_table("Answers that equal the peer's", ["call", "routes", "no route"], agreed)
    header = ["steps", "ms", "beside", "its time, ms", "times faster", "target"]
    print_table(f"{SIDE} x {SIDE}, float64", header, pattern_rows(random.random((SIDE, SIDE))))
    header = ["steps", "window", "share of the cells", "ms", "ns a cell inside"]
    print_table("Windows on two series of 10,000", header, window_rows(10_000))
    with tempfile.TemporaryDirectory() as name:
        header = ["vocabulary", "ms", "plain loop, ms", "times faster", "target"]
        rows = (ctc_row(Path(name), vocabulary) for vocabulary in (32, 1024))
        print_table("CTC, 3,000 frames by 500 tokens", header, rows)
        header = ["seconds", "MiB beyond the input", "target"]
        print_table("CTC, 180,000 frames by 50,000 tokens", header, [hour_row(Path(name))])


if __name__ == "__main__":
    main()
