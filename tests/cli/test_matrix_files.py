"""Arrays and pictures as the matrices of `gridsolve route`."""

import numpy as np
import pytest
from mask_files import moving_ai, noise, npy, pillow, png, tiff, with_palette, written

GREY = noise(256, (20, 70))
WIDE = GREY.astype(np.int64) * 2**48 + 1


def best_total(values):
    best = {(0, -1): 0}
    for (row, column), value in np.ndenumerate(values):
        before = [best[cell] for cell in [(row - 1, column), (row, column - 1)] if cell in best]
        best[row, column] = max(before) + value.item()
    return best[row, column]


SAME_NUMBERS = {
    "npy": (npy(WIDE), WIDE),
    "fortran": (npy(np.asfortranarray(WIDE, ">i8")), WIDE),
    "npz": (written(np.savez_compressed, GREY / 7), GREY / 7),
    "column": (npy(GREY[0]), GREY[:1].T),
    "tiff": (tiff(-WIDE, tile=(16, 16)), -WIDE),
    "png": (png(GREY, 16, 0, interlaced=True), GREY),
    "bmp": (pillow(GREY, "BMP"), GREY),
    "gif": (pillow(GREY, "GIF"), GREY),
    "grey-as-rgb": (pillow(np.dstack([GREY] * 3), "PNG"), GREY),
}


@pytest.mark.parametrize("kind", SAME_NUMBERS)
def test_numbers_arrive_unchanged(run, kind):
    content, values = SAME_NUMBERS[kind]
    answer = run("route", "--format", "json", stdin=content).json
    assert answer["total"] == best_total(values)
    assert answer["cells"][-1] == [length - 1 for length in values.shape]


NO_MATRICES = {
    "colour": (
        pillow(np.array([[(1, 1, 1), (1, 2, 1)]], np.uint8), "PNG"),
        "cell 0,1 has a colour",
    ),
    "palette": (pillow(with_palette(GREY % 2, [(9, 0, 0), (0, 9, 0)]), "GIF"), "has colours"),
    "no-data": (tiff(np.array([[1, 2], [-9, 4]]), extratags=[(42113, "s", 0, "-9")]), "cell 1,0"),
    "map": (moving_ai([".."]), "gridsolve circle"),
}


@pytest.mark.parametrize("kind", NO_MATRICES)
def test_cells_that_are_no_numbers_are_refused(run, kind):
    content, phrase = NO_MATRICES[kind]
    run("route", stdin=content).refused(phrase)
