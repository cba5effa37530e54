"""The circle and route contest problems as whole processes, beside plain C++ solutions."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import numpy as np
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
from masks import COMMON_FAMILIES, FAMILIES, Mask

SIDE = 3000
MEMORY_TARGET = "32 MiB"
HEADER = ["input", "gridsolve, ms", "plain, ms", "ratio", "peak, MiB", "target"]


@dataclass
class Timing:
    ours: float
    plain: float
    mebibytes: float

    @property
    def ratio(self) -> float:
        return self.plain / self.ours

    def row(self, case: str, target: str) -> list[object]:
        return [case, self.ours * 1e3, self.plain * 1e3, self.ratio, self.mebibytes, target]


def write_mask(path: Path, mask: Mask) -> None:
    lines = np.pad(mask + ord("0"), ((0, 0), (0, 1)), constant_values=ord("\n"))
    path.write_bytes(b"%d %d\n" % mask.shape + lines.tobytes())


def write_matrix(path: Path, rows: int, columns: int, low: int = 0, high: int = 999) -> None:
    """Uniform values, drawn from a pool of words because formatting millions is slow."""
    random = np.random.default_rng(1)
    pool = np.arange(low, high + 1) if high - low < 10**5 else random.integers(low, high, 10**5)
    words = np.array([b"%d" % value for value in pool])
    padded = np.pad(words.view(np.uint8).reshape(len(words), -1), ((0, 0), (0, 1)))
    padded[:, -1] = ord(" ")
    rows_at_once = max(1, 10**6 // columns)
    with path.open("wb") as file:
        file.write(b"%d\n%d\n" % (rows, columns))
        for row in range(0, rows, rows_at_once):
            picks = random.integers(len(words), size=(min(rows_at_once, rows - row), columns))
            text = padded.take(picks, axis=0)
            text[:, -1, -1] = ord("\n")
            file.write(text.tobytes().replace(b"\0", b""))


def measure(problem: str, case: str, path: Path, rounds: int) -> Timing:
    ours: Command = [GRIDSOLVE, problem, "--threads", "1"]
    plain: Command = [BUILD / "bench" / f"plain_{problem}"]
    require_agreement(case, output_of(ours, path) == output_of(plain, path))
    our_seconds, plain_seconds = best_seconds(
        lambda: output_of(ours, path), lambda: output_of(plain, path), rounds=rounds
    )
    return Timing(our_seconds, plain_seconds, peak_mebibytes(ours, path))


def circle_rows(path: Path) -> Iterator[list[object]]:
    ratios = {}
    for family, make in FAMILIES.items():
        write_mask(path, make(SIDE, SIDE))
        timing = measure("circle", family, path, rounds=5)
        ratios[family] = timing.ratio
        yield timing.row(family, f"4x, {MEMORY_TARGET}")
    for name, families in (("the first eight", COMMON_FAMILIES), ("all", FAMILIES)):
        mean = geometric_mean(ratios[family] for family in families)
        yield [f"geometric mean of {name}", "", "", mean, "", "8x"]


def route_rows(path: Path) -> Iterator[list[object]]:
    for low, high, target in (
        (0, 999, f"3x, {MEMORY_TARGET}"),
        (-999, 999, MEMORY_TARGET),
        (-(10**9), 10**9, MEMORY_TARGET),
    ):
        case = f"values {low:,} to {high:,}"
        write_matrix(path, SIDE, SIDE, low, high)
        yield measure("route", case, path, rounds=5).row(case, target)


def shape_rows(path: Path, problem: str, full: bool) -> Iterator[list[object]]:
    """Each shape, and then ten times its cells. Thin grids are smaller without --full."""
    length = 3_000_000 if full else 300_000
    for shapes in (
        ((SIDE, SIDE), (9487, 9487)),
        ((3, length), (3, 10 * length)),
        ((length, 3), (10 * length, 3)),
    ):
        nanoseconds = []
        for rows, columns in shapes:
            case = f"{rows:,} x {columns:,}"
            if problem == "circle":
                write_mask(path, FAMILIES["1% blocked"](rows, columns))
            else:
                write_matrix(path, rows, columns)
            timing = measure(problem, case, path, rounds=2)
            nanoseconds.append(timing.ours * 1e9 / (rows * columns))
            growth = nanoseconds[1] / nanoseconds[0] if len(nanoseconds) > 1 else ""
            yield [problem, case, timing.ours * 1e3, timing.ratio, nanoseconds[-1], growth]


def main() -> None:
    full = wants_full_run(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input.txt"
        print_table("circle, whole process, 3000 x 3000, one thread", HEADER, circle_rows(path))
        print_table("route, whole process, 3000 x 3000, one thread", HEADER, route_rows(path))
        print_table(
            "Ten times the cells (a growth of 1 is linear)",
            ["problem", "shape", "gridsolve, ms", "ratio to plain", "ns a cell", "growth"],
            (row for problem in ("circle", "route") for row in shape_rows(path, problem, full)),
        )


if __name__ == "__main__":
    main()
