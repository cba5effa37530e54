"""Reading tables: some columns of many by name against all of them, and both beside NumPy."""

import tempfile
from pathlib import Path

import numpy as np
from harness import (
    GRIDSOLVE,
    best_seconds,
    output_of,
    print_table,
    require_agreement,
    wants_full_run,
)


def compare(folder: Path, rows: int, columns: int) -> tuple[object, ...]:
    values = np.random.default_rng(1).normal(size=(rows, columns)).round(4)
    names = [f"c{column}" for column in range(columns)]
    path = folder / "table.csv"
    np.savetxt(path, values, "%.4f", ",", header=",".join(names), comments="")
    np.save(folder / "half.npy", values[:, ::2])
    half = ["--columns", ",".join(names[::2])]

    def route(*arguments: str | Path) -> bytes:
        return output_of([GRIDSOLVE, "route", "--format", "json", "--threads", "1", *arguments])

    case = f"{rows:,} x {columns:,}"
    require_agreement(case, route(path, *half) == route(folder / "half.npy"))
    whole, picked, peer = best_seconds(
        lambda: route(path),
        lambda: route(path, *half),
        lambda: np.loadtxt(path, delimiter=",", skiprows=1),
        rounds=3,
    )
    return case, whole * 1e3, picked * 1e3, picked / whole, peer / whole


def main() -> None:
    shapes = [(5, 10_000), (1000, 1000), *([(5000, 5000)] if wants_full_run(__doc__) else [])]
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            "A route through a CSV file",
            ["Table", "All (ms)", "Half by name (ms)", "Half / all", "numpy.loadtxt / all"],
            (compare(Path(folder), *shape) for shape in shapes),
        )


if __name__ == "__main__":
    main()
