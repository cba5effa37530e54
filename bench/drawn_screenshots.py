"""Screenshots whose truth is known: a game in a random skin, in a window or cropped."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage
from skins import SIDE, Random, as_shared, random_skin, standing_out

SIDES = ("top", "right", "bottom", "left")
AROUND = np.ones((3, 3), dtype=int)


@dataclass
class Screenshot:
    picture: Image.Image
    rows: list[str]
    cut: list[str]


def random_game(random: Random, rows: int, columns: int) -> list[str]:
    """A game some way in: a few openings, their safe neighbours, and some flags."""
    while True:
        mines = random.random((rows, columns)) < random.uniform(0.12, 0.22)
        counts = ndimage.convolve(mines.astype(int), AROUND, mode="constant")
        zeros = counts == 0
        opened = zeros & (random.random(mines.shape) < 0.06)
        for _ in range(random.integers(1, 5)):
            opened |= (
                ndimage.binary_dilation(opened, AROUND)
                & ~mines
                & (random.random(mines.shape) < 0.5)
            )
            opened |= ndimage.binary_dilation(
                ndimage.binary_propagation(opened & zeros, AROUND, zeros), AROUND
            )
        if 0.15 < opened.mean() < 0.75:
            break
    flags = (
        mines
        & ndimage.binary_dilation(opened, AROUND)
        & (random.random(mines.shape) < random.random())
    )
    return ["".join(row) for row in np.where(opened, counts.astype(str), np.where(flags, "F", "H"))]


def in_window(
    random: Random, board: Image.Image, page: tuple[int, int, int]
) -> tuple[Image.Image, int, int]:
    """The board under a title and a clock, and where its corner lies."""
    left, right, bottom = (int(margin) for margin in random.integers(SIDE // 2, 3 * SIDE, 3))
    top = int(random.integers(2 * SIDE, 4 * SIDE))
    window = Image.new("RGB", (left + board.width + right, top + board.height + bottom), page)
    draw, ink = ImageDraw.Draw(window), standing_out(random, 80, page)
    font = ImageFont.load_default(random.uniform(0.4, 0.8) * SIDE)
    draw.text(
        (10, 10),
        f"Game  Help   {random.integers(100)} left   12:{random.integers(10, 60)}",
        ink,
        font,
    )
    if random.random() < 0.5:
        draw.rectangle((left - 8, top - 8, left + board.width + 7, top + board.height + 7), ink)
    window.paste(board, (left, top))
    return window, left, top


def random_screenshot(random: Random, fonts: Sequence[str] = ("",)) -> Screenshot:
    height, width = int(random.integers(9, 17)), int(random.integers(9, 31))
    rows, skin = random_game(random, height, width), random_skin(random, fonts)
    window, left, top = in_window(random, skin.draw(rows), skin.page)
    # A cut runs through the outermost row or column.
    cut = [side for side in SIDES if random.random() < 0.25]
    inset = {side: random.uniform(0.25, 0.75) * SIDE for side in cut}
    box = (
        left + inset["left"] if "left" in cut else 0,
        top + inset["top"] if "top" in cut else 0,
        left + width * SIDE - inset["right"] if "right" in cut else window.width,
        top + height * SIDE - inset["bottom"] if "bottom" in cut else window.height,
    )
    rows = [row["left" in cut : width - ("right" in cut)] for row in rows]
    rows = rows["top" in cut : height - ("bottom" in cut)]
    return Screenshot(as_shared(random, window.crop(box), 12 * 5 ** random.random()), rows, cut)
