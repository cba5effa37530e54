"""Files that are cut off, corrupt, of another kind, or far smaller than they declare."""

import gzip
import io
import struct
import zipfile
import zlib

import numpy as np
import pytest
import tifffile
from mask_files import bmp, moving_ai, noise, npy, pillow, png, tiff, written
from PIL import Image

GREY = noise(256, (40, 50))
WHOLE = {
    "png": pillow(GREY, "PNG"),
    "tiff": tiff(GREY),
    "tiff-tiles": tiff(GREY, tile=(16, 16), compression="zlib"),
    "tiff-directory-last": pillow(GREY, "TIFF", compression="tiff_lzw"),
    "netpbm": pillow(GREY, "PPM"),
    "jpeg": pillow(GREY, "JPEG"),
    "jpeg-progressive": pillow(GREY, "JPEG", progressive=True),
    "bmp": pillow(GREY, "BMP"),
    "gif": pillow(GREY, "GIF"),
    "npy": npy(GREY),
    "npz": written(np.savez_compressed, GREY),
}


@pytest.mark.parametrize("kind", WHOLE)
def test_a_cut_off_file_says_so(masks, run, kind):
    content = WHOLE[kind]
    for length in (20, len(content) // 3, len(content) - 30):
        masks.run(content[:length]).refused("input: ", "cut off")
    run("circle", stdin=content[:-30]).refused("standard input: ", "cut off")


@pytest.mark.parametrize("kind", ["png", "tiff-tiles", "tiff-directory-last", "gif", "npz"])
def test_damaged_pixels_are_noticed(masks, kind):
    content = WHOLE[kind]
    middle = len(content) * 2 // 3
    masks.run(content[:middle] + b"\xff" * 40 + content[middle + 40 :]).refused(
        "input: ", "corrupt"
    )


@pytest.mark.parametrize("kind", WHOLE)
def test_any_damage_gets_an_answer_or_one_line(run, tmp_path, kind):
    random = np.random.default_rng(1)
    names = [f"damaged{index}" for index in range(100)]
    for name in names:
        content = np.frombuffer(WHOLE[kind], np.uint8).copy()
        # Headers and directories lie at the two ends.
        content[random.integers(-150, 200, 2)] = random.integers(0, 256, 2)
        (tmp_path / name).write_bytes(content.tobytes())
    result = run("circle", *names, "--format", "json", "--quiet")
    assert [answer["file"] for answer in result.objects] == names
    assert len(result.err.splitlines()) == sum("error" in answer for answer in result.objects)


@pytest.mark.parametrize("name", ["png", "tiff", "netpbm", "jpeg", "bmp", "gif", "npy", "npz"])
def test_from_overrides_the_content(masks, name):
    assert masks.answer(WHOLE[name], "--from", name.upper()) == masks.answer(WHOLE[name])
    masks.run(b"1 0 1 0 1 0 1 0 1 0 1 0 1 0 1\n", "--from", name).refused("leave out --from")
    masks.run(b"", "--from", name).refused("empty")


def archive(*names, content=b"", **options):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", **options) as writer:
        for name in names:
            writer.writestr(name, content)
    return stream.getvalue()


CMYK = Image.fromarray(GREY).convert("CMYK")
UNSUPPORTED = {
    "webp": (b"RIFF\x24\0\0\0WEBPVP8 ", "WebP", "convert it to PNG"),
    "hdf5": (b"\x89HDF\r\n\x1a\n", "HDF5", "numpy.save"),
    "gzip": (gzip.compress(b"1 1\n1\n"), "gzip", "zcat"),
    "gzipped-hdf5": (gzip.compress(b"\x89HDF\r\n\x1a\n"), "HDF5", "gzip", "numpy.save"),
    "wav": (b"RIFF\x24\0\0\0WAVEfmt ", "WAV", "numpy.save"),
    "geojson": (b'{"type": "FeatureCollection", "features": []}', "GeoJSON", "gdal_rasterize"),
    "zarr": (b'{"shape": [2, 2], "zarr_format": 3}', "Zarr", "numpy.save"),
    "zipped-zarr": (archive(".zarray", "0.0"), "Zarr", "numpy.save"),
    "replay": (b"RawVF_Version: Rev5\nWidth: 8\n", "Minesweeper replay", "MBF"),
    "xlsx": (archive("xl/workbook.xml"), "Excel", "CSV"),
    "zip": (archive("mask.png"), "zip", "unpack"),
    "bzip2-npz": (archive("a.npy", compression=zipfile.ZIP_BZIP2), "compressed", "unpack"),
    "two-arrays": (written(np.savez, left=GREY, right=GREY), "2 arrays", "'left', 'right'"),
    "bytes": (bytes(range(256)), "known format", "png"),
    "cmyk-jpeg": (pillow(CMYK, "JPEG"), "CMYK", "convert"),
    "cmyk-tiff": (pillow(CMYK, "TIFF"), "CMYK", "save it as"),
    "complex-tiff": (tiff(GREY.astype(np.complex64)), "complex", "save it as"),
    "png-in-tiff": (tiff(GREY, compression="png"), "compression 34933", "save it as"),
    "volume-tiff": (tiff(noise(2, (5, 16, 16)), volumetric=True), "5 x 16 x 16", "each plane"),
    "jpeg-in-bmp": (bmp((1, 1), 0, b"", 4), "compression 4", "convert"),
    "complex": (npy(GREY.astype(complex)), "complex", "astype"),
    "objects": (npy(np.array([None])), "pickled", "astype"),
    "records": (npy(np.zeros(2, "i4,f4")), "records", "astype"),
    "four-axes": (npy(np.zeros((2, 3, 4, 5))), "2 x 3 x 4 x 5", "slice"),
    "no-cells": (npy(np.zeros((0, 3))), "0 x 3", "no cells"),
    "long-pgm": (b"P5 2 1 255\nabc", "more pixels", "width"),
    "bright-pgm": (b"P2 2 1 9\n1\n10\n", "input:3", "at most 9"),
}


@pytest.mark.parametrize("kind", UNSUPPORTED)
def test_what_is_not_read_is_named(masks, kind):
    content, *phrases = UNSUPPORTED[kind]
    masks.run(content).refused(*phrases)


def test_kinds_that_only_their_name_tells(run, tmp_path):
    (tmp_path / "game.avf").write_bytes(bytes(range(256)))
    run("circle", "game.avf").refused("Minesweeper replay")
    (tmp_path / "rock.zarr").mkdir()
    run("circle", "rock.zarr").refused("Zarr")


def giant_npy(side):
    header = {"descr": "|u1", "fortran_order": False, "shape": (side, side)}
    return written(np.lib.format.write_array_header_1_0, header) + bytes(100)


def giant_tiff(side, names=("ImageWidth", "ImageLength", "RowsPerStrip"), **options):
    stream = io.BytesIO(tiff(GREY, **options))
    with tifffile.TiffFile(stream) as file:
        for name in names:
            if tag := file.pages[0].tags.get(name):
                tag.overwrite(side, dtype="I")
    return stream.getvalue()


def without_strips(content):
    stream = io.BytesIO(content)
    with tifffile.TiffFile(stream) as file:
        for name in ("StripOffsets", "StripByteCounts"):
            file.pages[0].tags[name].overwrite(0)
    return stream.getvalue()


def patched(content, offset, replacement):
    return content[:offset] + replacement + content[offset + len(replacement) :]


def giant_jpeg(kind, marker):
    return patched(WHOLE[kind], WHOLE[kind].index(marker) + 5, struct.pack(">HH", 65000, 65000))


GIANTS = {
    "png": lambda side: png(GREY, 8, 0, declared=(side, side)),
    "png-row": lambda side: png(GREY, 16, 6, declared=(1, 10**9)),
    "tiff": giant_tiff,
    "tiff-zlib": lambda side: giant_tiff(side, compression="zlib"),
    "tiff-tiles": lambda side: giant_tiff(side, tile=(256, 256), compression="zstd"),
    "tiff-one-tile": lambda side: giant_tiff(side, ("TileWidth", "TileLength"), tile=(64, 64)),
    "tiff-empty-strip": lambda side: without_strips(giant_tiff(side)),
    "pbm": lambda side: b"P4 %d %d\n" % (side, side) + bytes(100),
    "plain-pgm": lambda side: b"P2 %d %d 255\n1 2 3" % (side, side),
    "jpeg": lambda side: giant_jpeg("jpeg", b"\xff\xc0"),
    "jpeg-progressive": lambda side: giant_jpeg("jpeg-progressive", b"\xff\xc2"),
    "bmp": lambda side: bmp((side, side), 24, bytes(100)),
    "bmp-runs": lambda side: bmp((side, side), 8, b"\0\1", 1, greys=(0, 255)),
    "gif": lambda side: patched(WHOLE["gif"], 6, b"\xff" * 4),
    "npy": giant_npy,
    "npz": lambda side: archive("a.npy", content=giant_npy(side), compression=zipfile.ZIP_DEFLATED),
    "moving-ai": lambda side: moving_ai([".."], (side, side)),
}


@pytest.mark.parametrize("kind", GIANTS)
def test_a_small_file_that_declares_a_giant_is_refused_unallocated(run_capped, tmp_path, kind):
    for side in (100_000, 2_000_000_000):
        content = GIANTS[kind](side)
        (tmp_path / "giant").write_bytes(content)
        for result in (
            run_capped("circle", "giant"),
            run_capped("circle", "--labels", stdin=content),
        ):
            result.refused()
            assert any(phrase in result.err for phrase in ("corrupt", "cut off", "the limit"))


@pytest.mark.parametrize("kind", ["png", "tiff"])
def test_a_mask_needs_bits_and_not_bytes(run_capped, memory_cap, tmp_path, kind):
    rows, columns = 16_384, 16_384
    assert rows * columns >= memory_cap
    if kind == "png":
        content = pillow(Image.new("1", (columns, rows), 1), "PNG", compress_level=1)
    else:
        tile = zlib.compress(b"\1" * 1024**2)
        options = {"shape": (rows, columns), "dtype": "u1", "tile": (1024, 1024)}
        content = tiff(iter([tile] * 256), compression="zlib", **options)
    (tmp_path / "large").write_bytes(content)
    (circle,) = run_capped("circle", "large", "--threads", 1, "--format", "json").json["circles"]
    assert circle["radius"] == rows / 2
    run_capped("circle", "large", "--labels").refused("not enough memory")
