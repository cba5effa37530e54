"""Fixtures for the tests of `gridsolve circle` and `sphere`."""

import os
import resource

import numpy as np
import pytest


class Masks:
    """Runs `gridsolve circle` or `sphere` on a file, or on bytes that it first saves as one."""

    def __init__(self, run, folder, command):
        self._command = command
        self._run = run
        self.folder = folder

    def run(self, content, *options):
        if isinstance(content, bytes):
            (self.folder / "input").write_bytes(content)
            content = "input"
        return self._run(self._command, content, *options)

    def answer(self, content, *options):
        return self.run(content, *options, "--format", "json").json

    def labels(self, content, *options):
        return [
            region["label"]
            for region in self.answer(content, "--labels", *options)[f"{self._command}s"]
        ]

    def expect(self, content, free, *options, warning=None):
        """Asserts which cells are free, since only they have a radius, and what is warned of."""
        result = self.run(content, "--model", "pixel", "--distance-map", "free.npy", *options)
        assert result.status == 0, result.err
        np.testing.assert_array_equal(np.load(self.folder / "free.npy") > 0, free, strict=True)
        assert warning in result.err if warning else result.err == "", result.err


@pytest.fixture
def masks(run, tmp_path):
    return Masks(run, tmp_path, "circle")


@pytest.fixture
def volumes(run, tmp_path):
    return Masks(run, tmp_path, "sphere")


@pytest.fixture
def memory_cap():
    return 256 << 20


@pytest.fixture
def run_capped(run, memory_cap):
    if os.environ.get("GRIDSOLVE_SANITIZED"):
        pytest.skip("a sanitizer cannot start under a memory cap")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (memory_cap, memory_cap))

    return lambda *arguments, **options: run(*arguments, preexec_fn=cap, **options)
