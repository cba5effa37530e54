"""Reads a figure back from its SVG, as a person would: places by the numbers on its axes."""

import base64
import io
import re
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np
from PIL import Image

ORANGE = "#e65c00"
MINUS = "\N{MINUS SIGN}"


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


@dataclass
class Text:
    content: str
    x: float
    y: float  # Halfway up the digits.
    anchor: str


@dataclass
class Panel:
    """An embedded picture, and where it lies."""

    left: float
    top: float
    width: float
    height: float
    pixels: np.ndarray

    def holds(self, x, y):
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height

    def cell(self, x, y, shape):
        """The (row, column) at a place, for a grid of this shape."""
        return (
            int((y - self.top) / self.height * shape[0]),
            int((x - self.left) / self.width * shape[1]),
        )

    def colours(self, shape):
        """The colour in the middle of each cell."""
        rows, columns = (
            ((np.arange(cells) + 0.5) * pixels / cells).astype(int)
            for cells, pixels in zip(shape, self.pixels.shape[:2], strict=True)
        )
        return self.pixels[np.ix_(rows, columns)]


class SvgFigure:
    def __init__(self, path):
        self.root = ElementTree.parse(path).getroot()
        self.texts = []
        for text in self.all("text"):
            x, y, size = numbers(text, "x", "y", "font-size")
            self.texts.append(Text(text.text, x, y - 0.365 * size, text.get("text-anchor")))
        self.words = [text.content for text in self.texts]
        self.prose = " ".join(self.words)
        self.panels = []
        for image in self.all("image"):
            data = image.get("{http://www.w3.org/1999/xlink}href").split(",")[1]
            picture = Image.open(io.BytesIO(base64.b64decode(data, validate=True)))
            box = numbers(image, "x", "y", "width", "height")
            self.panels.append(Panel(*box, np.asarray(picture.convert("RGB")).astype(int)))

    def all(self, tag, **attributes):
        found = self.root.iter("{http://www.w3.org/2000/svg}" + tag)
        return [element for element in found if attributes.items() <= element.attrib.items()]

    def points(self, element):
        return np.array([pair.split(",") for pair in element.get("points").split()], float)

    def ellipses(self, panel):
        """Rows of x, y and the two radii, for those that are centred on a panel."""
        found = [numbers(ellipse, "cx", "cy", "rx", "ry") for ellipse in self.all("ellipse")]
        return np.array([row for row in found if panel.holds(*row[:2])])

    def cell_texts(self, panel, shape):
        inside = [text for text in self.texts if panel.holds(text.x, text.y)]
        return {panel.cell(text.x, text.y, shape): text.content for text in inside}

    def axis(self, panel, side):
        """The function from a place to the value that the numbers along one side give it."""
        ticks = []
        for text in self.texts:
            outside, along, start, length = {
                "bottom": (text.y - panel.top - panel.height, text.x, panel.left, panel.width),
                "top": (panel.top - text.y, text.x, panel.left, panel.width),
                "left": (panel.left - text.x, text.y, panel.top, panel.height),
                "right": (text.x - panel.left - panel.width, text.y, panel.top, panel.height),
            }[side]
            is_beside = 0 < outside < 16 and -0.1 < along - start < length + 0.1
            if is_beside and re.fullmatch(f"{MINUS}?[0-9.]+", text.content):
                ticks.append((along, float(text.content.replace(MINUS, "-"))))
        assert len(ticks) >= 2, f"no numbers along the {side}"
        return np.poly1d(np.polyfit(*np.transpose(ticks), 1))
