"""mines.read_picture. tests/cli has the tests of the reader itself."""

import pickle

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gridsolve import InputWarning, mines


@pytest.fixture
def picture(examples):
    return Image.open(examples / "screenshot.png")


def test_it_reads_what_the_command_reads(run, examples, picture):
    expected = run("mines", "analyze", examples / "screenshot.png", "--format=json").json
    reading = mines.read_picture(np.asarray(picture.convert("RGB")))
    assert (reading.rows, reading.cut, reading.unsure) == (expected["rows"], expected["cut"], [])
    analysis = mines.analyze(
        reading.rows, cut=reading.cut, mines_left=reading.mines_left, next_move=True
    )
    assert [place + 1 for place in analysis.next_move.cell] == expected["next_move"]["cell"]
    assert pickle.loads(pickle.dumps(reading)) == reading
    for other in (
        picture,
        np.asarray(picture.convert("RGBA")),
        np.asfortranarray(picture.convert("L")),
    ):
        assert mines.read_picture(other) == reading


def test_unsure_cells_are_a_warning(picture):
    picture = picture.convert("RGB")
    ImageDraw.Draw(picture).polygon([(179, 208), (205, 228), (179, 239)], "white", "black", 2)
    with pytest.warns(InputWarning, match=r"could not read 1 cell.*\(5,5\)"):
        reading = mines.read_picture(picture)
    assert (5, 5) in mines.analyze(reading.rows).safe
    assert (5, 5) not in mines.analyze(reading.rows, unsure=reading.unsure).safe


@pytest.mark.parametrize(
    ("pixels", "error", "phrase"),
    [
        (np.zeros((9, 9, 3)), TypeError, "uint8"),
        (np.zeros((3, 9, 9), np.uint8), ValueError, "shape"),
        (np.zeros((0, 9, 3), np.uint8), ValueError, "no pixels"),
        (np.zeros((90, 90, 3), np.uint8), ValueError, "no Minesweeper board"),
    ],
)
def test_bad_pictures(pixels, error, phrase):
    with pytest.raises(error, match=phrase):
        mines.read_picture(pixels)
