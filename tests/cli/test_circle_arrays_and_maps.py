"""NumPy files, tables, ROS maps and Moving AI maps."""

import math
import zipfile

import numpy as np
import pytest
from mask_files import SHAPE, moving_ai, noise, npy, pillow, ros_yaml, with_palette, written

FREE = noise(2).astype(bool)
VALUES = noise(100)
GREYS = np.arange(256, dtype=np.uint8).reshape(16, 16)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("byteorder", "<>")
@pytest.mark.parametrize(
    "dtype", ["u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "g"]
)
def test_npy_of_every_real_dtype(masks, dtype, byteorder, order):
    values = VALUES.astype(int) - (0 if dtype[0] == "u" else 60)
    content = npy(np.array(values, byteorder + dtype, order=order))
    masks.expect(content, values >= 20, "--threshold", 20)


def test_half_floats_of_every_kind(masks):
    halves = np.arange(65536, dtype=np.uint16).view(np.float16).reshape(256, 256)
    for limit in (-1000.5, 2**-24, 0.333, 65504):
        masks.expect(npy(halves), halves.astype(np.float32) >= limit, "--threshold", limit)


def test_nan_is_always_blocked(masks):
    known = VALUES > 30
    content = npy(np.where(known, FREE, np.nan))
    masks.expect(content, FREE & known)
    masks.expect(content, ~FREE & known, "--invert")


def test_a_wide_fortran_array_comes_in_several_bands(masks):
    labels = np.asfortranarray(noise(3, (5, 700)))
    masks.expect(npy(labels), labels == 2, "--value", 2)
    masks.expect(npy(labels), labels == 2, "--value", 2, "--labels")


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy_versions(masks, version):
    masks.expect(written(np.lib.format.write_array, FREE, version), FREE)


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ((1, 9, 1, 7, 1), (9, 7)),
        ((1, 9), (1, 9)),
        ((9,), (9, 1)),
        ((1, 1, 9), (1, 9)),
        ((), (1, 1)),
    ],
)
def test_axes_of_length_one_are_dropped(masks, stored, read):
    free = noise(2, read, bool)
    masks.expect(npy(free.reshape(stored)), free)


@pytest.mark.parametrize("order", "CF")
def test_a_volume_needs_a_page(masks, order):
    volume = np.array(noise(2, (3, *SHAPE), np.int16), order=order)
    masks.run(npy(volume)).refused("3 x 131 x 139", "--page")
    for page in range(3):
        masks.expect(npy(volume), volume[page] > 0, "--page", page)


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_npz(masks, run, save):
    values = noise(2**62, dtype=np.int64)
    content = written(save, mask=values)
    masks.expect(content, values >= 2**61, "--threshold", 2.0**61)
    assert run("circle", "--format", "json", stdin=content).json == masks.answer(content)


def test_npz_with_64_bit_records(masks, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    content = written(np.savez_compressed, FREE)
    assert b"PK\x06\x06" in content
    masks.expect(content, FREE)


@pytest.mark.parametrize("options", [{}, {"delimiter": ",", "fmt": "%d"}, {"delimiter": "\t"}])
def test_tables(masks, options):
    masks.expect(written(np.savetxt, VALUES, **options), VALUES >= 50, "--threshold", 50)


def test_a_table_with_a_header_an_index_and_an_empty_cell(masks):
    content = b",a,b,c\nr0,1,0,\nr1,0,1,1\n"
    masks.expect(content, np.array([[0, 1, 0], [1, 0, 0]], bool), "--invert", "--quiet")


def test_words_of_other_formats_do_not_hide_a_table(masks):
    free = np.array([[True, False, True]])
    masks.expect(b"P1 P2 P3\n1 0 1\n", free, "--quiet")
    masks.expect(b"BMI,width,height\n1,0,1\n", free, "--quiet")


def save_map(masks, pixels, kind="PPM", **changes):
    (masks.folder / "maps").mkdir(exist_ok=True)
    (masks.folder / "maps/map.pgm").write_bytes(pillow(pixels, kind))
    (masks.folder / "maps/map.yaml").write_bytes(ros_yaml(**changes))
    return "maps/map.yaml"


@pytest.mark.parametrize(
    ("changes", "free"),
    [
        ({}, GREYS > 205),
        ({"free_thresh": 0.25, "mode": "trinary"}, GREYS > 191),
        ({"free_thresh": 0.2}, GREYS > 203),
        ({"negate": 1}, GREYS < 50),
        ({"negate": "true"}, GREYS < 50),
        ({"free_thresh": 0.9, "occupied_thresh": 0.5}, GREYS > 25),
        ({"mode": "scale"}, GREYS > 205),
        ({"mode": "raw", "negate": 1}, GREYS == 0),
    ],
)
def test_ros_thresholds(masks, changes, free):
    frees_unknown = free[GREYS == 205].all()
    note = "the grey 205" if frees_unknown else None
    masks.expect(save_map(masks, GREYS, **changes), free, warning=note)


def test_no_note_on_unknown_space_where_a_map_has_none(masks):
    greys = np.array([[0, 254]], np.uint8)
    masks.expect(save_map(masks, greys, free_thresh=0.25), greys > 0)


@pytest.mark.parametrize("yaw", ["-nan", ".NaN"])
def test_a_yaw_that_is_no_number_counts_as_zero(masks, yaw):
    clean = masks.answer(save_map(masks, GREYS))
    result = masks.run(save_map(masks, GREYS, origin=f"[10, 20, {yaw}]"), "--format", "json")
    assert (result.json, "yaw" in result.err) == (clean, True)


@pytest.mark.parametrize("image", ["/home/robot/map.pgm", "old/map.pgm", "C:\\maps\\map.pgm"])
def test_a_picture_that_has_moved_beside_its_yaml(masks, image):
    masks.expect(save_map(masks, GREYS, image=image), GREYS > 205, warning="in its place")


def test_options_replace_or_invert_a_ros_map_s_rule(masks):
    path = save_map(masks, GREYS)
    masks.expect(path, GREYS <= 205, "--invert")
    masks.expect(path, GREYS >= 205, "--threshold", 205)


def test_ros_averages_the_channels(masks):
    rgba = np.array(
        [[(255, 255, 100, 255), (255, 120, 255, 255), (255,) * 3 + (99,), (255,) * 3 + (0,)]]
    )
    rgba = rgba.astype(np.uint8)
    rgb = save_map(masks, rgba[..., :3], "PNG")
    masks.expect(rgb, np.array([[0, 1, 1, 1]], bool), warning="newer map servers")
    for mode in ("trinary", "scale"):
        path = save_map(masks, rgba, "PNG", mode=mode)
        masks.expect(path, np.array([[0, 1, 0, 0]], bool), "--quiet")
    opaque = np.dstack([GREYS, np.full_like(GREYS, 255)])
    masks.expect(save_map(masks, opaque, "PNG"), GREYS > 205)
    indexed = with_palette(np.array([[0, 1]], np.uint8), [(255, 250, 255), (255, 0, 0)])
    masks.expect(save_map(masks, indexed, "PNG"), np.array([[True, False]]))


@pytest.mark.parametrize(
    ("model", "yaw", "expected"),
    [
        ("corner", 0, [2, 2, 1, 11, 22]),
        ("pixel", 0, [1, 1, 1, 10.75, 22.25]),
        ("corner", math.pi / 2, [2, 2, 1, 8, 21]),
    ],
)
def test_ros_y_runs_up_from_the_origin(masks, model, yaw, expected):
    path = save_map(masks, np.full((6, 4), 254, np.uint8), origin=[10, 20, yaw])
    answer = masks.answer(path, "--model", model)
    (circle,) = answer["circles"]
    assert [circle[k] for k in ("x", "y", "radius", "map_x", "map_y")] == pytest.approx(expected)
    assert (answer["unit"], answer["crs"]) == ("m", None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_ros_yaml_as_people_write_it(masks, encoding):
    save_map(masks, GREYS)
    text = f"""# The ground floor\r\n---\r\n"image": '{masks.folder}/maps/map.pgm'\r
origin:\r\n- +1\r\n- 2.e0\r\n- 0\r\nresolution: 5e-2  # metres\r\nnegate: false\r
mode: Trinary\r\noccupied_thresh: .65\r\nfree_thresh: "0.196"\r\nfloor: {{level: 0}}"""
    masks.expect(text.encode(encoding), GREYS > 205)


@pytest.mark.parametrize(
    ("changes", "phrase"),
    [
        ({"free_thresh": None}, "no 'free_thresh'"),
        ({"resolution": "0,05"}, "map.yaml:2: 'resolution' needs a number"),
        ({"resolution": 0}, "above 0"),
        ({"origin": [1, 2]}, "map.yaml:3: 'origin' needs three"),
        ({"origin": "[1, 2"}, "not valid YAML"),
        ({"free_thresh": 25}, "from 0 to 1"),
        ({"mode": "binary"}, "trinary, scale or raw"),
        ({"negate": "0\nnegate: 1"}, "twice"),
        ({"image": "gone.pgm"}, "its image maps/gone.pgm: cannot open"),
        ({"image": "map.yaml"}, "no PGM"),
    ],
)
def test_bad_ros_yaml(masks, changes, phrase):
    masks.run(save_map(masks, GREYS, **changes)).refused(phrase)


def test_a_plot_never_replaces_a_map_s_picture(masks):
    (masks.folder / "map.png").write_bytes(pillow(GREYS, "PNG"))
    masks.run(ros_yaml(image="map.png"), "--plot", "map.png").refused("map.png is an input")
    assert (masks.folder / "map.png").read_bytes() == pillow(GREYS, "PNG")


def test_moving_ai_terrain(masks):
    content = moving_ai([".GS@", "OTW."])
    free = np.array([[1, 1, 1, 0], [0, 0, 0, 1]], bool)
    masks.expect(content, free)
    masks.expect(b"\xef\xbb\xbf" + content.replace(b"\n", b" \r\n\r\n"), ~free, "--invert")


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        (moving_ai(["..", "."]), "input:6: this row has 1 cell, but the header says 2"),
        (moving_ai([".?"]), "input:5: character 2 is '?'"),
        (moving_ai([".."], (2, 2)), "after 1 of 2 rows"),
        (moving_ai(["..", ".."], (1, 2)), "input:6: more follows"),
        (moving_ai([".."], ("one", 2)), "input:2: the height"),
    ],
)
def test_bad_moving_ai_maps(masks, content, phrase):
    masks.run(content).refused(phrase)


def test_true_may_be_any_byte(masks, run):
    content = npy((FREE * VALUES).astype(np.uint8).view(bool))
    free = FREE & (VALUES > 0)
    masks.expect(content, free, "--value", 1)
    assert masks.labels(content) == [1]
    row = npy(np.array([[255, 0, 2]], np.uint8).view(bool))
    assert run("route", "--format", "json", stdin=row).json["total"] == 2


@pytest.mark.skipif(np.finfo(np.longdouble).bits == 64, reason="long doubles are doubles here")
def test_long_doubles_are_not_rounded_in_silence(masks, run):
    content = npy(FREE * np.longdouble("1e-400"))
    masks.expect(content, FREE)
    masks.run(content, "--labels").refused("would be rounded")
    run("route", stdin=content).refused("would be rounded")


@pytest.mark.parametrize("order", "CF")
def test_transposing_an_array(masks, order):
    masks.expect(npy(np.array(FREE, order=order)), FREE.T, "--transpose")
    masks.run(pillow(FREE, "PNG"), "--transpose").refused("tables and arrays")
