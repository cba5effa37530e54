"""Fixtures for the tests of `gridsolve circle`."""

import numpy as np
import pytest


class Masks:
    """Runs `gridsolve circle` on a file, or on bytes that it first saves as one."""

    def __init__(self, run, folder):
        self._run = run
        self.folder = folder

    def run(self, content, *options):
        if isinstance(content, bytes):
            (self.folder / "input").write_bytes(content)
            content = "input"
        return self._run("circle", content, *options)

    def answer(self, content, *options):
        return self.run(content, *options, "--format", "json").json

    def labels(self, content, *options):
        return [circle["label"] for circle in self.answer(content, "--labels", *options)["circles"]]

    def expect(self, content, free, *options, warning=None):
        """Asserts which cells are free, since only they have a radius, and what is warned of."""
        result = self.run(content, "--model", "pixel", "--distance-map", "free.npy", *options)
        assert result.status == 0, result.err
        np.testing.assert_array_equal(np.load(self.folder / "free.npy") > 0, free, strict=True)
        assert warning in result.err if warning else result.err == "", result.err


@pytest.fixture
def masks(run, tmp_path):
    return Masks(run, tmp_path)
