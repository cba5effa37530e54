"""The position in a screenshot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._doubts import warn_of
from ._arguments import Cell


@dataclass(slots=True)
class Reading:
    """What a screenshot shows. `analyze` takes each field as it is.

    rows: the cells that are wholly in view, as 0 to 8, H for hidden and F for flagged.
    cut: the sides past which the board goes on, or may.
    unsure: the cells that could not be told. `rows` has them as H, so no move rests on them.
    mines_left: the game's counter, if it is plain to read.
    """

    rows: list[str]
    cut: list[str]
    unsure: list[Cell]
    mines_left: int | None


def read_picture(picture: ArrayLike) -> Reading:
    """Finds the board in a screenshot, in any skin, and reads it.

    picture: bytes in the shape (rows, columns, 3) for red, green and blue. A fourth channel is
    ignored, and a grey picture may have none. Cells need about 12 pixels or more.

    A lost game, and a picture with no board or with two, raise ValueError.

    >>> from PIL import Image
    >>> reading = read_picture(Image.open("examples/screenshot.png"))
    >>> reading.rows[3:5], reading.cut
    (['132212HHH', '01F101HHH'], [])
    """
    # A Pillow picture with a palette would give its indices.
    pixels = np.asarray(picture.convert("RGB") if hasattr(picture, "convert") else picture)
    if pixels.dtype != np.uint8:
        raise TypeError(f"picture holds {pixels.dtype}, but must hold uint8, from 0 to 255")
    if pixels.ndim == 2:
        pixels = np.dstack([pixels] * 3)
    if pixels.ndim != 3 or pixels.shape[2] not in (3, 4):
        raise ValueError(f"picture has the shape {pixels.shape}, but needs (rows, columns, 3)")
    rows = np.ascontiguousarray(pixels[..., :3]).reshape(len(pixels), 3 * pixels.shape[1])
    tiles, cut, unsure, mines_left, doubts = _core.read_picture(rows)
    warn_of(doubts)
    return Reading(tiles, cut, unsure, mines_left)
