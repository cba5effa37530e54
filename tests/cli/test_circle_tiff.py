"""TIFF in its many layouts, and GeoTIFF."""

import io
import math

import numpy as np
import pytest
import tifffile
from mask_files import SHAPE, geotiff, no_data_tag, noise, pillow, tiff

FREE = noise(2).astype(bool)
VALUES = noise(100)
LAYOUTS = [{}, {"rowsperstrip": 7}, {"tile": (16, 48)}, {"tile": (256, 256), "bigtiff": True}]
UTM = {1024: 1, 3072: 32633, 3076: 9001}


@pytest.mark.parametrize("byteorder", "<>")
@pytest.mark.parametrize(
    "dtype", ["u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8"]
)
def test_every_sample_type(masks, dtype, byteorder):
    values = VALUES.astype(dtype) - (0 if dtype[0] == "u" else 60)
    content = tiff(values, byteorder=byteorder, tile=(32, 32))
    masks.expect(content, values >= 20, "--threshold", 20)
    assert masks.labels(content) == [value for value in np.unique(values) if value]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("compression", [None, "lzw", "zlib", "packbits", "zstd", "lzma"])
def test_strips_tiles_and_compressions(masks, layout, compression):
    predictor = compression in ("lzw", "zlib")
    content = tiff(VALUES, compression=compression, predictor=predictor, **layout)
    masks.expect(content, VALUES >= 50, "--threshold", 50)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_bit_pixels(masks, layout):
    masks.expect(tiff(FREE, photometric="minisblack", **layout), FREE)


@pytest.mark.parametrize("bits", [2, 4, 12])
def test_packed_samples(masks, bits):
    values = noise(2**bits, dtype=np.uint8 if bits < 8 else np.uint16)
    masks.expect(
        tiff(values, bitspersample=bits), values >= 2**bits / 2, "--threshold", 2**bits / 2
    )


@pytest.mark.parametrize("compression", ["group3", "group4", "tiff_ccitt"])
def test_fax_compressions(masks, compression):
    masks.expect(pillow(FREE, "TIFF", compression=compression), FREE)


@pytest.mark.parametrize("channels", [(), (3,)])
def test_jpeg_compression_is_cut_at_half(masks, channels):
    free = np.kron(noise(2, (9, 11)), np.ones((13, 13))) > 0
    pixels = np.squeeze(np.dstack([free * np.uint8(255)] * math.prod(channels)))
    masks.expect(tiff(pixels, compression="jpeg", tile=(64, 64)), free, warning="from 128 up")


def test_one_giant_strip_is_read_row_by_row(masks):
    values = np.zeros((1500, 1500))
    values[1400:1410, 700:710] = 1
    content = tiff(values, compression="zstd", rowsperstrip=1500)
    assert masks.answer(content)["circles"] == [
        {"x": 705, "y": 1405, "radius": 5, "radius_squared": 25}
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_colours_in_planes(masks, layout):
    planes = np.stack([FREE * 1, FREE * 2, FREE * 3, VALUES % 2]).astype(np.uint16)
    content = tiff(
        planes, photometric="rgb", planarconfig="separate", extrasamples=["unassalpha"], **layout
    )
    masks.expect(content, FREE & (VALUES % 2 == 1))
    assert masks.labels(content) == [0x0001_0002_0003]


def test_stored_values_count_where_zero_is_white(masks):
    masks.expect(tiff(FREE, photometric="miniswhite"), FREE, warning="zero is white")


def test_a_turned_picture_is_pointed_out(masks):
    masks.expect(pillow(FREE, "TIFF", tiffinfo={274: 3}), FREE, warning="as they are stored")


@pytest.mark.parametrize("planarconfig", [None, "separate", "contig"])
def test_pages_and_bands_are_a_stack(masks, planarconfig):
    stack = noise(2, (5, *SHAPE))
    stored = np.moveaxis(stack, 0, 2) if planarconfig == "contig" else stack
    content = tiff(stored, photometric="minisblack", planarconfig=planarconfig)
    masks.run(content).refused("5 x 131 x 139", "--page")
    masks.run(content, "--page", 5).refused("--page 5", "5 pages")
    for page in (0, 3):
        masks.expect(content, stack[page] > 0, "--page", page)


@pytest.mark.parametrize("imagej", [False, True])
def test_a_stack_behind_one_directory_is_not_taken_for_a_picture(masks, imagej):
    stack = noise(2, (5, *SHAPE))
    content = tiff(stack, truncate=True, imagej=imagej)
    masks.run(content).refused("5 x 131 x 139", "--page")
    for page in (0, 4):
        masks.expect(content, stack[page] > 0, "--page", page)


def test_overviews_are_no_pages_and_a_mask_marks_no_data(masks):
    valid = VALUES > 30
    stream = io.BytesIO()
    with tifffile.TiffWriter(stream) as writer:
        writer.write(FREE.astype(np.uint8), tile=(32, 32))
        writer.write(valid, subfiletype=4, photometric="mask")
        writer.write(VALUES[::2, ::2], subfiletype=1)
    masks.expect(stream.getvalue(), FREE & valid)
    masks.expect(stream.getvalue(), ~FREE & valid, "--invert")


@pytest.mark.parametrize(
    ("dtype", "text"),
    [
        ("u1", "255"),
        ("i2", "-9999"),
        ("f4", "-3.4028234663852886e+38"),
        ("f4", "0.1"),
        ("f8", "nan"),
    ],
)
def test_no_data_is_always_blocked(masks, dtype, text):
    known = VALUES > 30
    content = tiff(np.where(known, FREE, float(text)).astype(dtype), extratags=no_data_tag(text))
    masks.expect(content, FREE & known)
    masks.expect(content, ~FREE & known, "--invert")
    assert masks.labels(content) == [1]


def test_tiles_that_are_left_out_are_no_data(masks):
    tiles = iter([np.zeros((16, 16), np.uint8), None])
    content = tiff(tiles, shape=(16, 32), dtype="u1", tile=(16, 16), extratags=no_data_tag("255"))
    masks.expect(content, np.tile(np.arange(32) < 16, (16, 1)), "--invert")


def summary(answer):
    (circle,) = answer["circles"]
    return [circle[key] for key in ("x", "y", "radius", "map_x", "map_y")]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (geotiff(UTM, (10, 10)), [], [2, 2, 20, 1020, 4980]),
        (geotiff(UTM, (10, 10)), ["--model", "pixel"], [1, 1, 20, 1015, 4985]),
        (geotiff(UTM, (10, 30)), [], [3, 1, 30, 1030, 4970]),
        (geotiff(UTM, (10, 10), (1, 3, 0, 1000, 5000, 0)), [], [2, 2, 20, 1010, 5010]),
        (geotiff(UTM | {1025: 2}, (10, 10)), [], [2, 2, 20, 1015, 4985]),
        (geotiff(UTM | {1025: 2}, (10, 10)), ["--model", "pixel"], [1, 1, 20, 1010, 4990]),
        (geotiff(UTM, matrix=[(3, 4, 100), (4, -3, 200)]), [], [2, 2, 10, 114, 202]),
        (geotiff({1024: 1, 3072: 32633}, (10, 10)), [], [2, 2, 20, 1020, 4980]),
    ],
    ids=["scale", "pixel", "oblong", "tie", "point", "point-pixel", "matrix", "implied-unit"],
)
def test_geotiff_places_and_lengths(masks, content, options, expected):
    answer = masks.answer(content, *options)
    assert summary(answer) == expected
    assert (answer["unit"], answer["crs"]) == ("m", "EPSG:32633")


def test_other_units(masks):
    assert (
        masks.answer(geotiff({1024: 1, 3072: 2263, 3076: 9003}, (1, 1)))["unit"] == "US survey ft"
    )
    answer = masks.answer(geotiff({1024: 1, 2048: 4326, 3072: 32767}, (1, 1)))
    assert (answer["unit"], answer["crs"]) == ("map unit", None)


def test_degrees_are_not_lengths(masks):
    content = geotiff({1024: 2, 2048: 4326}, (0.25, 0.5), (0, 0, 0, 10, 50, 0))
    result = masks.run(content, "--format", "json")
    assert "degrees" in result.err
    assert summary(result.json) == [2, 2, 2, 10.5, 49]
    assert (result.json["unit"], result.json["crs"]) == ("cell", "EPSG:4326")
    chosen = masks.run(content, "--format", "json", "--pixel-size", 7)
    assert (summary(chosen.json), chosen.json["unit"], chosen.err) == (
        [2, 2, 14, 10.5, 49],
        None,
        "",
    )


def test_a_negative_scale_is_followed_and_pointed_out(masks):
    result = masks.run(geotiff(UTM, (10, -10)), "--format", "json")
    assert "negative" in result.err
    assert summary(result.json) == [2, 2, 20, 1020, 5020]


def test_skewed_cells_and_lone_tie_points_are_pointed_out(masks):
    skewed = masks.run(geotiff(UTM, matrix=[(10, 5, 0), (0, -10, 0)]), "--format", "json")
    assert "skewed" in skewed.err
    assert summary(skewed.json) == [2, 2, 2, 30, -20]
    unplaced = masks.run(geotiff(UTM), "--format", "json")
    assert "plain picture" in unplaced.err
    assert list(unplaced.json) == ["circles"]


@pytest.mark.parametrize("keys", [UTM, UTM | {1025: 2}])
@pytest.mark.parametrize("placing", [{"scale": (10, 10)}, {"matrix": [(3, 4, 100), (4, -3, 200)]}])
@pytest.mark.parametrize("model", ["corner", "pixel"])
def test_a_distance_map_keeps_its_place_on_the_map(masks, keys, placing, model):
    pixels = np.ones((4, 4) if model == "corner" else (5, 5), np.uint8)
    content = geotiff(keys, pixels=pixels, **placing)
    first = masks.answer(content, "--model", model, "--distance-map", "radii.tif")
    radius = first["circles"][0]["radius"]
    assert tifffile.imread(masks.folder / "radii.tif").max() == radius
    peak = masks.answer("radii.tif", "--model", "pixel", "--threshold", radius)
    assert (summary(peak)[3:], peak["crs"]) == (summary(first)[3:], "EPSG:32633")


@pytest.mark.parametrize("subfiletype", [0, 1])
def test_the_full_picture_below_a_thumbnail(masks, subfiletype):
    stream = io.BytesIO()
    with tifffile.TiffWriter(stream) as writer:
        writer.write(VALUES[:8, :8], subfiletype=subfiletype, subifds=1)
        writer.write(FREE.astype(np.uint8))
    masks.expect(stream.getvalue(), FREE)


def test_the_full_picture_after_a_thumbnail(masks):
    stream = io.BytesIO()
    with tifffile.TiffWriter(stream) as writer:
        writer.write(VALUES[:8, :8], subfiletype=1)
        writer.write(FREE.astype(np.uint8))
    masks.expect(stream.getvalue(), FREE)


IMAGEJ = {"imagej": True, "resolution": (1 / 0.65, 1 / 1.3), "metadata": {"unit": "micron"}}
OME_SIZE = {"PhysicalSizeX": 0.65, "PhysicalSizeY": 1300, "PhysicalSizeYUnit": "nm"}


@pytest.mark.parametrize("options", [IMAGEJ, {"ome": True, "metadata": OME_SIZE}], ids=list)
def test_a_stated_pixel_size_counts_on_request(masks, options):
    content = tiff(np.ones((9, 6), np.uint8), **options)
    plain = masks.run(content, "--format", "json")
    assert "0.65 x 1.3 um" in plain.err and "--pixel-size file" in plain.err
    assert (plain.json["circles"][0]["radius"], list(plain.json)) == (3, ["circles"])
    asked = masks.run(
        content, "--pixel-size", "file", "--format", "json", "--distance-map", "d.tif"
    )
    assert (asked.json["circles"][0]["radius"], asked.json["unit"]) == (pytest.approx(1.95), "um")
    assert "0.65 x 1.3 um" in masks.run("d.tif").err


def test_a_file_that_states_no_pixel_size(masks):
    masks.run(tiff(FREE, resolution=(72, 72)), "--pixel-size", "file").refused("states no")


@pytest.mark.parametrize("flavour", ["imagej", "ome"])
def test_a_channel_and_a_page_of_a_hyperstack(masks, flavour):
    stack = noise(2, (2, 3, 2, 9, 11))
    content = tiff(stack, metadata={"axes": "TZCYX"}, **{flavour: True})
    masks.run(content, "--channel", 1).refused("6 x 9 x 11", "--page")
    masks.expect(content, stack[1, 1, 1] > 0, "--channel", 1, "--page", 4)
    masks.expect(content, stack[0, 2, 0] > 0, "--page", 4)
