"""Fixtures for tests that run the command as a real process."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Finished:
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, *phrases, status=2):
        """Asserts a failure whose one line of error has all the phrases."""
        assert self.status == status, (self.out, self.err)
        (line,) = [line for line in self.err.splitlines() if ": warning: " not in line]
        assert line.startswith("gridsolve: ")
        for phrase in phrases:
            assert phrase in line


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("GRIDSOLVE_BINARY", ROOT / "build/release/gridsolve")).resolve()


@pytest.fixture
def run(binary, tmp_path):
    """Runs the command in the test's own folder: run("circle", path, stdin="...", env={...})."""

    def run_command(*arguments, stdin=b"", env=None, **options):
        process = subprocess.run(
            [binary, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            timeout=120,
            check=False,
            **options,
        )
        error = process.stderr.decode(errors="replace")
        assert "Sanitizer" not in error and "runtime error:" not in error, error
        return Finished(process.returncode, process.stdout, error)

    return run_command


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def sample_data():
    """The folder of other people's sample files."""
    if not os.environ.get("GRIDSOLVE_DATA"):
        pytest.skip("GRIDSOLVE_DATA is not set")
    return Path(os.environ["GRIDSOLVE_DATA"]).resolve()
