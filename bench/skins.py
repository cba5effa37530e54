"""Draws Minesweeper boards in random skins, to fit and to test the screenshot reader."""

import colorsys
import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Random = np.random.Generator

# Boards are drawn with cells of this side, and then scaled.
SIDE = 48
# Each digit as the corners of a few strokes, "xy" on a grid of 0 to 8, in several styles.
STROKES = {
    "1": ["12 40 48, 08 88", "22 50 58", "20 40 48, 18 78", "12 32 40 48, 08 88"],
    "2": ["01 10 70 81 83 06 08 88", "00 80 84 04 08 88", "02 20 60 82 08 88"],
    "3": ["00 70 81 83 74 85 87 78 08, 34 74", "00 80 88 08, 24 84", "00 80 43 73 85 87 68 18"],
    "4": ["20 04 84, 60 68", "00 05 85, 70 78", "68 60 06 86", "30 05 85, 62 68"],
    "5": ["80 00 04 74 85 87 78 08", "80 00 04 84 88 08", "80 10 04 63 85 86 68 28 07"],
    "6": ["70 10 01 07 18 78 87 85 74 04", "80 00 08 88 84 04", "60 14 06 28 68 86 64 14"],
    "7": ["00 80 82 48", "00 80 38", "02 00 80 83 45 48"],
    "8": ["10 70 81 83 74 14 05 07 18 78 87 85 74, 14 03 01 10", "00 80 88 08 00, 04 84"],
    "?": ["02 10 70 82 44 45, 48 48"],
}


def random_colour(random: Random) -> Colour:
    saturation = float(random.choice([0, random.uniform(0, 0.3), random.uniform(0.3, 1)]))
    red, green, blue = colorsys.hsv_to_rgb(random.random(), saturation, random.random() ** 0.6)
    return int(255 * red), int(255 * green), int(255 * blue)


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def standing_out(random: Random, contrast: float, *grounds: Colour) -> Colour:
    colours = [random_colour(random) for _ in range(12)] + [(0, 0, 0), (255, 255, 255)]
    gaps = [min(abs(brightness(c) - brightness(ground)) for ground in grounds) for c in colours]
    return colours[int(np.argmax(np.minimum(gaps, contrast)))]


def shade(colour: Colour, change: float) -> Colour:
    red, green, blue = (int(min(255, max(0, part + change))) for part in colour)
    return red, green, blue


@cache
def printed(text: str, font: str, boldness: int) -> Image.Image:
    """The shape of some text in a font file, or for "" in Pillow's own font."""
    face = ImageFont.truetype(font, 64) if font else ImageFont.load_default(64)
    shape = Image.new("L", (200, 120))
    ImageDraw.Draw(shape).text((20, 10), text, 255, face, stroke_width=boldness)
    return shape.crop(shape.getbbox())


def stroked(random: Random, digit: str, thickness: int, width: int) -> Image.Image:
    shape = Image.new("L", (120, 120))
    draw = ImageDraw.Draw(shape)
    reach = thickness / 2
    for stroke in str(random.choice(STROKES[digit])).split(","):
        points = [
            (20 + int(x) * width / 8, 20 + int(y) * 8.0) for x, y in map(tuple, stroke.split())
        ]
        draw.line(points, 255, thickness)
        for x, y in points:
            draw.rounded_rectangle((x - reach, y - reach, x + reach, y + reach), reach / 2, 255)
    return shape.crop(shape.getbbox())


def flag(random: Random, cloth: Colour, pole: Colour) -> Image.Image:
    icon = Image.new("RGBA", (100, 100))
    draw = ImageDraw.Draw(icon)
    mast, tip = random.uniform(10, 48), random.uniform(72, 98)
    depth, thickness = random.uniform(35, 68), random.uniform(2, 7)
    draw.rectangle((mast - thickness, 0, mast + thickness, 99), pole)
    middle, step = (mast + tip) / 2, depth / 7
    outlines = [
        [(mast, 0), (tip, depth * random.uniform(0.35, 0.9)), (mast, depth)],
        [(mast, 0), (tip, 0), (tip, depth), (mast, depth)],
        [(mast, 0), (tip, 0), (tip - 15, depth / 2), (tip, depth), (mast, depth)],
        [(mast, 0), (middle, 0), (middle, step), (tip, step), (tip, depth + step), (mast, depth)],
    ]
    draw.polygon(outlines[random.choice([0, 0, 0, 1, 2, 3])], cloth)
    foot, rise = random.uniform(10, 45), random.uniform(8, 32)
    match random.integers(5):
        case 0:
            draw.polygon([(mast - foot, 99), (mast, 99 - rise), (mast + foot, 99)], pole)
        case 1:
            draw.ellipse((mast - foot, 99 - rise / 2 - 5, mast + foot, 99), pole)
        case 2:
            draw.rectangle((mast - foot, 99 - 0.7 * rise, mast + foot, 99), pole)
            draw.rectangle((mast - foot / 2, 99 - rise, mast + foot / 2, 99), pole)
    if random.random() < 0.5:
        icon = icon.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if random.random() < 0.15:
        icon = icon.rotate(random.uniform(-20, 20), expand=True)
    return icon.crop(icon.getbbox())


def mine(random: Random, colour: Colour) -> Image.Image:
    icon = Image.new("RGBA", (100, 100))
    draw = ImageDraw.Draw(icon)
    radius, spikes = random.uniform(28, 42), random.choice([0, 6, 8, 8, 8, 12])
    thickness, turn = int(random.uniform(5, 16)), random.choice([0, 0, 0.5])
    for spike in range(spikes):
        angle = 2 * np.pi * (spike + turn) / spikes
        length = 50 if spike % 2 == 0 else 30 + radius / 2
        draw.line(
            (50, 50, 50 + length * np.cos(angle), 50 + length * np.sin(angle)), colour, thickness
        )
    draw.ellipse((50 - radius, 50 - radius, 50 + radius, 50 + radius), colour)
    if random.random() < 0.6:
        draw.ellipse((31, 31, 47, 47), "white" if brightness(colour) < 128 else "black")
    return icon.crop(icon.getbbox())


def sheen(random: Random) -> Image.Image:
    """Light or shade on a hidden tile: a slope, a soft spot, and a ring inside its rim."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, SIDE)] * 2)
    (across, down), (spot_x, spot_y) = random.uniform(-1, 1, 2), random.uniform(-0.6, 0.6, 2)
    spot = np.exp(-((x - spot_x) ** 2 + (y - spot_y) ** 2) / random.uniform(0.15, 0.8))
    ring = np.exp(-((((x**6 + y**6) ** (1 / 6) - random.uniform(0.62, 0.85)) / 0.08) ** 2))
    weights = random.random(3) * (random.random(3) < 0.7)
    light = (
        weights[0] * (across * x + down * y)
        + weights[1] * spot
        + weights[2] * ring * (across * x + down * y + 0.3)
    )
    grey, cover = (
        np.where(light > 0, 255, 0),
        np.minimum(np.abs(light), 1) * random.uniform(30, 120),
    )
    return Image.fromarray(np.dstack([grey, grey, grey, cover]).astype(np.uint8))


def inked(shape: Image.Image, colour: Colour) -> Image.Image:
    icon = Image.new("RGBA", shape.size, colour)
    icon.putalpha(shape)
    return icon


@dataclass
class Skin:
    """Cells are written as in a position, with "G" for a second flag, "?" and "*" for a mine."""

    style: str
    page: Colour
    opened: Colour
    hidden: Colour
    line: Colour
    edge: int
    sheen: Image.Image | None
    digit_height: float
    icons: dict[str, Image.Image]

    def add_icon(self, name: str, icon: Image.Image, height: float, stretch: float = 1) -> None:
        width = min(0.86 * SIDE, stretch * height * icon.width / icon.height)
        size = max(1, round(width)), max(1, round(height))
        self.icons[name] = icon.resize(size, Image.Resampling.BOX)

    def tile(self, is_hidden: bool, is_odd: bool) -> Image.Image:
        colour = self.hidden if is_hidden else self.opened
        tile = Image.new("RGB", (SIDE, SIDE), colour)
        draw, last, edge = ImageDraw.Draw(tile), SIDE - 1, self.edge
        if self.style == "chequered":
            draw.rectangle((0, 0, last, last), shade(colour, -9 * is_odd))
        elif self.style == "rounded":
            draw.rectangle((0, 0, last, last), self.line)
            inset = edge // 3 + 1
            draw.rounded_rectangle((inset, inset, last - inset, last - inset), edge, colour)
        elif self.style == "bevelled" and is_hidden:
            draw.polygon([(0, 0), (last, 0), (0, last)], shade(colour, 60))
            draw.polygon([(last, last), (last, 0), (0, last)], shade(colour, -64))
            draw.rectangle((edge, edge, last - edge, last - edge), colour)
        elif self.style != "plain":
            draw.rectangle((0, 0, last, edge // 3), self.line)
            draw.rectangle((0, 0, edge // 3, last), self.line)
        if self.sheen and is_hidden:
            tile.paste(self.sheen, self.sheen)
        return tile

    def draw(self, rows: Sequence[str]) -> Image.Image:
        board = Image.new("RGB", (SIDE * len(rows[0]), SIDE * len(rows)))
        tiles = [[self.tile(hidden, odd) for odd in (False, True)] for hidden in (False, True)]
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                x, y = column * SIDE, row * SIDE
                board.paste(tiles[cell in "HFG?"][(row + column) % 2], (x, y))
                if icon := self.icons.get(cell):
                    corner = x + (SIDE - icon.width) // 2, y + (SIDE - icon.height) // 2
                    board.paste(icon, corner, icon)
        return board


def random_skin(random: Random, fonts: Sequence[str] = ("",), contrast: float = 70) -> Skin:
    style = str(
        random.choice(["bevelled", "bevelled", "lined", "chequered", "rounded", "rounded", "plain"])
    )
    opened = random_colour(random)
    if style == "bevelled":
        opened = shade(opened, np.clip(brightness(opened), 70, 200) - brightness(opened))
    hidden = (
        shade(opened, random.uniform(0, 15))
        if style == "bevelled"
        else standing_out(random, 35, opened)
    )
    line, page = standing_out(random, 25, opened, hidden), standing_out(random, 25, opened, hidden)
    height = SIDE * random.uniform(0.4, 0.84)
    shine = sheen(random) if style != "plain" and random.random() < 0.4 else None
    skin = Skin(style, page, opened, hidden, line, int(random.integers(3, 7)), shine, height, {})
    font, boldness = str(random.choice(fonts)), int(random.choice([0, 0, 0, 1, 2]))
    is_stroked, stretch = random.random() < 0.3, random.uniform(0.88, 1.2)
    thickness, width = int(random.uniform(9, 22)), int(random.uniform(34, 62))
    for digit in STROKES:
        shape = (
            stroked(random, digit, thickness, width)
            if is_stroked
            else printed(digit, font, boldness)
        )
        colour = standing_out(random, contrast, hidden if digit == "?" else opened)
        skin.add_icon(digit, inked(shape, colour), height, stretch)
    cloth = standing_out(random, contrast, hidden)
    pole = cloth if random.random() < 0.4 else standing_out(random, 25, hidden)
    largest = min(0.85 * SIDE, 1.6 * height)
    for name in "FG":
        size = random.uniform(0.7 * height, largest)
        skin.add_icon(name, flag(random, cloth, pole), size, random.uniform(0.8, 1.4))
    bomb = mine(random, standing_out(random, contrast, opened))
    skin.add_icon("*", bomb, random.uniform(0.85 * height, largest))
    return skin


def as_shared(random: Random, picture: Image.Image, cell_side: float) -> Image.Image:
    """Scales a drawing, and half the time compresses it, as sharing a screenshot does."""
    size = round(picture.width * cell_side / SIDE), round(picture.height * cell_side / SIDE)
    ways = [Image.Resampling.BOX, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]
    picture = picture.resize(size, ways[random.integers(3)])
    if random.random() < 0.5:
        return picture
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=int(random.integers(55, 95)))
    return Image.open(file).convert("RGB")
