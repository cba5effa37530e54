"""What a call from Python costs on a tiny input."""

import timeit
from collections.abc import Callable

import numpy as np
from harness import print_table, wants_full_run

import gridsolve

CALLS_PER_ROUND = 20_000


def microseconds(call: Callable[[], object]) -> float:
    return min(timeit.repeat(call, number=CALLS_PER_ROUND, repeat=5)) / CALLS_PER_ROUND * 1e6


def main() -> None:
    wants_full_run(__doc__)
    mask = np.ones((4, 4), dtype=bool)
    values = np.arange(16.0).reshape(4, 4)
    series = values[0]
    calls: dict[str, Callable[[], object]] = {
        "`largest_circle`, 4 x 4": lambda: gridsolve.largest_circle(mask),
        "`best_route`, 4 x 4": lambda: gridsolve.best_route(values),
        "`dtw`, 4 by 4 samples": lambda: gridsolve.dtw(series, series),
    }
    rows = ((name, microseconds(call), "under 5") for name, call in calls.items())
    print_table("A call from Python on a tiny input", ("Call", "µs", "Target"), rows)


if __name__ == "__main__":
    main()
