"""A task per mask, or per pair of series, on a Dask cluster.

    python dask_recipe.py masks/*.npy

Each task loads its own input and uses one thread, since Dask already keeps every core busy. The
workers need gridsolve installed, and must see the files under the same paths.
"""

import sys
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from distributed import Client

import gridsolve


def circle_in(path: str) -> gridsolve.Circle | None:
    return gridsolve.largest_circle(np.load(path, mmap_mode="r"), threads=1)


def warping_cost(pair: tuple[str, str]) -> float:
    return gridsolve.dtw(np.load(pair[0]), np.load(pair[1]), threads=1).total


def circles(client: Client, paths: Sequence[str]) -> dict[str, gridsolve.Circle | None]:
    return dict(zip(paths, client.gather(client.map(circle_in, paths)), strict=True))


def warping_costs(client: Client, paths: Sequence[str]) -> dict[tuple[str, str], float]:
    pairs = list(combinations(paths, 2))
    return dict(zip(pairs, client.gather(client.map(warping_cost, pairs)), strict=True))


if __name__ == "__main__":
    # For a real cluster, pass its scheduler's address in place of these arguments.
    with Client(host="127.0.0.1", dashboard_address=None) as local:
        for name, circle in circles(local, sys.argv[1:]).items():
            print(name, circle)
