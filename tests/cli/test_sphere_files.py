"""The files that `gridsolve sphere` reads."""

import csv
import gzip
import io
import struct

import nibabel
import numpy as np
import pytest
import tifffile
from mask_files import npy, pillow, tiff, written
from volume_files import LPS, SHAPE, cells, nifti, nifti_image, nrrd, nrrd_header, turned

FREE = cells(2).astype(bool)
VALUES = cells(100)
SOLID = np.ones((5, 7, 9), np.uint8)
DTYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f4", "f8"]
WHOLE = {
    "nifti": nifti(VALUES),
    "nifti-2": nifti(VALUES, version=2),
    "nifti-gzip": gzip.compress(nifti(VALUES)),
    "nifti-gzip-in-parts": gzip.compress(nifti(VALUES)[:999]) + gzip.compress(nifti(VALUES)[999:]),
    "nrrd": nrrd(VALUES),
    "nrrd-gzip": nrrd(VALUES, encoding="gzip"),
    "nrrd-text": nrrd(VALUES, encoding="ascii"),
    "nrrd-windows": nrrd_header(VALUES).replace(b"\n", b"\r\n") + b"\r\n" + VALUES.tobytes(),
    "npy": npy(VALUES),
    "npy-fortran": npy(np.asfortranarray(VALUES)),
    "npz": written(np.savez_compressed, VALUES),
    "tiff": tiff(VALUES, metadata=None),
    "tiff-tiles": tiff(VALUES, tile=(16, 16), compression="zlib"),
    "tiff-bands": tiff(VALUES, planarconfig="separate"),
    "tiff-one-directory": tiff(VALUES, imagej=True, truncate=True, metadata={"axes": "ZYX"}),
}


@pytest.mark.parametrize("kind", WHOLE)
def test_every_format_gives_the_same_cells(volumes, run, kind):
    volumes.expect(WHOLE[kind], VALUES >= 50, "--threshold", 50)
    piped = run("sphere", "--labels", "--model", "pixel", "--format", "json", stdin=WHOLE[kind])
    firsts = [np.argwhere(label == VALUES)[0].tolist() for label in range(1, 100)]
    assert [[s["z"], s["y"], s["x"]] for s in piped.json["spheres"]] == firsts


@pytest.mark.parametrize("kind", WHOLE)
def test_circle_points_to_sphere_or_takes_a_page(masks, kind):
    masks.run(WHOLE[kind]).refused("7 x 9 x 70", "gridsolve sphere", "--page")
    masks.expect(WHOLE[kind], VALUES[5] >= 50, "--threshold", 50, "--page", 5)


@pytest.mark.parametrize("kind", WHOLE)
def test_a_cut_off_volume_says_so(volumes, kind):
    volumes.run(WHOLE[kind][: len(WHOLE[kind]) * 2 // 3]).refused("cut off")


@pytest.mark.parametrize("kind", ["nifti-gzip", "nrrd-gzip"])
def test_a_wrong_checksum_is_noticed(volumes, kind):
    volumes.run(WHOLE[kind][:-8] + b"1234" + WHOLE[kind][-4:]).refused("corrupt")


@pytest.mark.parametrize("kind", ["nifti", "nifti-2", "nrrd", "tiff-one-directory"])
def test_any_damage_gets_an_answer_or_one_line(run, tmp_path, kind):
    random = np.random.default_rng(2)
    names = [f"damaged{index}" for index in range(150)]
    for name in names:
        content = np.frombuffer(WHOLE[kind], np.uint8).copy()
        content[random.integers(0, len(content) - VALUES.size, 3)] = random.integers(0, 256, 3)
        (tmp_path / name).write_bytes(content.tobytes())
    result = run("sphere", *names, "--format", "json", "--quiet")
    assert [answer["file"] for answer in result.objects] == names


def giant_nifti(side):
    return WHOLE["nifti"][:42] + struct.pack("<3h", side, side, side) + WHOLE["nifti"][48:]


GIANTS = {
    "nifti": giant_nifti,
    "nifti-gzip": lambda side: gzip.compress(giant_nifti(side)),
    "nrrd": lambda side: nrrd(VALUES, sizes=f"{side} {side} {side}", encoding="gzip"),
    "npy": lambda side: npy(VALUES).replace(
        b"(7, 9, 70), }         ", b"(%5d,%5d,%5d),} " % ((side,) * 3)
    ),
    "imagej": lambda side: tiff(
        VALUES[0], description=f"ImageJ=1\nimages={side**2}\n", metadata=None
    ),
}


@pytest.mark.parametrize("kind", GIANTS)
@pytest.mark.parametrize("side", [3000, 32000])
def test_a_small_file_that_declares_a_giant(run_capped, kind, side):
    for options in ([], ["--labels"]):
        result = run_capped("sphere", *options, stdin=GIANTS[kind](side))
        result.refused()
        assert "too short" in result.err or "the limit" in result.err


@pytest.mark.parametrize("byteorder", "<>")
@pytest.mark.parametrize("dtype", DTYPES)
def test_every_type_of_number(volumes, dtype, byteorder):
    values = (VALUES.astype(int) - (0 if dtype[0] == "u" else 60)).astype(byteorder + dtype)
    for content in (nifti(values, byteorder=byteorder), nrrd(values)):
        volumes.expect(content, values >= 20, "--threshold", 20)


def test_nifti_scaling(volumes):
    content = WHOLE["nifti"][:112] + struct.pack("<2f", -0.5, 10) + WHOLE["nifti"][120:]
    scaled = nibabel.Nifti1Image.from_bytes(content).get_fdata().T
    volumes.expect(content, scaled >= -7, "--threshold", -7)


def expect_place(answer, affine, model="pixel"):
    (sphere,) = answer["spheres"]
    centre = np.array([sphere[axis] for axis in "xyz"]) - (0.5 if model == "corner" else 0)
    place = [sphere[f"map_{axis}"] for axis in "xyz"]
    np.testing.assert_allclose(place, nibabel.affines.apply_affine(affine, centre), atol=1e-4)


@pytest.mark.parametrize("model", ["pixel", "corner"])
@pytest.mark.parametrize("form", ["sform", "qform"])
@pytest.mark.parametrize(("version", "sides"), [(1, (0.5, 0.75, 2)), (2, (0.5, 0.75, -2))])
def test_nifti_places(volumes, model, form, version, sides):
    affine = turned(sides)
    image = nifti_image(SOLID, affine, version, unit="micron")
    image.set_qform(affine if form == "qform" else turned(sides, seed=1), 1)
    image.set_sform(affine, 2 if form == "sform" else 0)
    answer = volumes.answer(image.to_bytes(), "--model", model)
    expect_place(answer, affine, model)
    assert answer["spheres"][0]["radius"] == pytest.approx(2.5 if model == "pixel" else 2)
    assert (list(answer), answer["unit"]) == (["spheres", "unit"], "um")


def test_a_nifti_whose_two_spacings_differ(volumes):
    image = nifti_image(SOLID, np.diag([2, 2, 2, 1]))
    image.header.set_zooms((1, 1, 3))
    result = volumes.run(image.to_bytes(), "--format", "json")
    assert (result.json["spheres"][0]["radius"], "--pixel-size 1x1x3" in result.err) == (4, True)


@pytest.mark.parametrize("suffix", ["", ".gz"])
def test_a_nifti_pair(volumes, suffix):
    nibabel.Nifti1Pair(FREE.T.astype(np.uint8), np.eye(4)).to_filename(
        volumes.folder / f"v.img{suffix}"
    )
    volumes.expect(f"v.hdr{suffix}", FREE)


def test_sheared_axes_are_refused_unless_the_size_is_given(volumes):
    affine = np.eye(4)
    affine[1, 2] = 0.3
    for content in (
        nifti(SOLID, affine),
        nrrd(SOLID, space_directions="(1,0,0) (0,1,0) (0,0.3,1)"),
    ):
        volumes.run(content).refused("sheared", "y and z", "--pixel-size")
        answer = volumes.answer(content, "--pixel-size", "2x2x3", "--model", "pixel")
        expect_place(answer, affine)
        assert (answer["spheres"][0]["radius"], answer["unit"]) == (8, None)


def test_nrrd_places_and_units(volumes):
    affine = turned((0.5, 0.75, 2))
    x, y, z, origin = (str(tuple(column)) for column in affine[:3].T.tolist())
    content = nrrd(SOLID, space=LPS, space_directions=f"{x} {y} {z}", space_origin=origin)
    answer = volumes.answer(content, "--model", "pixel")
    expect_place(answer, affine)
    assert (answer["spheres"][0]["radius"], answer["unit"]) == (pytest.approx(2.5), "mm")
    answer = volumes.answer(nrrd(SOLID, spacings="3 3 4", units='"nm" "nm" "nm"'))
    assert (answer["spheres"][0]["radius"], answer["unit"]) == (8, "nm")


@pytest.mark.parametrize(
    ("before", "skips"),
    [(b"", {}), (b"a\nb\n123", {"line_skip": 2, "byte_skip": 3}), (b"junk", {"byte_skip": -1})],
)
def test_nrrd_with_its_data_beside_it(volumes, before, skips):
    (volumes.folder / "scans").mkdir()
    (volumes.folder / "scans/cells.npy").write_bytes(before + FREE.tobytes())
    (volumes.folder / "scans/v.nhdr").write_bytes(
        nrrd_header(VALUES, data_file="cells.npy", **skips)
    )
    volumes.expect("scans/v.nhdr", FREE)
    volumes.run("scans/v.nhdr", "--distance-map", "scans/cells.npy").refused("is an input")


@pytest.mark.parametrize(
    ("changes", "phrase"),
    [
        ({"type": None}, "no 'type'"),
        ({"type": "block"}, "input:4: 'type'"),
        ({"sizes": "70 9"}, "a number for each dimension"),
        ({"sizes": "70 nine 7"}, "'nine' in place of a number"),
        ({"encoding": "bzip2"}, "save it as raw or gzip"),
        ({"spacings": "1 1 0"}, "no size along z"),
        ({"spacings": "1 1 1", "units": '"mm" "mm" "um"'}, "differ between the axes"),
        ({"data_file": "gone.raw"}, "its data file ./gone.raw: cannot open"),
        ({"data_file": "s%03d.raw 1 7 1"}, "several files"),
    ],
)
def test_bad_nrrd_headers(volumes, changes, phrase):
    volumes.run(nrrd(VALUES, **changes)).refused(phrase)


FIVE_AXES = cells(2, (2, 3, *SHAPE))  # Time, channel and space.


def hyperstack(order, **options):
    stored = FIVE_AXES.transpose(["TCZYX".index(letter) for letter in order])
    return tiff(stored, photometric="minisblack", metadata={"axes": order}, **options)


@pytest.mark.parametrize(
    "content",
    [
        hyperstack("TZCYX", imagej=True),
        hyperstack("TZCYX", imagej=True, truncate=True, byteorder=">"),
        hyperstack("CTZYX", ome=True),
        hyperstack("ZCTYX", ome=True),
        hyperstack("CZTYX"),
        nifti(FIVE_AXES.swapaxes(0, 1)),
        nrrd(np.moveaxis(FIVE_AXES, 1, -1), kinds="list domain domain domain time"),
        npy(np.moveaxis(FIVE_AXES, 1, -1)),
    ],
    ids=len,
)
def test_a_time_and_a_channel(volumes, content):
    volumes.run(content, "--channel", 2).refused("2 time frames", "--time")
    volumes.run(content, "--channel", 2, "--time", 2).refused("no --time 2")
    volumes.run(content, "--channel", 3, "--time", 1).refused("no --channel 3")
    assert volumes.run(content, "--time", 1).status == 2
    volumes.expect(content, FIVE_AXES[1, 2] > 0, "--channel", 2, "--time", 1)


def test_planes_that_a_tiff_calls_channels(volumes):
    volumes.expect(tiff(FREE.astype(np.uint8), imagej=True), FREE, warning="read as planes")


@pytest.mark.parametrize(
    "options",
    [
        {"imagej": True, "resolution": (2, 2), "metadata": {"spacing": 0.25, "unit": "um"}},
        {
            "ome": True,
            "metadata": {f"PhysicalSize{a}": 0.5 for a in "XY"} | {"PhysicalSizeZ": 0.25},
        },
    ],
    ids=list,
)
def test_a_stack_s_spacing_counts_on_request(volumes, options):
    content = tiff(SOLID, **options | {"metadata": options["metadata"] | {"axes": "ZYX"}})
    assert "0.5 x 0.5 x 0.25 um" in volumes.run(content).err
    answer = volumes.answer(content, "--pixel-size", "file")
    assert (answer["spheres"][0]["radius"], answer["unit"]) == (0.5, "um")


def test_pages_of_different_sizes(volumes):
    stream = io.BytesIO()
    with tifffile.TiffWriter(stream) as writer:
        for plane in (VALUES[0], VALUES[1], VALUES[2, 1:]):
            writer.write(plane)
    volumes.run(stream.getvalue()).refused("one size", "slice 2 is 8 x 70")


def test_what_is_no_volume(volumes):
    assert "only one plane" in volumes.run(pillow(FREE[0], "PNG")).err
    volumes.run(pillow(FREE[0], "PPM") * 2).refused("TIFF stack")
    volumes.run(pillow(FREE[0], "PNG"), "--time", 1).refused("no --time 1")


@pytest.fixture
def slices(tmp_path):
    folder = tmp_path / "slices"
    folder.mkdir()
    for number, plane in enumerate(FREE, 8):
        # Optimisers save each slice with as few bits as it needs.
        pixels = plane if number % 2 else plane * np.uint8(255)
        (folder / f"scan {number}.png").write_bytes(pillow(pixels, "PNG"))
    (folder / "scan.log").write_text("80 kV")
    (folder / "._scan 8.png").write_text("")
    return folder


def test_a_folder_of_slices_in_natural_order(volumes, masks, slices):
    volumes.expect("slices", FREE)
    assert volumes.labels("slices") == [255]
    volumes.run("slices/", "--distance-map", "{name}.npy")
    assert (volumes.folder / "slices.npy").exists()
    volumes.run("slices", "--plot", "slices/scan 9.png").refused("is an input")
    masks.run("slices").refused("gridsolve sphere")


def test_faults_among_slices(volumes, slices):
    (slices / "scan 11.png").unlink()
    assert "'scan 12.png' follows 'scan 10.png'" in volumes.run("slices").err
    (slices / "scan 11.png").write_bytes(pillow(FREE[0, :, 1:], "PNG"))
    volumes.run("slices").refused("scan 11.png", "one size", "9 x 69")
    (slices / "empty").mkdir()
    volumes.run("slices/empty").refused("no slices")


@pytest.mark.parametrize("name", ["totalseg_ct_labels.nii.gz", "lung2_label.nrrd"])
def test_real_scans(volumes, sample_data, name):
    answer = volumes.answer(sample_data / "volumes" / name, "--labels", "--model", "pixel")
    with (sample_data / "volumes" / f"{name.partition('.')[0]}.answers.csv").open() as file:
        expected = [{key: float(text) for key, text in row.items()} for row in csv.DictReader(file)]
    assert answer["unit"] == "mm"
    for sphere, row in zip(answer["spheres"], expected, strict=True):
        del row["tied_centres"]
        assert {key: sphere[key] for key in row} == pytest.approx(row)
