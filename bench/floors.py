"""The physical limits of a solver on cells: to read each once, and to write a map of them."""

import numpy as np
from harness import best_seconds, print_table


def print_floors(shape: tuple[int, ...]) -> None:
    cells = np.ones(shape, np.uint8)
    read, write = best_seconds(cells.max, lambda: cells.astype(np.float32), rounds=20)
    print_table(
        "The physical limits, by NumPy, ms",
        ["one read of the cells", "a copy as float32"],
        [[1e3 * read, 1e3 * write]],
    )
