"""A task per mask on a Dask cluster. For distances among series, see `gridsolve.dask.dtw_matrix`.

    python dask_recipe.py masks/*.npy

Each task loads its own input and uses one thread, since Dask already keeps every core busy. The
workers need gridsolve installed, and must see the files under the same paths.
"""

import sys
from collections.abc import Sequence

import numpy as np
from distributed import Client

import gridsolve


def circle_in(path: str) -> gridsolve.Circle | None:
    return gridsolve.largest_circle(np.load(path, mmap_mode="r"), threads=1)


def circles(client: Client, paths: Sequence[str]) -> dict[str, gridsolve.Circle | None]:
    return dict(zip(paths, client.gather(client.map(circle_in, paths)), strict=True))


if __name__ == "__main__":
    # For a real cluster, pass its scheduler's address in place of these arguments.
    with Client(host="127.0.0.1", dashboard_address=None) as local:
        for name, circle in circles(local, sys.argv[1:]).items():
            print(name, circle)
