"""The time that --plot adds on 3000 x 3000 cells, beside matplotlib's for a like figure."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from harness import GRIDSOLVE, best_seconds, output_of, print_table, wants_full_run
from masks import blobs, touching_labels
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from numpy.typing import NDArray

SIDE = 3000


def draw_with_matplotlib(grid: NDArray[np.generic], answer_json: bytes, path: Path) -> None:
    """A grid with a colour bar and the answer on it, as large as ours, but with no numbers."""
    answer = json.loads(answer_json)
    figure = Figure(figsize=(7, 7), dpi=200)
    axes = figure.add_subplot()
    figure.colorbar(axes.imshow(grid))
    if "cells" in answer:
        axes.plot(*np.transpose(answer["cells"])[::-1])
    else:
        found = [circle for circle in answer["circles"] if circle["radius"] > 0]
        discs = [Circle((circle["x"], circle["y"]), circle["radius"]) for circle in found]
        axes.add_collection(PatchCollection(discs))
    figure.savefig(path)


def measure(
    name: str, grid: NDArray[np.generic], question: str, how: str, path: Path, rounds: int
) -> list[object]:
    source = path.with_suffix(".npy")
    np.save(source, grid)
    solve = [str(GRIDSOLVE), *question.split(), str(source), "--format", "json", "--threads", "1"]
    answer = output_of(solve)
    alone, ours, peer = best_seconds(
        lambda: output_of(solve),
        lambda: output_of([*solve, *how.format(source).split(), "--plot", path]),
        lambda: draw_with_matplotlib(grid, answer, path.with_stem("peer")),
        rounds=rounds,
    )
    return [name, path.suffix, ours, ours - alone, peer, path.stat().st_size // 1000]


def rows(folder: Path, full: bool) -> Iterator[list[object]]:
    mask = blobs(SIDE, SIDE)
    cases: list[tuple[str, NDArray[np.generic], str, str]] = [
        ("A mask", mask, "circle", ""),
        ("Its distance map", mask, "circle", "--plot-distance"),
        ("Over a picture", mask * np.uint8(255), "circle", "--plot-over {}"),
        ("10,000 labels", touching_labels(SIDE, SIDE), "circle --labels", ""),
        ("A matrix of noise", np.random.default_rng(1).random((SIDE, SIDE)), "route", ""),
    ]
    for case in cases:
        for ending in ("png", "svg"):
            yield measure(*case, folder / f"figure.{ending}", rounds=5 if full else 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print_table(
            "Figures of 3000 x 3000 cells",
            ["Figure", "Format", "Whole run, s", "Of it the figure, s", "matplotlib, s", "kB"],
            rows(Path(temporary), wants_full_run(__doc__)),
        )
