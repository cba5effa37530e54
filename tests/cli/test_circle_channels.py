"""Channels, palettes and backgrounds: where one number for a pixel may not be the one meant."""

import numpy as np
import pytest
from mask_files import SHAPE, noise, npy, pillow, png, tiff, with_palette

CLASSES = noise(4)
RGBA = noise(256, (*SHAPE, 4))


def in_channel(place, others=0):
    pixels = np.full((*SHAPE, 3), others, np.uint8)
    pixels[..., place] = CLASSES
    return pixels


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "BMP", "PPM"])
@pytest.mark.parametrize(("place", "name"), [(0, "red"), (1, "green"), (2, "blue")])
def test_classes_in_one_channel(masks, kind, place, name):
    content = pillow(in_channel(place), kind)
    for options in ([], ["--value", 1], ["--threshold", 2]):
        assert f"add --channel {name}" in masks.run(content, *options).err
    masks.expect(content, CLASSES == 2, "--value", 2, "--channel", name)
    assert masks.labels(content, "--channel", place) == [1, 2, 3]


def test_colours_that_share_the_chosen_brightness(masks):
    colours = np.array([[(0, 0, 0), (255, 0, 0), (0, 130, 0), (9, 9, 9)]], np.uint8)
    assert "--channel" in masks.run(pillow(colours, "PNG"), "--value", 76).err
    masks.expect(pillow(colours, "PNG"), np.array([[0, 0, 0, 1]], bool), "--value", 9)


def test_a_mask_in_one_colour_is_no_doubt(masks):
    red = np.dstack([(CLASSES > 1) * np.uint8(255), 0 * CLASSES, 0 * CLASSES])
    masks.expect(pillow(red, "PNG"), CLASSES > 1)
    assert "--channel" in masks.run(pillow(red, "PNG"), "--threshold", 128).err


@pytest.mark.parametrize(
    "content", [pillow(RGBA, "PNG"), tiff(RGBA), npy(RGBA), npy(np.asfortranarray(RGBA))], ids=len
)
def test_a_channel_is_read_as_stored(masks, content):
    for place, name in enumerate(["red", "green", "blue", "alpha"]):
        masks.expect(content, RGBA[..., place] < 9, "--channel", name, "--threshold", 9, "--invert")
    masks.run(content, "--channel", 4).refused("--channel 4", "4 channels")


def test_the_channels_of_a_palette(masks):
    picture = with_palette(CLASSES, [(0, 9, 0), (5, 9, 0), (0, 0, 7), (5, 0, 0)])
    content = pillow(picture, "PNG", transparency=3)
    masks.expect(content, CLASSES < 2, "--channel", "green")
    masks.expect(content, CLASSES != 3, "--channel", "alpha")
    assert masks.labels(content, "--channel", "index") == [1, 2, 3]


def test_a_channel_that_is_not_there(masks):
    masks.run(pillow(RGBA[..., :3], "PNG"), "--channel", "alpha").refused("no --channel alpha")
    masks.run(pillow(RGBA, "PNG"), "--channel", "index").refused("no palette")
    masks.run(pillow(RGBA, "PNG"), "--channel", "pink").refused("--channel", "red")


def test_a_matrix_from_one_channel(run, tmp_path):
    (tmp_path / "m.png").write_bytes(pillow(RGBA[:1, :, :3], "PNG"))
    run("route", "m.png").refused("--channel")
    answer = run("route", "m.png", "--channel", "green", "--format", "json").json
    assert answer["total"] == RGBA[0, :, 1].sum()


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "TIFF"])
@pytest.mark.parametrize("background", [(0, 0, 0), (255, 255, 255)])
def test_a_colour_at_index_zero(masks, kind, background):
    indices = noise(2)
    content = pillow(with_palette(indices, [(0, 80, 200), background]), kind)
    for options in ([], ["--labels"]):
        assert "add --background 1" in masks.run(content, *options).err
    masks.expect(content, indices == 0, "--background", 1)
    assert masks.labels(content, "--background", 1) == [0]


def test_indices_that_share_a_grey(masks):
    content = png(CLASSES, 8, 3, chunks=[(b"PLTE", bytes([0] * 6 + [200] * 6))])
    for options in ([], ["--labels"], ["--value", 200]):
        assert "add --channel index" in masks.run(content, *options).err
    assert masks.labels(content, "--channel", "index") == [1, 2, 3]


def test_a_tiff_s_palette_only_shows_its_values(masks):
    values = noise(2)

    def shown_as(*greys):
        colormap = np.zeros((3, 256), np.uint16)
        colormap[:, :2] = greys
        return tiff(values, photometric="palette", colormap=colormap)

    masks.expect(shown_as(0, 65535), values == 1)
    masks.expect(shown_as(65535, 0), values == 1, warning="the stored values count")
    assert masks.labels(shown_as(0, 65535)) == [1]


@pytest.mark.parametrize("dtype", ["i1", "i8", "f4"])
@pytest.mark.parametrize("background", [-1, -99])
def test_a_negative_background(masks, dtype, background):
    content = npy(np.where(CLASSES == 3, background, CLASSES.astype(int)).astype(dtype))
    assert f"add --background {background}" in masks.run(content, "--labels").err
    assert masks.labels(content, "--background", background) == [0, 1, 2]
    masks.expect(content, CLASSES != 3, "--labels", "--background", background)
    masks.expect(content, CLASSES == 0, "--labels", "--background", background, "--value", 0)
    masks.expect(content, CLASSES != 3, "--background", background)


def test_a_mask_of_zero_and_minus_one(masks):
    masks.expect(npy(-noise(2, dtype=np.int8)), noise(2) == 1, warning="add --value 0")


def test_hidden_cells_become_the_background(masks):
    content = pillow(np.dstack([CLASSES, (CLASSES != 2) * np.uint8(255)]), "PNG")
    assert masks.labels(content, "--background", 3) == [0, 1]
    masks.run(content, "--labels", "--background", -1).refused("cannot hold -1")
