"""No-data and units as GDAL has them. Where GDAL is installed, it writes files and judges them."""

import json
import shutil
import subprocess

import numpy as np
import pytest
import tifffile
from mask_files import SHAPE, geotiff, no_data_tag, noise, tiff

FREE = noise(2).astype(bool)
KNOWN = noise(100, seed=1) > 30
FLOAT_MAX = float(np.finfo(np.float32).max)
# The type, the tag's text, a value that matches it and a value near it that does not.
MARKS = [
    ("f4", "-3.40282e+38", -FLOAT_MAX, -1e30),
    ("f4", "-3.4028234663853e+38", -FLOAT_MAX, -1e30),
    ("f4", "-9999,5", -9999.5, -9999),
    ("f8", "0.1", float(np.float32(0.1)), 0.100001),
    ("f4", "-1.#INF", -np.inf, -1),
    ("i2", "+9999", 9999, 9998),
    ("i8", "9223372036854775807", 2**63 - 1, 2**63 - 2),
    ("u8", "9007199254740993", 2**53 + 1, 2**53),
]


def marked(dtype, text, match, miss):
    values = np.full(SHAPE, miss, dtype)
    values[~KNOWN] = match
    return tiff(values, extratags=no_data_tag(text))


@pytest.mark.parametrize("mark", MARKS, ids=str)
def test_what_matches_no_data(masks, mark):
    masks.expect(marked(*mark), KNOWN, "--quiet")


def test_no_data_that_the_type_cannot_hold(masks):
    masks.expect(tiff(FREE * np.uint8(241), extratags=no_data_tag("-9999")), FREE)


@pytest.mark.parametrize("planarconfig", ["contig", "separate"])
def test_an_alpha_band_beside_grey_bands(masks, planarconfig):
    bands = np.stack([FREE, ~FREE, KNOWN], 2 if planarconfig == "contig" else 0).astype(np.uint8)
    options = {"photometric": "minisblack", "extrasamples": ["unspecified", "unassalpha"]}
    content = tiff(bands, planarconfig=planarconfig, **options)
    masks.expect(content, ~FREE & KNOWN, "--page", 1)
    masks.expect(content, ~FREE & KNOWN, "--channel", 0, "--invert")


@pytest.mark.parametrize("photometric", ["rgb", "minisblack"])
def test_a_no_data_value_for_each_band(masks, photometric):
    bands = noise(2, (*SHAPE, 3)) + np.uint8([1, 3, 5])
    item = '<GDALMetadata><Item name="NODATA_VALUES">1 4 5</Item></GDALMetadata>'
    tags = [(42112, "s", 0, item)]
    content = tiff(bands, photometric=photometric, planarconfig="contig", extratags=tags)
    masks.expect(content, (bands != [1, 4, 5]).any(axis=2), "--channel", 0, "--threshold", 0)


def test_no_data_of_zero_leaves_nothing_to_invert(masks):
    content = tiff(FREE.astype(np.uint8), extratags=no_data_tag("0"))
    masks.expect(content, FREE)
    masks.expect(content, np.zeros_like(FREE), "--invert", warning="marks 0 as no-data")


def test_an_unknown_unit_is_pointed_out(masks):
    known = masks.run(geotiff({1024: 1, 3072: 27700}, (2, 2)), "--format", "json")
    assert (known.json["unit"], known.err) == ("m", "")
    unknown = masks.run(geotiff({1024: 1, 3072: 2263}, (2, 2)), "--format", "json")
    assert (unknown.json["unit"], "unit is unknown" in unknown.err) == ("map unit", True)


def test_degrees_under_an_undefined_model(masks):
    result = masks.run(geotiff({1024: 32767, 2048: 4326}, (0.01, 0.01)), "--format", "json")
    assert (result.json["circles"][0]["radius"], "degrees" in result.err) == (2, True)


@pytest.fixture
def gdal(tmp_path):
    if not shutil.which("gdal_translate"):
        pytest.skip("GDAL's programs are not installed")

    def call(command):
        return subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True).stdout

    return call


def expect_as_gdal(masks, gdal, name):
    gdal(f"gdal_translate -b 1 -ot Float64 -co PHOTOMETRIC=MINISBLACK {name} values.tif")
    gdal(f"gdal_translate -b mask,1 -a_nodata none {name} valid.tif")
    values, valid = (tifffile.imread(masks.folder / f) for f in ("values.tif", "valid.tif"))
    for options, free in (([], values != 0), (["--invert"], values == 0)):
        masks.expect(name, free & (valid > 0), "--page", 0, "--quiet", *options)


@pytest.mark.parametrize("mark", MARKS, ids=str)
def test_gdal_matches_the_same_no_data(masks, gdal, mark):
    (masks.folder / "in.tif").write_bytes(marked(*mark))
    expect_as_gdal(masks, gdal, "in.tif")


@pytest.mark.parametrize(
    "options",
    [
        "-b 1 -co NBITS=1",
        "-b 1 -co NBITS=1 -co COMPRESS=CCITTFAX4",
        "-b 2 -co NBITS=4 -co SPARSE_OK=YES -co BLOCKYSIZE=4 -a_nodata 15",
        "-b 2 -ot Float32 -co SPARSE_OK=YES -co BLOCKYSIZE=4 -a_nodata 15",
        "-b 2 -ot Int16 -a_nodata 2 -of COG",
        "-b 2 -mask 1 --config GDAL_TIFF_INTERNAL_MASK YES",
        "-b 2 -b 2 -b 2 -b 1 -ot UInt16 -co PHOTOMETRIC=MINISBLACK -colorinterp_4 alpha",
    ],
)
def test_files_that_gdal_wrote(masks, gdal, options):
    classes = noise(3, seed=2)
    classes[:40] = 15
    bands = np.stack([FREE.astype(np.uint8), classes])
    (masks.folder / "in.tif").write_bytes(tiff(bands, planarconfig="separate", metadata=None))
    gdal(f"gdal_translate {options} in.tif out.tif")
    expect_as_gdal(masks, gdal, "out.tif")


@pytest.mark.parametrize(
    "flavour", ["GEOTIFF_VERSION=1.0", "GEOTIFF_VERSION=1.1", "GEOTIFF_KEYS_FLAVOR=ESRI_PE"]
)
@pytest.mark.parametrize(
    ("crs", "unit"),
    [("2154", "m"), ("27700+5701", "m"), ("3857", "m"), ("2263", "US survey ft"), ("4326", "cell")],
)
def test_places_and_units_that_gdal_wrote(masks, gdal, flavour, crs, unit):
    (masks.folder / "in.tif").write_bytes(tiff(np.ones((4, 6), np.uint8)))
    gdal(f"gdal_translate -a_srs EPSG:{crs} -a_ullr 10 50 13 48 -co {flavour} in.tif out.tif")
    result = masks.run("out.tif", "--format", "json")
    assert result.json["unit"] == unit or "unit is unknown" in result.err
    (circle,) = result.json["circles"]
    left, width, _, top, _, height = json.loads(gdal("gdalinfo -json out.tif"))["geoTransform"]
    assert [circle["map_x"], circle["map_y"]] == [left + 2 * width, top + 2 * height]
    assert circle["radius"] == (2 if unit == "cell" else 1)
