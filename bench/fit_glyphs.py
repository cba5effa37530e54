"""Fits the screenshot reader's network to cells drawn in random skins, and writes its weights.

Usage: python bench/fit_glyphs.py FONT...

docs/mines-screenshots.md lists the fonts that were used.
"""

import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from skins import (
    SIDE,
    Random,
    Skin,
    as_shared,
    inked,
    printed,
    random_colour,
    random_skin,
    standing_out,
)

Floats = NDArray[np.float32]

OUTPUT = Path(__file__).resolve().parent.parent / "src/screenshots/glyph_weights.cpp"
SKINS, EPOCHS, BATCH = 20_000, 20, 256
# These follow src/screenshots/glyphs.hpp.
SAMPLES, WINDOW, FAINTEST = 16, 1.35, 18
GLYPHS = "012345678F?*x"
LAYERS = [SAMPLES**2, 112, 48, len(GLYPHS)]
CELLS = ["0123", "4567", "8F?*", "xyHG"]


def ink(windows: Floats) -> Floats:
    """How far each sample's colour lies from its window's median, as `ink_of` has it."""
    red, green, blue = np.moveaxis(windows - np.median(windows, axis=1, keepdims=True), 2, 0)
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    distance = np.sqrt(light**2 + 0.16 * ((red - light) ** 2 + (blue - light) ** 2))
    middle = distance.reshape(-1, SAMPLES, SAMPLES)[:, 3:-3, 3:-3]
    peak = np.maximum(middle.max(axis=(1, 2)), FAINTEST)
    scaled: Floats = np.minimum(distance / peak[:, None], 1).astype(np.float32)
    return scaled


def add_clutter(random: Random, skin: Skin, fonts: list[str]) -> None:
    """What a window may hold that no cell does: letters, long numbers, bars and parts of things."""
    letters = [*"AaCcDdEeHhKkMmNnOoRrUuVvWwXxYyItu%#+=<>/()0009", "10", "25", "47", "ne", ":3"]
    shape = printed(str(random.choice(letters)), str(random.choice(fonts)), 0)
    colour = standing_out(random, 50, skin.opened)
    skin.add_icon("x", inked(shape, colour), skin.digit_height)
    scrap = Image.new("RGBA", (SIDE, SIDE))
    draw = ImageDraw.Draw(scrap)
    kind, middle = random.integers(4), SIDE / 2
    if kind == 0:
        half_width = skin.digit_height * random.uniform(0.03, 0.3)
        half_height = skin.digit_height / 2
        bar = middle - half_width, middle - half_height, middle + half_width, middle + half_height
        draw.rectangle(bar, colour)
    elif kind == 1:
        digit, angle = skin.icons[str(random.integers(1, 9))], random.uniform(0, 2 * np.pi)
        x, y = middle + 0.42 * skin.digit_height * np.array([np.cos(angle), np.sin(angle)])
        scrap.paste(digit, (int(x - digit.width / 2), int(y - digit.height / 2)))
    else:
        x, y = middle + random.uniform(-0.2, 0.2, 2) * skin.digit_height
        for _ in range(kind - 1):
            width, height = random.choice([-1, 1], 2) * random.uniform(3, SIDE, 2)
            box = min(x, x + width), min(y, y + height), max(x, x + width), max(y, y + height)
            draw.rounded_rectangle(box, random.uniform(0, 12), colour)
            colour, x, y = random_colour(random), *random.uniform(0, SIDE, 2)
    skin.icons["y"] = scrap


def lessons(random: Random, fonts: list[str]) -> tuple[Floats, NDArray[np.int64]]:
    inks, answers = [], []
    for _ in range(SKINS):
        skin = random_skin(random, fonts, contrast=float(random.choice([22, 45, 70])))
        add_clutter(random, skin, fonts)
        cells = "".join(random.permutation(list("".join(CELLS))))
        page = Image.new("RGB", (5 * SIDE, 5 * SIDE), skin.page)
        page.paste(skin.draw([cells[at : at + 4] for at in range(0, 16, 4)]), (SIDE // 2,) * 2)
        picture = as_shared(random, page, 11.5 * 4.2 ** random.random())
        side = picture.width / 5
        windows = []
        for index, cell in enumerate(cells):
            height = skin.digit_height * side / SIDE
            half = WINDOW * height * random.uniform(0.88, 1.12) / 2
            shift = random.normal(0, 0.07 if cell in "FG*H0" else 0.045, 2) * height
            x, y = side * (1 + np.array([index % 4, index // 4])) + shift
            box = x - half, y - half, x + half, y + half
            windows.append(picture.resize((SAMPLES, SAMPLES), Image.Resampling.BOX, box))
            answers.append(GLYPHS.index({"H": "0", "G": "F", "y": "x"}.get(cell, cell)))
        inks.append(ink(np.array(windows, np.float32).reshape(16, -1, 3)))
    return np.concatenate(inks), np.array(answers)


def forward(weights: list[Floats], inputs: Floats) -> list[Floats]:
    """Every layer's values. The last row of a layer's weights is its bias."""
    values = [inputs]
    for layer in weights:
        sums = values[-1] @ layer[:-1] + layer[-1]
        values.append(sums if layer is weights[-1] else np.maximum(sums, 0))
    return values


def fit(random: Random, inputs: Floats, answers: NDArray[np.int64]) -> list[Floats]:
    """Adam with weight decay and a falling rate, on the cross-entropy."""
    weights = [
        random.normal(0, 1 / np.sqrt(m), (m + 1, n)).astype(np.float32) for m, n in pairwise(LAYERS)
    ]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    steps = EPOCHS * len(inputs) // BATCH
    for step in range(steps):
        batch = random.integers(len(inputs), size=BATCH)
        values = forward(weights, inputs[batch])
        error = np.exp(values[-1] - values[-1].max(axis=1, keepdims=True))
        error /= error.sum(axis=1, keepdims=True)
        error[np.arange(BATCH), answers[batch]] -= 1
        rate = 0.004 * min(step / 200, 1 - step / steps)
        for index, layer in reversed(list(enumerate(weights))):
            slope = np.vstack([values[index].T @ error, error.sum(axis=0)])
            error = (error @ layer[:-1].T) * (values[index] > 0) if index else error
            means[index] += 0.1 * (slope - means[index])
            squares[index] += 0.005 * (slope**2 - squares[index])
            layer -= rate * (means[index] / (np.sqrt(squares[index]) + 1e-4) + 0.05 * layer)
    return weights


def write(weights: list[Floats]) -> None:
    numbers = np.concatenate([np.rint(64 * layer).ravel() for layer in weights]).clip(-127, 127)
    text, lines = "".join(f"{int(number)}," for number in numbers), []
    while text:
        end = text.rfind(",", 0, 100) + 1
        lines.append(text[:end])
        text = text[end:]
    OUTPUT.write_text(
        '// Written by bench/fit_glyphs.py.\n#include "screenshots/glyphs.hpp"\n\n'
        "// clang-format off\nconst gridsolve::screenshots::GlyphWeights "
        "gridsolve::screenshots::glyph_weights = {\n" + "\n".join(lines) + "\n};\n"
    )


def main() -> None:
    random = np.random.default_rng(1)
    inputs, answers = lessons(random, sys.argv[1:])
    held_out = len(inputs) // 20
    weights = fit(random, inputs[held_out:], answers[held_out:])
    right = forward(weights, inputs[:held_out])[-1].argmax(axis=1) == answers[:held_out]
    for index, glyph in enumerate(GLYPHS):
        print(f"{glyph}: {right[answers[:held_out] == index].mean():.2%} right")
    write(weights)


if __name__ == "__main__":
    main()
