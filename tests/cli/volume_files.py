"""Writes volume files, and runs `gridsolve sphere` on them."""

import gzip

import nibabel
import numpy as np

SHAPE = (7, 9, 70)
LPS = "left-posterior-superior"


def cells(values, shape=SHAPE, dtype=np.uint8, seed=0):
    return np.random.default_rng(seed).integers(0, values, shape).astype(dtype)


def nifti_image(volume, affine=None, version=1, byteorder="<", unit="mm"):
    """`volume` has x last, and nibabel wants it first."""
    kind = nibabel.Nifti1Image if version == 1 else nibabel.Nifti2Image
    header = kind.header_class(endianness=byteorder)
    image = kind(volume.T, np.eye(4) if affine is None else affine, header, dtype=volume.dtype)
    image.header.set_xyzt_units(unit)
    return image


def nifti(volume, *arguments, **options):
    return nifti_image(volume, *arguments, **options).to_bytes()


def nrrd_header(volume, **changes):
    """Underscores in a field's name stand for spaces, and None leaves it out."""
    names = {"float32": "float", "float64": "double"}
    fields = {
        "type": names.get(volume.dtype.name, volume.dtype.name),
        "dimension": volume.ndim,
        "sizes": " ".join(map(str, volume.shape[::-1])),
        "endian": "big" if volume.dtype.byteorder == ">" else "little",
        "encoding": "raw",
    } | changes
    lines = [f"{k.replace('_', ' ')}: {v}\n" for k, v in fields.items() if v is not None]
    return ("NRRD0004\n# a comment: here\nauthor:=type: none\n" + "".join(lines)).encode()


def nrrd(volume, **changes):
    stored = {
        "gzip": gzip.compress(volume.tobytes()),
        "ascii": " \n".join(map(str, volume.ravel())).encode(),
    }.get(changes.get("encoding"), volume.tobytes())
    return nrrd_header(volume, **changes) + b"\n" + stored


def turned(sides, origin=(10, -20, 30), seed=0):
    """The matrix of cells with these sides, at a random angle."""
    turn, _ = np.linalg.qr(np.random.default_rng(seed).normal(size=(3, 3)))
    return nibabel.affines.from_matvec(turn * sides, origin)
