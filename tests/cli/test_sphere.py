"""The questions and outputs that `gridsolve sphere` and `circle` share, against SciPy."""

import csv
import io

import nibabel
import numpy as np
import pytest
import tifffile
from mask_files import npy, tiff
from scipy import ndimage
from volume_files import LPS, nifti, nrrd, turned

BLOBS = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(12, 14, 17)), 1.5) > 0.02
SIDES = (2, 0.75, 0.5)


def scipy_map(free, sampling=None):
    inner = (slice(1, -1),) * free.ndim
    return ndimage.distance_transform_edt(np.pad(free, 1), sampling)[inner]


@pytest.fixture(params=[2, 3], ids=["circle", "sphere"])
def case(request, masks, volumes):
    """The command, a mask, its sampling and options for it, and the key of the results."""
    axes = request.param
    size = "x".join(map(str, SIDES[::-1][:axes]))
    options = ["--model", "pixel", "--pixel-size", size]
    if axes == 2:
        return masks, BLOBS[5], SIDES[1:], options, "circles"
    return volumes, BLOBS, SIDES, options, "spheres"


def index_of(found):
    return tuple(found[axis] for axis in "zyx" if axis in found)


def test_the_three_forms_of_a_result(volumes):
    content = npy(np.ones((4, 6, 8), bool))
    assert volumes.answer(content) == {
        "spheres": [{"x": 2, "y": 2, "z": 2, "radius": 2, "radius_squared": 4}]
    }
    assert " ".join(volumes.run(content).out.split()) == "x y z radius radius_squared 2 2 2 2 4"
    assert (
        volumes.run(content, "--format", "csv").out == "x,y,z,radius,radius_squared\n2,2,2,2.0,4\n"
    )
    assert volumes.run(content, "--invert").out == "no sphere fits\n"
    assert volumes.run(content, "--border", "open").status == 1


def test_several_files_share_their_columns(run, tmp_path):
    (tmp_path / "a.npy").write_bytes(npy(BLOBS))
    (tmp_path / "b.nii.gz").write_bytes(nifti(BLOBS.astype(np.uint8)))
    result = run("sphere", "a.npy", "b.nii.gz", "--format", "csv", "--distance-map", "{name}-d.npy")
    a, b = csv.DictReader(io.StringIO(result.out))
    assert (a["map_z"], a["unit"], float(b["map_z"]) + 0.5, b["unit"]) == (
        "",
        "",
        float(a["z"]),
        "mm",
    )
    assert (tmp_path / "b-d.npy").exists()


@pytest.mark.parametrize("split", ["--labels", "--components"])
def test_regions_with_details(case, split):
    command, free, sampling, options, key = case
    labels, count = ndimage.label(free)
    content = npy(labels if split == "--labels" else free)
    found = command.answer(content, split, "--details", *options)[key]
    assert [region["label"] for region in found] == list(range(1, count + 1))
    for region in found:
        own = labels == region["label"]
        radii = scipy_map(own, sampling)
        assert index_of(region) == np.unravel_index(radii.argmax(), radii.shape)
        assert region["diameter"] == pytest.approx(2 * radii.max())
        assert region["cells"] == own.sum()
        assert region["touches_border"] == (own[(slice(1, -1),) * own.ndim].sum() < own.sum())


def test_peaks(case):
    command, free, sampling, options, key = case
    radii = scipy_map(free, sampling)
    tops = np.argwhere((radii > 0) & (radii >= ndimage.maximum_filter(radii, 3))).tolist()
    kept = []
    for top in sorted(map(tuple, tops), key=lambda at: -radii[at]):
        if all(np.linalg.norm(np.subtract(top, at) * sampling) >= radii[at] for at in kept):
            kept.append(top)
    assert len(kept) > 2
    for limits, wanted in (
        (["--peaks", 2], kept[:2]),
        (["--peaks", 999, "--min-radius", 1], [at for at in kept if radii[at] >= 1]),
    ):
        assert [index_of(p) for p in command.answer(npy(free), *limits, *options)[key]] == wanted


def test_a_signed_map(case):
    command, free, sampling, options, _ = case
    command.answer(npy(free), "--signed", "--distance-map", "d.npy", *options)
    expected = scipy_map(free, sampling) - ndimage.distance_transform_edt(~free, sampling)
    np.testing.assert_allclose(np.load(command.folder / "d.npy"), expected)


@pytest.mark.parametrize("split", [[], ["--labels"]])
def test_thickness(case, split):
    command, free, sampling, options, _ = case
    radii = scipy_map(free, sampling)[free]
    places = np.argwhere(free) * sampling
    squared_gaps = ((places[:, None] - places) ** 2).sum(axis=2)
    expected = 2 * np.where(squared_gaps < radii**2 - 1e-9, radii, 0).max(axis=1)
    answer = command.answer(npy(free), "--thickness-map", "t.npy", *options[2:], *split)
    np.testing.assert_allclose(np.load(command.folder / "t.npy")[free], expected)
    thickness = answer["thickness"]
    assert [thickness[name] for name in ("mean", "deviation", "max")] == pytest.approx(
        [expected.mean(), expected.std(), expected.max()]
    )
    np.testing.assert_allclose(
        thickness["histogram"], np.transpose(np.unique(expected, return_counts=True))
    )


@pytest.mark.parametrize("name", ["d.nii", "d.nii.gz"])
@pytest.mark.parametrize("model", ["pixel", "corner"])
@pytest.mark.parametrize("sides", [(0.5, 0.75, 2), (0.5, -0.75, 2)])
def test_a_nifti_map_lies_over_its_input(volumes, name, model, sides):
    affine = turned(sides)
    content = nifti(BLOBS.astype(np.uint8), affine)
    for path in (name, "d.npy"):
        volumes.answer(content, "--model", model, "--distance-map", path)
    image = nibabel.load(volumes.folder / name)
    np.testing.assert_allclose(image.get_fdata().T, np.load(volumes.folder / "d.npy"), rtol=1e-6)
    if model == "corner":
        affine = affine @ nibabel.affines.from_matvec(np.eye(3), [-0.5] * 3)
    for form in (image.get_sform(coded=True), image.get_qform(coded=True)):
        np.testing.assert_allclose(form[0], affine, atol=1e-4)
    assert image.header.get_xyzt_units()[0] == "mm"


def test_a_nifti_map_of_other_inputs(volumes):
    directions = "(0.5,0,0) (0,0.75,0) (0,0,2)"
    content = nrrd(
        BLOBS.astype(np.uint8), space=LPS, space_directions=directions, space_origin="(1,2,3)"
    )
    volumes.answer(content, "--thickness-map", "t.nii")
    flipped = nibabel.affines.from_matvec(np.diag([-0.5, -0.75, 2]), [-1, -2, 3])
    image = nibabel.load(volumes.folder / "t.nii")
    np.testing.assert_allclose([image.get_sform(), image.get_qform()], [flipped] * 2, atol=1e-6)
    volumes.answer(
        npy(np.ones((2, 1, 40000), bool)), "--pixel-size", "1x2x3", "--distance-map", "d.nii"
    )
    image = nibabel.load(volumes.folder / "d.nii")
    assert (image.shape, image.header.get_zooms()) == ((40001, 2, 3), (1, 2, 3))


def test_a_tiff_map_is_an_imagej_stack(volumes):
    metadata = {"axes": "ZYX", "spacing": 2, "unit": "um"}
    content = tiff(BLOBS.astype(np.uint8), imagej=True, resolution=(2, 4 / 3), metadata=metadata)
    volumes.answer(content, "--model", "pixel", "--pixel-size", "file", "--distance-map", "d.tif")
    with tifffile.TiffFile(volumes.folder / "d.tif") as file:
        np.testing.assert_allclose(file.asarray(), scipy_map(BLOBS, SIDES), rtol=1e-6)
        assert (file.series[0].axes, file.imagej_metadata["spacing"]) == ("ZYX", 2)
    assert "0.5 x 0.75 x 2 um" in volumes.run("d.tif", "--threshold", 1).err


def test_a_plot_names_the_input_and_its_unit(volumes):
    volumes.answer(nifti(ndimage.label(BLOBS)[0]), "--labels", "--plot", "s.svg")
    figure = (volumes.folder / "s.svg").read_text()
    assert all(text in figure for text in ("input", "x (mm)", "y (mm)", "z (mm)"))


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("--model exact", "corner, pixel"),
        ("--min-radius 2", "needs --peaks"),
        ("--peaks 2 --labels", "--value V"),
        ("--signed", "needs --distance-map"),
        ("--signed --labels --distance-map d.npy", "--value V"),
        ("--pixel-size 1x2", "WxHxD"),
        ("--background 0.5", "whole number"),
        ("--background 1 --threshold 2", "give one of them"),
        ("--thickness-map t.png", ".nii.gz"),
        ("--thickness-map d.npy --distance-map d.npy", "written twice"),
    ],
)
def test_options_with_no_meaning(volumes, options, phrase):
    volumes.run(npy(BLOBS), *options.split()).refused(phrase)


def test_options_with_no_meaning_for_circles(masks):
    masks.run(npy(BLOBS[0]), "--peaks", 2, "--top", 2).refused("give one of them")
    masks.run(npy(BLOBS[0]), "--peaks", 2, "--model", "exact").refused("no grid of centres")
    masks.run(npy(BLOBS[0]), "--distance-map", "d.nii").refused(".npy or .tif")


def test_a_real_rock(volumes, sample_data):
    path = sample_data / "volumes/leopard.npy"
    volumes.answer(path, "--border", "open", "--thickness-map", "t.npy")
    (expected,) = np.load(sample_data / "volumes/leopard.local_radius_squared.npz").values()
    np.testing.assert_allclose((np.load(volumes.folder / "t.npy") / 2) ** 2, expected)
