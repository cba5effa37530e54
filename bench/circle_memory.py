"""The circle solver on masks in memory, beside OpenCV's and edt's distance transforms."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass
from statistics import geometric_mean
from typing import Literal

import cv2
import edt
import numpy as np
from floors import print_floors
from harness import best_seconds, print_table, require_agreement, wants_full_run
from masks import COMMON_FAMILIES, FAMILIES, Mask, blobs, noise, touching_labels
from numpy.typing import NDArray

import gridsolve

SIDE = 3000
# The peers round to float32.
TOLERANCE = 1e-5

Distances = NDArray[np.float32]
Row = list[object]


def opencv(mask: Mask, ipp: bool = False) -> Distances:
    cv2.ipp.setUseIPP(ipp)
    return np.asarray(cv2.distanceTransform(mask, cv2.DIST_L2, cv2.DIST_MASK_PRECISE))


def corner_lattice(mask: Mask) -> Mask:
    """The corners that touch no blocked cell, on which a peer answers the corner model."""
    ring = np.pad(mask, 1)
    return ring[:-1, :-1] & ring[:-1, 1:] & ring[1:, :-1] & ring[1:, 1:]


def radius(mask: Mask, model: Literal["corner", "pixel", "exact"], threads: int = 1) -> float:
    circle = gridsolve.largest_circle(mask, model=model, threads=threads)
    return circle.radius if circle else 0.0


def pixel_map(mask: Mask, dtype: type[np.float32] | type[np.float64]) -> NDArray[np.generic]:
    return gridsolve.distance_map(mask, model="pixel", dtype=dtype, threads=1)


@dataclass
class Times:
    """Seconds on one mask. The peer is the fastest of edt and OpenCV with and without IPP."""

    peer_largest: float
    corner: float
    pixel: float
    exact: float
    peer_map: float
    map32: float
    map64: float


def check_family(name: str, mask: Mask, expected: Distances) -> None:
    corner = radius(mask, "corner")
    require_agreement(
        name,
        bool(
            np.allclose(pixel_map(mask, np.float32), expected[1:-1, 1:-1], TOLERANCE)
            and np.isclose(radius(mask, "pixel"), expected.max(), TOLERANCE)
            and np.isclose(corner, opencv(corner_lattice(mask)).max(), TOLERANCE)
            and corner <= radius(mask, "exact") <= corner + 0.5**0.5
        ),
    )


def time_family(name: str, rounds: int) -> Times:
    mask = FAMILIES[name](SIDE, SIDE)
    ringed = np.pad(mask, 1)
    expected = opencv(ringed)
    check_family(name, mask, expected)
    *peers, peak, map32, map64 = best_seconds(
        lambda: opencv(ringed),
        lambda: opencv(ringed, ipp=True),
        lambda: edt.edt(mask, black_border=True, parallel=1),
        expected.argmax,
        lambda: pixel_map(mask, np.float32),
        lambda: pixel_map(mask, np.float64),
        rounds=rounds,
    )
    corner, pixel, exact = best_seconds(
        lambda: radius(mask, "corner"),
        lambda: radius(mask, "pixel"),
        lambda: radius(mask, "exact"),
        rounds=5 * rounds,
    )
    return Times(min(peers) + peak, corner, pixel, exact, min(peers), map32, map64)


def summary(name: str, ratios: list[float], target: str) -> Row:
    return [name, geometric_mean(ratios), min(ratios), max(ratios), target]


def print_families(times: dict[str, Times]) -> None:
    print_table(
        f"Masks of {SIDE} x {SIDE}, one thread, ms",
        ["mask", "peer", "corner", "pixel", "exact", "peer's map", "float32 map", "float64 map"],
        ([name, *(1e3 * seconds for seconds in astuple(t))] for name, t in times.items()),
    )
    every = times.values()
    common = [times[name] for name in COMMON_FAMILIES]
    print_table(
        "Ratios over those masks",
        ["ratio", "geometric mean", "least", "most", "target"],
        [
            summary("peer / corner", [t.peer_largest / t.corner for t in every], "60, least 20"),
            summary("peer / pixel", [t.peer_largest / t.pixel for t in every], "60, least 20"),
            summary("exact / corner", [t.exact / t.corner for t in every], "at most 3"),
            summary("the same, common masks", [t.exact / t.corner for t in common], "at most 3"),
            summary("peer / float32 map", [t.peer_map / t.map32 for t in every], "8"),
            summary("peer / float64 map", [t.peer_map / t.map64 for t in every], "4"),
        ],
    )


def labels_row(rounds: int) -> Row:
    labels = touching_labels(4000, 4000)

    def peer() -> Distances:
        squared = np.zeros(int(labels.max()) + 1, np.float32)
        np.maximum.at(squared, labels.ravel(), edt.edtsq(labels, black_border=True).ravel())
        return squared[1:]

    def ours() -> list[float]:
        circles = gridsolve.circles_by_label(labels, model="pixel", threads=1)
        return [circle.radius_squared for circle in circles.values()]

    require_agreement("labels", ours() == peer().tolist())
    mine, theirs = best_seconds(ours, peer, rounds=rounds)
    case = "10,000 labels in 4000 x 4000; edt and a maximum per label"
    return [case, 1e3 * mine, 1e3 * theirs, theirs / mine, 5]


def packing_row(rounds: int) -> Row:
    mask = blobs(SIDE, SIDE)
    lattice = corner_lattice(mask)
    discs = gridsolve.pack_circles(mask, count=1000, threads=1)
    x, y, radii = np.array([(disc.x, disc.y, disc.radius) for disc in discs]).T
    earlier = np.where(
        np.tri(len(discs), k=-1, dtype=bool), np.hypot(x[:, None] - x, y[:, None] - y) - radii, SIDE
    )
    room = np.minimum(earlier.min(axis=1), opencv(lattice)[y.astype(int), x.astype(int)])
    require_agreement("packing", len(discs) == 1000 and np.allclose(radii, room, TOLERANCE))
    mine, *theirs = best_seconds(
        lambda: gridsolve.pack_circles(mask, count=1000, threads=1),
        lambda: opencv(lattice),
        lambda: opencv(lattice, ipp=True),
        rounds=rounds,
    )
    case = "top 1000 on blobs; one OpenCV transform"
    return [case, 1e3 * mine, 1e3 * min(theirs), min(theirs) / mine, 1]


def threads_row(rounds: int) -> Row:
    mask = np.tile(blobs(SIDE, SIDE), (5, 5))
    require_agreement("threads", radius(mask, "corner", 2) == radius(mask, "corner", 1))
    two, one = best_seconds(
        lambda: radius(mask, "corner", 2), lambda: radius(mask, "corner", 1), rounds=5 * rounds
    )
    return ["two threads on 15,000 x 15,000 blobs; one", 1e3 * two, 1e3 * one, one / two, 1.6]


def growth_rows(rounds: int) -> Iterator[Row]:
    small = noise(SIDE, SIDE, blocked=0.001)
    large = np.tile(small, (10, 1))
    for name, shape in [("3000 columns", (-1, SIDE)), ("3 columns", (-1, 3)), ("3 rows", (3, -1))]:
        yield [name, *growth(small.reshape(shape), large.reshape(shape), rounds)]


def growth(small: Mask, large: Mask, rounds: int) -> list[float]:
    once, tenfold = best_seconds(
        lambda: radius(small, "corner"), lambda: radius(large, "corner"), rounds=rounds
    )
    return [1e3 * once, 1e3 * tenfold, tenfold / once]


def main() -> None:
    rounds = 5 if wants_full_run(__doc__) else 2
    cv2.setNumThreads(1)
    print_families({name: time_family(name, rounds) for name in FAMILIES})
    print_floors((SIDE, SIDE))
    print_table(
        "Labels, packing and threads",
        ["case; yardstick", "ms", "yardstick's ms", "ratio", "target"],
        (row(rounds) for row in (labels_row, packing_row, threads_row)),
    )
    print_table(
        "Ten times the cells, 0.1% blocked",
        ["shape", "ms for 9 million", "ms for 90 million", "ratio"],
        growth_rows(rounds),
    )


if __name__ == "__main__":
    main()
