"""The contest's formats, and tables as other programs write them, through the real command."""

import numpy as np
import pandas as pd
import pytest

CONTESTS = {
    "circle": ("5 6\n011110\n111110\n011111\n111111\n011110\n", "3 2 4\n"),
    "route": ("2\n3\n1 5 -1\n2 1 4\n", "0,0 0,1 1,1 1,2\n"),
}

SPELLINGS = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last newline": lambda text: text.rstrip().encode(),
    "extra blanks": lambda text: (
        "\n " + text.replace(" ", " \t").replace("\n", " \n\n ")
    ).encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("problem", CONTESTS)
def test_contest_input_in_any_spelling(run, problem, spelling):
    text, answer = CONTESTS[problem]
    result = run(problem, stdin=SPELLINGS[spelling](text))
    assert (result.status, result.out, result.err) == (0, answer, "")


def test_the_circle_contests_examples(run, examples):
    assert run("circle", examples / "circle.txt").out == "3 2 4\n"
    assert run("circle", stdin="3 3\n010\n101\n010\n").out == "0 0 0\n"


@pytest.mark.parametrize(
    ("problem", "text", "phrases"),
    [
        ("circle", "", ["empty"]),
        ("circle", "3 3\n", [":1:", "after 0 rows"]),
        ("circle", "3 3\n111\n111\n", [":3:", "after 2 rows", "says 3"]),
        ("circle", "2 3\n111\n11\n", [":3:", "2 cells", "says 3"]),
        ("circle", "2 3\n111\n1x1\n", [":3:", "column 1 is 'x'"]),
        ("circle", "1 3\n111\n111\n", [":3:", "more after"]),
        ("circle", "-1 3\n111\n", [":1:", "'-1'"]),
        ("circle", "100000 100000\n111\n", [":2:", "3 cells"]),
        ("route", "", ["empty"]),
        ("route", "2\n3\n", [":2:", "after 0 rows"]),
        ("route", "3\n2\n1 2\n3 4\n", [":4:", "after 2 rows", "says 3"]),
        ("route", "3\n1\n5\n6\n", [":4:", "after 2 rows", "--from csv"]),
        ("route", "2\n2\n1 2\n3\n", [":4:", "1 cell", "says 2"]),
        ("route", "2\n2\n1 2\n3 x\n", [":4:", "'x' in row 1, column 1"]),
        ("route", "1000000000\n1000000000\n1 2\n", [":3:", "2 cells"]),
    ],
)
def test_bad_contest_input(run, problem, text, phrases):
    result = run(problem, stdin=text)
    result.refused(*phrases)
    assert result.out == ""


def test_contest_or_table_can_be_settled(run, tmp_path):
    def total(*arguments, stdin=""):
        return run("route", "--format", "json", *arguments, stdin=stdin).json["total"]

    assert total(stdin="2\n1\n5\n6\n") == 11
    assert total("--from", "csv", stdin="2\n1\n5\n6\n") == 14
    assert total(stdin="2 2\n1 1\n1 1\n") == 6
    assert total("--from", "contest", stdin="2 2\n1 1\n1 1\n") == 3
    (tmp_path / "column.csv").write_text("3\n1\n5\n6\n")
    assert total("column.csv") == 15


@pytest.mark.parametrize("shape", [(400, 500), (100_000, 1), (1, 100_000), (50_000, 2)])
def test_large_contest_input_from_a_file_and_a_pipe(run, tmp_path, shape):
    values = np.random.default_rng(1).integers(-999, 999, shape)
    values[-1, 0] = -(2**62)
    np.save(tmp_path / "m.npy", values)
    np.savetxt(tmp_path / "m.txt", values, "%d", header="{}\n{}".format(*shape), comments="")
    expected = run("route", "m.npy", "--format", "json").json["cells"]
    answer = " ".join(f"{row},{column}" for row, column in expected) + "\n"
    assert run("route", "m.txt").out == answer
    assert run("route", stdin=(tmp_path / "m.txt").read_bytes()).out == answer


@pytest.mark.parametrize("shape", [(500, 700), (140_000, 2), (3, 100_000)])
def test_large_masks_from_a_file_and_a_pipe(run, tmp_path, shape):
    mask = (np.random.default_rng(1).random(shape) > 0.05).astype(np.uint8)
    np.save(tmp_path / "m.npy", mask)
    lines = np.pad(mask + ord("0"), ((0, 0), (0, 1)), constant_values=ord("\n"))
    (tmp_path / "m.txt").write_bytes(b"%d %d\n" % shape + lines.tobytes())
    (circle,) = run("circle", "m.npy", "--format", "json").json["circles"]
    answer = "{x} {y} {radius_squared}\n".format(**circle)
    assert run("circle", "m.txt").out == answer
    assert run("circle", stdin=(tmp_path / "m.txt").read_bytes()).out == answer


def named(values):
    frame = pd.DataFrame(values)
    return frame.add_prefix("größe ").add_prefix("row, ", axis=0)


WRITERS = {
    "pandas": lambda values, path: pd.DataFrame(values).to_csv(path),
    "pandas without index": lambda values, path: pd.DataFrame(values).to_csv(path, index=False),
    "pandas with names": lambda values, path: named(values).to_csv(path),
    "pandas printed": lambda values, path: path.write_text(pd.DataFrame(values).to_string()),
    "continental": lambda values, path: named(values).to_csv(
        path, sep=";", decimal=",", encoding="cp1252", lineterminator="\r\n"
    ),
    "unicode text": lambda values, path: named(values).to_csv(path, sep="\t", encoding="utf-16"),
    "savetxt": lambda values, path: np.savetxt(path, values, header="made today", footer="end"),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_tables_as_programs_write_them(run, tmp_path, writer):
    random = np.random.default_rng(3)
    for problem, values in (
        ("route", random.integers(-999, 999, (9, 12)) / 8),
        ("circle", random.random((9, 12)) > 0.1),
    ):
        np.save(tmp_path / "clean.npy", values)
        WRITERS[writer](values, tmp_path / "table.txt")
        result = run(problem, "table.txt", "--format", "json")
        assert result.json == run(problem, "clean.npy", "--format", "json").json
        assert "warning" not in result.err


def test_table_options_reach_the_reader(run):
    options = ("--separator", ";", "--decimal", "comma", "--header", "yes", "--index", "yes")
    result = run("route", "--format", "json", *options, stdin="7;7;7\n7;1.000;0,5\n")
    assert (result.json["total"], result.err) == (1000.5, "")
