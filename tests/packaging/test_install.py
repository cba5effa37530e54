"""Each way to install works from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from processes import call

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
EXAMPLE_OUTPUT = "circle at 2, 2\nroute of 7\nno guess: true\n"


def check_command(command):
    assert call(command, "circle", ROOT / "examples/circle.txt") == "3 2 4\n"


def build_example(folder, *definitions, source=ROOT / "examples/library/example.cpp"):
    shutil.copytree(ROOT / "examples/library", folder / "source")
    shutil.copy(source, folder / "source/example.cpp")
    call("cmake", "-G", "Ninja", "-S", "source", "-B", "build", *definitions, cwd=folder)
    call("cmake", "--build", "build", "--parallel", str(os.cpu_count()), cwd=folder)


def check_example(folder, *definitions):
    build_example(folder, *definitions)
    assert call(folder / "build/example") == EXAMPLE_OUTPUT


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    call("git", "init", "--initial-branch=main", folder)
    git = ["git", f"--git-dir={folder}/.git", "-c", "user.name=test", "-c", "user.email="]
    call(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    call(*git, "-c", "commit.gpgsign=false", "commit", "--message=Snapshot", cwd=folder)
    return folder


def test_dev_build_then_install_then_find_package(repository, tmp_path):
    call("git", "clone", repository, tmp_path / "clone")
    call("./dev", "build", cwd=tmp_path / "clone", CCACHE_BASEDIR=tmp_path)
    call("cmake", "--install", "clone/build/release", "--prefix", tmp_path / "prefix", cwd=tmp_path)
    check_command(tmp_path / "prefix/bin/gridsolve")
    check_example(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")


@pytest.mark.parametrize("program", sorted(ROOT.glob("tests/released/*/program.cpp")))
def test_a_program_written_against_a_release(program, tmp_path):
    call("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    build_example(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix", source=program)
    call(tmp_path / "build/example")


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="this system has no dpkg")
def test_debian_package(tmp_path):
    call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("gridsolve_*.deb")
    depends = call("dpkg-deb", "--field", package, "Depends")
    assert all(library in depends for library in ("libtbb", "libpng", "libfreetype6"))
    call("dpkg-deb", "--extract", package, tmp_path / "root")
    program = (tmp_path / "root/usr/bin/gridsolve").read_bytes()
    loaded = {version.decode() for version in re.findall(rb"libtiff\.so\.(\d+)", program)}
    assert set(re.findall(r"libtiff(\d+)", depends)) == loaded != set()
    documents = tmp_path / "root/usr/share/doc/gridsolve"
    assert "Independent JPEG Group" in (documents / "NOTICE").read_text()
    assert "Apache" in (documents / "licences/libhwy-dev.txt").read_text()
    check_command(tmp_path / "root/usr/bin/gridsolve")
    check_example(tmp_path, f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr")


@pytest.mark.slow
def test_fetch_content(repository, tmp_path):
    check_example(tmp_path, f"-DGRIDSOLVE_GIT_URL=file://{repository}")


def test_a_wheel_from_git_in_a_clean_environment(repository, tmp_path):
    # These paths match those of `./dev test`, so the compiler cache answers for this build.
    call(
        *[
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "--no-build-isolation",
            "--no-deps",
            "--no-cache-dir",
        ],
        *["--config-settings", "build-dir=build/release", f"git+file://{repository}"],
        cwd=tmp_path,
        TMPDIR=tmp_path,
        CCACHE_BASEDIR=tmp_path,
    )
    (wheel,) = tmp_path.glob("gridsolve-*.whl")
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "clean")
    python = tmp_path / "clean/bin/python"
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    (packages,) = tmp_path.glob("clean/lib/python*/site-packages")
    for folder in Path(np.__file__).parent.parent.glob("numpy*"):
        (packages / folder.name).symlink_to(folder)

    program = "import gridsolve; print(gridsolve.best_route([[1, 5], [2, 1]]).total)"
    assert call(python, "-I", "-c", program, cwd=tmp_path) == "7\n"
    check_command(tmp_path / "clean/bin/gridsolve")
    assert (packages / "gridsolve/py.typed").exists()
    assert (packages / "gridsolve/_core.pyi").exists()


def test_a_missing_library_is_named(tmp_path):
    configure = ["cmake", "-S", ROOT, "-B", tmp_path, "-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON"]
    process = subprocess.run(configure, capture_output=True, text=True)
    assert process.returncode != 0
    assert "libtbb-dev" in process.stderr
