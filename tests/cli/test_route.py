"""`gridsolve route` as a real process."""

import numpy as np
import pytest
from PIL import Image

CONTEST = "2\n3\n1 5 1\n2 1 4\n"
DTW = ("--mode", "dtw")


def table(rows):
    return rows.replace(" / ", "\n") + "\n"


def cells_of(text):
    return [[int(number) for number in cell.split(",")] for cell in text.split()]


@pytest.fixture
def solve(run):
    def solve_table(rows, *options):
        return run("route", "--format", "json", *options, stdin=table(rows))

    return solve_table


def test_the_example_gives_the_contests_answer(run, examples):
    result = run("route", examples / "route.txt")
    assert (result.status, result.out, result.err) == (0, "0,0 0,1 1,1 2,1 2,2 2,3 3,3 3,4\n", "")


def test_each_format(run):
    assert run("route", "--format", "json", stdin=CONTEST).out == (
        '{"total":11,"cells":[[0,0],[0,1],[0,2],[1,2]]}\n'
    )
    assert run("route", "--format", "csv", stdin=CONTEST).out == "row,column\n0,0\n0,1\n0,2\n1,2\n"
    assert (
        run("route", stdin="1,5,1\n2,1,4\n").out
        == "total: 11\ncells: 4\nroute: 0,0 0,1 0,2 1,2\nread: 2 rows x 3 columns\n"
    )


def test_only_the_contests_question_gets_its_bare_answer(run):
    assert run("route", "--ties", "left,up", stdin=CONTEST).out == "0,0 0,1 1,1 1,2\n"
    assert run("route", "--accumulated", stdin="2\n3\n1 6 7\n3 7 11\n").out == "0,0 0,1 0,2 1,2\n"
    for options in (["--minimize"], DTW, ["--band", "1"], ["--open-end"], ["--open-begin"]):
        assert run("route", *options, stdin=CONTEST).out.startswith("total: ")


def test_a_long_route_is_cut_short_in_labelled_text_only(run):
    row = ",".join(["1"] * 3000)
    assert "0,3 ... 0,2996" in run("route", stdin=row).out
    cells = run("route", "--format", "json", stdin=row).json["cells"]
    assert cells == [[0, column] for column in range(3000)]


def test_json_keeps_every_bit_of_a_total(solve):
    assert solve("0.1 0.2").json["total"] == 0.1 + 0.2
    assert solve("1.0 2.0").out.startswith('{"total":3.0,')
    assert solve("9007199254740993,2").json["total"] == 9007199254740995


@pytest.mark.parametrize(
    ("rows", "options", "total", "cells"),
    [
        ("1 0 / 5 1", DTW, 2, "0,0 1,1"),
        ("0 0 0 9 / 9 9 9 0", DTW, 0, "0,0 0,1 0,2 1,3"),
        ("0 0 9 / 0 9 0 / 9 0 0", DTW, 0, "0,0 1,0 2,1 2,2"),
        ("0 0 9 / 0 9 0 / 9 0 0", (*DTW, "--ties", "diagonal,up,left"), 0, "0,0 0,1 1,2 2,2"),
        ("0 1 / 9 2", (*DTW, "--diagonal-weight", "2"), 3, "0,0 0,1 1,1"),
        ("1 0 / 5 1", (*DTW, "--maximize"), 7, "0,0 1,0 1,1"),
        ("1 inf / 5 1", ("--minimize",), 7, "0,0 1,0 1,1"),
        ("1 0 / 2 5 / 0 1", ("--mode", "monotonic"), 7, "0,0 1,1 2,1"),
        ("5 5 1 / 5 1 5 / 1 5 5", ("--mode", "seam"), 3, "0,2 1,1 2,0"),
        ("9 1 9 9 / 9 9 1 9", (*DTW, "--open-begin", "--open-end"), 2, "0,1 1,2"),
        ("1 1 9 / 1 2 1 / 1 1 1", ("--band", "1"), 6, "0,0 0,1 1,1 1,2 2,2"),
    ],
)
def test_known_answers(solve, rows, options, total, cells):
    assert solve(rows, *options).json == {"total": total, "cells": cells_of(cells)}


def test_series_take_a_percentage_band_and_a_root_and_seek_the_smallest(run, tmp_path):
    np.save(tmp_path / "a.npy", [0, 9, 9, 9, 9.0])
    np.save(tmp_path / "b.npy", [0, 0, 0, 0, 9.0])

    def total(*options):
        return run("route", "--series", "a.npy", "b.npy", "--format", "json", *options).json[
            "total"
        ]

    assert [total("--band", band) for band in ("20%", "21%", "1")] == [18, 9, 18]
    assert total("--band", "0", "--metric", "root_sqeuclidean") == 243**0.5
    assert total("--mode", "manhattan") == 9 < total("--mode", "manhattan", "--maximize")


def test_a_band_leaves_the_input_alone(run, tmp_path):
    path = tmp_path / "ones.npy"
    np.save(path, np.ones((8, 8)))
    before = path.read_bytes()
    assert run("route", path, *DTW, "--band", 1, "--format", "json").json["total"] == 8
    assert path.read_bytes() == before


def test_no_route_is_exit_1(solve):
    solve("inf 0 / 0 0", *DTW).refused("no route", status=1)
    solve("1 2 3 / 4 5 6", "--mode", "monotonic").refused("no route", status=1)


def test_bad_cells_are_named(solve, run, tmp_path):
    solve("0 nan / 1 0", *DTW).refused("standard input:1:", "row 0, column 1")
    solve("0 1 / -inf 0", *DTW).refused("row 1, column 0")
    solve("1,2 / 3,").refused(":2:", "row 1, column 1 is empty")
    solve("1,2,3 / 4,5").refused(":2:", "2 cells")
    solve("1,9223372036854775807").refused("row 0, column 1")
    solve("1 / 2 / 1 9223372036854775807").refused("row 0, column 1")
    np.save(tmp_path / "nan.npy", [[0, 1], [np.nan, 0]])
    run("route", "nan.npy").refused("nan.npy", "row 1, column 0")


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        (["--minimize", "--maximize"], "either"),
        (["--mode", "zigzag"], "manhattan"),
        (["--ties", "diagonal"], "diagonal"),
        (["--band", "-1"], "--band"),
        (["--band", "1", "--open-end"], "band"),
        ([*DTW, "--accumulated", "--diagonal-weight", "2"], "weight"),
        (["--accumulated", "--series", "a", "b"], "--series"),
        (["--series", "a", "b", "c"], "two files"),
        (["--series", "-", "-"], "once"),
        (["--metric", "cosine"], "--series"),
        (["--columns-b", "x"], "--series"),
        (["--columns", "x,,y"], "empty"),
        (["--memory", "lots"], "512M"),
        (["--separator", "dash"], "semicolon"),
        (["--from", "xlsx"], "csv"),
    ],
)
def test_bad_usage_is_refused_before_any_input_is_read(run, options, phrase):
    result = run("route", *options)
    result.refused(phrase)
    assert "standard input:" not in result.err


def test_every_kind_of_file_gives_the_same_route(run, tmp_path):
    values = np.random.default_rng(1).integers(0, 256, (20, 30), np.uint8)
    np.save(tmp_path / "m.npy", np.asfortranarray(values.astype(">f4")))
    np.savez_compressed(tmp_path / "m.npz", values)
    np.savetxt(tmp_path / "m.txt", values, "%d", header="20\n30", comments="")
    np.savetxt(tmp_path / "m.dat", values)
    for ending in ("png", "tif", "pgm"):
        Image.fromarray(values).save(tmp_path / f"m.{ending}")
    names = sorted(path.name for path in tmp_path.iterdir())
    results = run("route", *names, "--mode", "seam", "--format", "json").objects
    assert [result.pop("file") for result in results] == names
    assert len(results[0]["cells"]) == 20
    assert all(result == results[0] for result in results)


def test_several_files_go_on_after_a_failure(run, tmp_path):
    for name, text in {"a.csv": "1,2\n", "b.csv": "1,x\n", "c.csv": "5\n"}.items():
        (tmp_path / name).write_text(text)
    result = run("route", "a.csv", "b.csv", "c.csv", "--format", "csv")
    assert (result.status, result.out) == (2, "file,row,column\na.csv,0,0\na.csv,0,1\nc.csv,0,0\n")
    result = run("route", "a.csv", "c.csv", "--mode", "monotonic", "--format", "json")
    result.refused("a.csv", status=1)
    assert [list(each) for each in result.objects] == [
        ["file", "error"],
        ["file", "total", "cells"],
    ]


def test_memory_and_threads_change_nothing(run, tmp_path):
    np.save(tmp_path / "m.npy", np.random.default_rng(2).integers(0, 3, (1100, 1200), np.uint8))
    results = [
        run("route", "m.npy", *DTW, "--format", "json", *options).json
        for options in ([], ["--memory", "64K"], ["--memory", "1.5 GiB"], ["--threads", "1"])
    ]
    assert all(result == results[0] for result in results)


@pytest.fixture
def align(run, tmp_path):
    def align_tables(a, b, *options):
        (tmp_path / "a.txt").write_text(table(a))
        (tmp_path / "b.txt").write_text(table(b))
        return run("route", "--series", "a.txt", "b.txt", "--format", "json", *options)

    return align_tables


def test_a_series_is_never_a_contest_file(align):
    result = align("1 / 1 / 5", "1 / 5")
    assert (result.json, result.err) == ({"total": 0, "cells": cells_of("0,0 1,0 2,1")}, "")


@pytest.mark.parametrize(
    ("metric", "total"), [("euclidean", 5), ("sqeuclidean", 25), ("cityblock", 7), ("cosine", 1)]
)
def test_metrics(align, metric, total):
    assert align("3 0", "0 4", "--metric", metric).json["total"] == total


def test_series_columns(align, run, tmp_path):
    both = "when,x,y / noon,1,10 / dusk,2,20"
    assert align(both, "y,x / 10,1 / 21,2", "--columns", "x,y").json["total"] == 1
    assert align(both, both, "--columns", "x", "--columns-b", "y").json["total"] == 27
    align(both, "y,x / 10,1 / 21,2").refused("--columns")
    align(both, "z / 1", "--columns", "x").refused("b.txt", "no column 'x'")
    np.save(tmp_path / "two.npy", [[1, 10], [2, 20]])
    np.save(tmp_path / "one.npy", [10, 23])
    options = ("--series", "two.npy", "one.npy", "--format", "json")
    assert run("route", *options, "--columns", "1", "--columns-b", "0").json["total"] == 3
    run("route", *options, "--columns", "1").refused("one.npy", "no column '1'")


def test_bad_series_are_named(align):
    align("1 2 / 3 4", "1 / 2").refused("a.txt and b.txt", "features")
    align("1 / 2", "1 / NA").refused("b.txt:2:")
    assert "1 sample of 3 features" in align("1 2 3", "4 5 6").err


@pytest.mark.parametrize(
    ("options", "total"), [(["--minimize"], 427337), ([], 1185980), (DTW, 256013)]
)
def test_project_euler_81(run, sample_data, options, total):
    path = sample_data / "matrices/euler081_matrix.txt"
    assert run("route", path, "--format", "json", *options).json["total"] == total


def test_two_heartbeats(align, sample_data):
    samples = (sample_data / "matrices/ecg_aami3a.csv").read_text().split()
    a, b = " / ".join(samples[1944:3601]), " / ".join(samples[:1441])
    assert align(a, b, "--diagonal-weight", 2).json["total"] == pytest.approx(15.824, abs=1e-9)


def test_steps_windows_and_normalizing(run, tmp_path):
    (tmp_path / "contest.txt").write_text("3\n4\n1 9 9 9\n9 9 2 0\n9 9 9 4\n")

    def solve(*options):
        return run("route", "contest.txt", *DTW, *options, "--format", "json")

    assert solve("--steps", "1,1 1,2,3,5").json == {"total": 16, "cells": [[0, 0], [1, 2], [2, 3]]}
    assert solve("--steps", "asymmetric", "--normalize").json["total"] == 7 / 3
    assert solve("--window", "itakura").json["total"] == 23
    assert solve("--window", "slanted:1").json["total"] == 16
    solve("--steps", "1,1 0,0").refused("nowhere")
    solve("--window", "itakura", "--band", "1").refused("--band or --window")
    run("route", "contest.txt", "--steps", "symmetric2").refused("mode dtw")
    assert "total: 3.571428" in run("route", "contest.txt", "--minimize", "--normalize").out
