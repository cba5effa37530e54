"""Tables as R and LibreOffice saved them, and the doubts about two series.

The files in tables/ come from R 4.2 and from LibreOffice Calc 7.4 in a German locale.
"""

from pathlib import Path

import numpy as np
import pytest

SAVED = Path(__file__).parent / "tables"
MATRIX = np.array([[1204.5, -3.25, 7], [0.5, 12, 2500.75], [-8.5, 3, 41], [6.125, 1000, -0.75]])
SIGNAL = [0, 3, 1, 4, 1, 5]


@pytest.mark.parametrize(
    "path", [*SAVED.glob("r-*"), *SAVED.glob("calc*")], ids=lambda path: path.name
)
def test_saved_matrices_are_read_in_silence(run, tmp_path, path):
    np.save(tmp_path / "clean.npy", MATRIX)
    result = run("route", "--series", path, "clean.npy", "--format", "json")
    assert (result.json["total"], result.err) == (0, "")
    result = run("route", path)
    assert "\nread: 4 rows x 3 columns ('" in result.out
    assert result.err == ""


def test_a_german_mask(masks):
    free = np.array([[1, 1, 0, 1], [1, 1, 0, 1], [1, 0, 1, 0]], dtype=bool)
    masks.expect(SAVED / "mask-calc.csv", free)
    masks.expect(SAVED / "mask-calc.csv", free[1:].T, "--skip", "1", "--transpose")
    assert masks.run(SAVED / "mask-calc.csv").out.endswith("read: 3 rows x 4 columns\n")


@pytest.fixture
def align(run, tmp_path):
    def align(a, b, *options):
        for name, columns in (("a.csv", a), ("b.csv", b)):
            rows = [columns, *zip(*columns.values(), strict=True)]
            (tmp_path / name).write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        return run("route", "--series", "a.csv", "b.csv", "--format", "json", *options)

    return align


@pytest.mark.parametrize("name", ["time", "uhr"])
@pytest.mark.parametrize("clock", [[0, 1, 2, 3, 4, 5], [7, 7, 8, 8, 9, 9], [9, 8, 6, 5, 2, 0]])
def test_a_clock_draws_one_warning(align, name, clock):
    a, b = {"x": SIGNAL, name: clock}, {"x": SIGNAL, name: np.add(clock, 50)}
    (warning,) = align(a, b).err.splitlines()
    assert f"column '{name}' looks like a clock" in warning
    assert warning.endswith("--columns")
    settled = align(a, b, "--columns", "x")
    assert (settled.json["total"], settled.err) == (0, "")


@pytest.mark.parametrize(
    "form", ["2023-12-{:02}", "{}.12.2023", "12/{}/2023", "{} Dec", "09:{:02}"]
)
def test_one_series_runs_newest_first(align, form):
    days = [form.format(day) for day in range(7, 13)]
    forward, backward = {"when": days, "x": SIGNAL}, {"when": days[::-1], "x": SIGNAL[::-1]}
    assert "second series runs newest first" in align(forward, backward).err
    assert "first series runs newest first" in align(backward, forward, "--columns", "x").err
    assert align(forward, forward).err == align(backward, backward).err == ""


def test_the_query_comes_first(align):
    short, long = {"x": SIGNAL[1:3]}, {"x": SIGNAL}
    assert "swap them" in align(long, short, "--open-begin", "--open-end").err
    assert align(short, long, "--open-begin", "--open-end").err == ""


def test_integers_that_doubles_round_are_refused(align):
    align({"x": [2**60]}, {"x": [2**60 + 100]}).refused("column 'x' of the second", "round")


def test_series_in_rows(run, tmp_path):
    np.save(tmp_path / "a.npy", [SIGNAL])
    (tmp_path / "b.csv").write_text("0,3,3,1,4,1,5\n")
    run("route", "--series", "a.npy", "b.csv").refused("--transpose")
    result = run("route", "--series", "a.npy", "b.csv", "--transpose")
    assert result.out.startswith("total: 0\n")
    assert result.out.endswith("read: 6 rows x 1 column and 7 rows x 1 column\n")
    assert result.err == ""
