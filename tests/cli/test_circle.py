"""The questions of `gridsolve circle`, its reports, and the files that it writes."""

import csv
import io
import math

import numpy as np
import pytest
import tifffile
from mask_files import noise, npy, pillow, ros_yaml
from PIL import Image
from scipy import ndimage

EXAMPLE = b"5 6\n011110\n111110\n011111\n111111\n011110\n"
BLOBS = ndimage.gaussian_filter(noise(256, (60, 70), float), 3) > 127


def contest(*rows):
    return "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]).encode()


def triples(answer):
    return [(c["x"], c["y"], c["radius_squared"]) for c in answer["circles"]]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (EXAMPLE, "3 2 4"),
        (contest("010", "101", "010"), "0 0 0"),
        (contest(*["1111"] * 4), "2 2 4"),
        (contest(*["111111"] * 2), "1 1 1"),
        (contest("0" * 4100), "0 0 0"),
        (contest(*["11"] * 140_000), "1 1 1"),
        (contest("011110", *["111111"] * 4, "011110"), "3 3 8"),
        (contest(*["1" * 2000] * 2000), "1000 1000 1000000"),
    ],
    ids=["example", "none", "free", "ties", "wide", "tall", "corners", "large"],
)
def test_the_contest_s_answer_is_exact(run, content, line):
    for threads in (1, 2):
        result = run("circle", "--threads", threads, stdin=content)
        assert (result.status, result.out, result.err) == (0, line + "\n", "")


def test_only_a_changed_question_changes_the_contest_s_line(masks):
    same = ["--model", "corner", "--pixel-size", 1, "--plot", "a.png", "--distance-map", "a.npy"]
    assert masks.run(EXAMPLE, *same).out == "3 2 4\n"
    table = "x  y  radius  radius_squared\n3  2       2               4\n"
    assert masks.run(EXAMPLE, "--top", 1).out == table
    assert masks.run(EXAMPLE, "--value", 1).out == table
    assert masks.run(EXAMPLE, "--invert").out == "no disc fits\n"


def test_json_and_csv(masks):
    line = '{"circles":[{"x":3,"y":2,"radius":2.0,"radius_squared":4}]}\n'
    assert masks.run(EXAMPLE, "--format", "json").out == line
    assert masks.run(EXAMPLE, "--format", "csv").out == "x,y,radius,radius_squared\n3,2,2.0,4\n"
    assert masks.answer(contest("10")) == {"circles": []}
    assert masks.run(contest("10"), "--format", "csv").out == "x,y,radius,radius_squared\n"


def test_an_open_border(masks):
    masks.run(contest(*["1111"] * 4), "--border", "open").refused(status=1)
    assert triples(masks.answer(contest("011", "111"), "--border", "open")) == [(3, 2, 5)]


def test_the_three_models(masks):
    content = contest(*["111"] * 3)
    assert triples(masks.answer(content)) == [(1, 1, 1)]
    assert triples(masks.answer(content, "--model", "pixel")) == [(1, 1, 4)]
    assert triples(masks.answer(content, "--model", "exact")) == [pytest.approx((1.5, 1.5, 2.25))]


def test_touching_labels_stay_apart(masks):
    assert triples(masks.answer(b"1 1 2 2\n" * 4, "--labels")) == [(1, 1, 1), (3, 1, 1)]
    assert triples(masks.answer(b"1 1 2 2\n" * 4, "--labels", "--value", 2)) == [(3, 1, 1)]
    assert (
        "no cell has the label 3" in masks.run(b"1 1 2 2\n" * 4, "--labels", "--value", "2,3").err
    )
    masks.run(b"1 1 2.5 2\n" * 4, "--labels").refused("2.5")


def test_a_label_with_no_room_keeps_its_row(masks):
    content = b"7 7 -3\n7 7 0\n"
    empty = {"label": -3, "x": None, "y": None, "radius": 0, "radius_squared": 0}
    assert masks.answer(content, "--labels")["circles"][0] == empty
    lines = masks.run(content, "--labels", "--format", "csv").out.splitlines()
    assert lines == ["label,x,y,radius,radius_squared", "-3,,,0.0,0", "7,1,1,1.0,1"]
    assert masks.run(content, "--labels").out.splitlines()[1].split() == ["-3", "-", "-", "0", "0"]


def test_grey_is_not_free_in_silence(masks):
    result = masks.run(b"254 254 205 205\n" * 4, "--format", "json")
    assert triples(result.json) == [(2, 2, 4)]
    assert "warning" in result.err and "--threshold" in result.err
    assert triples(masks.answer(b"254 254 205 205\n" * 4, "--threshold", 250)) == [(1, 1, 1)]


def test_pixel_sizes(masks):
    square = contest(*["1111"] * 4)
    assert triples(masks.answer(square, "--pixel-size", 0.5)) == [(2, 2, 1)]
    assert triples(masks.answer(square, "--pixel-size", "1x3")) == [(2, 1, 4)]


def test_components_agree_with_scipy(masks):
    numbered, count = ndimage.label(BLOBS)
    circles = masks.answer(npy(BLOBS), "--components", "--model", "pixel")["circles"]
    radii = ndimage.distance_transform_edt(np.pad(BLOBS, 1))[1:-1, 1:-1]
    assert [c["label"] for c in circles] == list(range(1, count + 1))
    assert [c["radius"] for c in circles] == list(
        ndimage.maximum(radii, numbered, range(1, count + 1))
    )


def test_packing(masks):
    strip = contest(*["1111111111"] * 4)
    assert triples(masks.answer(strip, "--top", 2)) == [(2, 2, 4), (6, 2, 4)]
    assert len(masks.answer(strip, "--min-radius", 1, "--pixel-size", 0.5)["circles"]) == 2
    rooms = masks.answer(b"1 1 1 1 2 2\n" * 2, "--labels", "--top", 5)["circles"]
    assert [(c["label"], c["x"]) for c in rooms] == [(1, 1), (1, 3), (2, 5)]


@pytest.mark.parametrize(("name", "load"), [("d.npy", np.load), ("d.TIF", tifffile.imread)])
def test_distance_maps_agree_with_scipy(masks, name, load):
    padded = np.pad(BLOBS, 1)
    corners = padded[1:, 1:] & padded[1:, :-1] & padded[:-1, 1:] & padded[:-1, :-1]
    expected = {
        "pixel": ndimage.distance_transform_edt(padded, (3, 2))[1:-1, 1:-1],
        "corner": ndimage.distance_transform_edt(corners, (3, 2)),
    }
    for model, radii in expected.items():
        masks.answer(npy(BLOBS), "--model", model, "--pixel-size", "2x3", "--distance-map", name)
        np.testing.assert_allclose(load(masks.folder / name), radii, rtol=1e-15, strict=True)


def test_a_distance_map_of_labels(masks):
    masks.answer(b"1 1 2 2\n" * 4, "--labels", "--distance-map", "d.npy")
    assert np.load(masks.folder / "d.npy")[2].tolist() == [0, 1, 0, 1, 0]


@pytest.mark.parametrize("options", [[], ["--labels"]])
def test_a_plot_shows_each_circle(masks, options):
    pictures = []
    for top in (1, 3):
        masks.answer(npy(BLOBS), "--top", top, "--plot", "{name}.png", *options)
        pictures.append(np.asarray(Image.open(masks.folder / "input.png")))
    assert (pictures[0] != pictures[1]).any()


@pytest.mark.parametrize(
    "option", ["--distance-map=no/d.npy", "--distance-map=no/d.tif", "--plot=no/p.png"]
)
def test_an_output_that_cannot_be_written(masks, option):
    masks.run(EXAMPLE, option).refused("cannot write no/")


@pytest.mark.parametrize(
    ("arguments", "phrases"),
    [
        ("--threshold 1 --value 2", "--threshold --value"),
        ("--labels --components", "--labels --components"),
        ("--labels --threshold 1", "--labels --threshold"),
        ("--labels --invert", "--labels --invert"),
        ("--labels --value 0,1", "--labels --value background"),
        ("--model pixel --top 2", "--top pixel"),
        ("--model pixel --min-radius 2", "--min-radius pixel"),
        ("--model exact --distance-map d.npy", "--distance-map exact"),
        ("--distance-map d.png", "--distance-map .npy"),
        ("--plot p.jpg", "--plot .png"),
        ("--top 0", "--top"),
        ("--min-radius -1", "--min-radius"),
        ("--pixel-size 0x1", "--pixel-size"),
        ("--pixel-size 1x2x3", "--pixel-size"),
        ("--threshold nan", "--threshold"),
        ("--value 1,,2", "--value"),
        ("--value 9007199254740993", "--value 2^53"),
        ("--from webp", "--from webp png"),
        ("--page 1", "--page"),
    ],
)
def test_options_with_no_meaning_are_refused_by_name(masks, arguments, phrases):
    masks.run(EXAMPLE, *arguments.split()).refused(*phrases.split())


def test_many_files_make_one_csv(run, tmp_path):
    for side in range(2, 42, 2):
        (tmp_path / f"{side}.png").write_bytes(pillow(np.ones((side, side), bool), "PNG"))
    (tmp_path / "map.yaml").write_bytes(ros_yaml(image="4.png"))
    names = [f"{side}.png" for side in range(40, 0, -2)]
    result = run("circle", "missing.png", *names, "map.yaml", "--format", "csv")
    result.refused("missing.png")
    *pictures, on_map = csv.DictReader(io.StringIO(result.out))
    assert [(row["file"], row["x"], row["map_x"]) for row in pictures] == [
        (f"{side}.png", str(side // 2), "") for side in range(40, 0, -2)
    ]
    assert list(on_map.values()) == ["map.yaml", "2", "2", "1.0", "1", "11", "21", "m", ""]


@pytest.mark.parametrize(
    ("arguments", "cell", "corner", "pixel"),
    [
        ("depot.yaml", 0.05, (92, 152, 7897), (92, 152, 8036)),
        ("tb3_sandbox.yaml", 0.05, (160, 183, 205), (160, 182, 225)),
        ("horse.png --threshold 128 --invert", 1, (255, 136, 2756), (254, 136, 2845)),
        ("random-32-32-10.map", 1, (11, 19, 13), (10, 20, 20)),
        ("world.byte.tif", 1, (2188, 210, 43210), (2187, 210, 43520)),
        ("stardist_mask2d.tif", 1, (38, 20, 25), (207, 55, 34)),
        ("basn0g01.png", 1, (19, 5, 25), (5, 18, 26)),
        ("basn3p01.png", 1, (6, 2, 4), (5, 1, 4)),
        ("ibasn0g16.png", 1, (16, 16, 256), (15, 15, 256)),
    ],
)
def test_sample_masks(masks, sample_data, arguments, cell, corner, pixel):
    name, *options = arguments.split()
    for model, (x, y, squared) in {"corner": corner, "pixel": pixel}.items():
        (circle,) = masks.answer(sample_data / "masks" / name, *options, "--model", model)[
            "circles"
        ]
        assert (circle["x"], circle["y"]) == (x, y)
        assert circle["radius"] == pytest.approx(cell * math.sqrt(squared), rel=1e-12)


def test_sample_labels_stack_and_degrees(masks, sample_data):
    folder = sample_data / "masks"
    assert len(masks.labels(folder / "stardist_mask2d.tif")) == 65
    stack = folder / "stardist_mask3d.tif"
    masks.run(stack).refused("31 x 61 x 57")
    masks.expect(stack, tifffile.imread(stack)[15] > 0, "--page", 15, "--quiet")
    assert "degrees" in masks.run(folder / "world.byte.tif").err
