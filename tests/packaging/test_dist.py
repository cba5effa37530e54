"""The packages of `./dev dist` work where none of gridsolve's libraries is installed."""

import os
import re
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from processes import call

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "build/dist"
ENVIRONMENTS = Path(os.environ.get("GRIDSOLVE_ENVS", ROOT / "build/envs"))
# The libraries that manylinux promises.
SYSTEM = re.compile(r"ld-linux|lib(c|dl|gcc_s|m|pthread|rt|stdc\+\+|z)\.so")
JPEG_SENTENCE = "based in part on the work of the Independent JPEG Group"
SOLVE = "import gridsolve; print(gridsolve.best_route([[1, 5], [2, 1]]).total)"


def install(python, folder, *options):
    """Makes an environment that sees the packages of `python`, and installs into it."""
    call(python, "-m", "venv", "--without-pip", "--system-site-packages", folder)
    inside = folder / "bin/python"
    # The benchmarks leave a build of their own in the environment, which would satisfy pip.
    alone = ["--ignore-installed", "--no-deps", "--no-index"]
    call(inside, "-m", "pip", "install", *alone, *options, cwd=folder)
    return inside


def install_wheel(python, folder):
    return install(python, folder, "--only-binary=:all:", "--find-links", DIST, "gridsolve")


def libraries_loaded(*command, cwd):
    report = call("sh", "-c", 'LD_DEBUG=libs "$@" 2>&1', "sh", *command, cwd=cwd)
    return {Path(path).resolve() for path in re.findall(r"calling init: (/\S+)", report)}


@pytest.mark.parametrize("environment", ["wheel-3.10", "wheel-3.11", "wheel-3.12", "test"])
def test_a_wheel_serves_each_python(environment, tmp_path):
    python = install_wheel(ENVIRONMENTS / environment / "bin/python", tmp_path)
    assert call(python, "-I", "-c", SOLVE, cwd=tmp_path) == "7\n"
    command = tmp_path / "bin/gridsolve"
    assert call(command, "circle", ROOT / "examples/circle.txt") == "3 2 4\n"


def test_a_wheel_loads_only_its_own_libraries(tmp_path):
    python = install_wheel(sys.executable, tmp_path)
    draw = ["circle", ROOT / "examples/lake.png", "--distance-map", "a.tif", "--plot", "a.png"]
    loaded = libraries_loaded(tmp_path / "bin/gridsolve", *draw, cwd=tmp_path)
    assert {"libtiff", "libfreetype"} <= {path.name.split(".")[0] for path in loaded}
    before = libraries_loaded(python, "-I", "-c", "import hashlib, numpy", cwd=tmp_path)
    added = libraries_loaded(python, "-I", "-c", SOLVE, cwd=tmp_path) - before
    loaded |= {path for path in added if path.name.startswith("lib")}
    assert not {p for p in loaded if tmp_path not in p.parents and not SYSTEM.match(p.name)}


def test_a_wheel_passes_the_tests_of_the_command_and_the_package(tmp_path):
    python = install_wheel(sys.executable, tmp_path)
    call(python, "-m", "pytest", "-qn2", cwd=ROOT, GRIDSOLVE_BINARY=tmp_path / "bin/gridsolve")


@pytest.mark.parametrize("order", ["gridsolve, cv2, numba", "cv2, numba, gridsolve"])
def test_a_wheel_works_beside_other_copies_of_its_libraries(order, tmp_path):
    python = install_wheel(ENVIRONMENTS / "neighbours/bin/python", tmp_path)
    program = f"""
import {order}, numpy as np, PIL.Image
doubled = numba.njit(parallel=True)(lambda values: (2 * values).sum())
mask = np.ones((2000, 2000), np.uint8)
for name in ["a.png", "a.tif", "a.jpg"]:
    PIL.Image.fromarray(mask).save(name)
    print(doubled(cv2.imread(name, 0)), gridsolve.distance_map(cv2.imread(name, 0)).max())
"""
    result = call(python, "-I", "-c", program, cwd=tmp_path, NUMBA_THREADING_LAYER="tbb")
    assert result == "8000000 1000.0\n" * 3


def test_wheels_are_small_and_carry_the_licences():
    wheels = sorted(DIST.glob("*manylinux_2_28_x86_64.whl"))
    assert len(wheels) == 3
    for wheel in wheels:
        assert wheel.stat().st_size < 15_000_000
        (metadata,) = [p for p in zipfile.Path(wheel).iterdir() if p.name.endswith(".dist-info")]
        assert JPEG_SENTENCE in (metadata / "licenses/NOTICE").read_text()
        for library in ["libhwy", "libtiff", "nanobind", "tbb"]:
            assert any((metadata / "licenses" / library).iterdir())


def test_the_source_archive_installs(tmp_path):
    (archive,) = DIST.glob("*.tar.gz")
    with tarfile.open(archive) as files:
        assert {"LICENSE", "NOTICE"} <= {Path(name).name for name in files.getnames()}
    python = install(sys.executable, tmp_path, "--no-build-isolation", archive)
    assert call(python, "-I", "-c", SOLVE, cwd=tmp_path) == "7\n"
    assert call(tmp_path / "bin/gridsolve", "--version").startswith("gridsolve ")
