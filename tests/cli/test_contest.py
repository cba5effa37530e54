"""`contest tests` and `contest judge`, on right programs and on ones with the usual mistakes."""

import functools
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

MISTAKES = Path(__file__).with_name("contest_mistakes.cpp")
PROBLEMS = ["circle", "route", "mines"]


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """Compiles a file as an online judge would."""

    @functools.cache
    def compile_once(source):
        program = tmp_path_factory.mktemp("programs") / source.stem
        flags = ["-std=c++17", "-O2", "-Wall", "-Wextra", "-pedantic-errors"]
        subprocess.run([os.environ.get("CXX", "c++"), *flags, source, "-o", program], check=True)
        return program

    return compile_once


@pytest.fixture
def judge(run):
    def judge_program(problem, *command, options=()):
        result = run("contest", "judge", problem, "--format", "json", *options, "--", *command)
        report = json.loads(result.out)
        assert result.status == (0 if report["verdict"] == "accepted" else 1)
        return report

    return judge_program


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_examples_pass(judge, compiled, examples, problem):
    report = judge(problem, compiled(examples / "contest" / f"{problem}.cpp"))
    assert report["verdict"] == "accepted" and report["passed"] == report["tests"] >= 20


@pytest.mark.parametrize(
    ("problem", "mistake", "reason", "most_cells"),
    [
        ("circle", "swapped", "x and y swapped", 8),
        ("circle", "radius", "R is the radius squared", 16),
        ("circle", "x_first", "breaks the tie", 16),
        ("circle", "points", "overlaps the blocked cell at row", 8),
        ("circle", "no_floor", "crosses the border", 12),
        ("circle", "manhattan", "overlaps the blocked cell at row", 20),
        ("circle", "square", "is possible", 20),
        ("circle", "small_array", "signal 6", 21),
        ("route", "greedy", "is possible", 9),
        ("route", "int", "is possible", 9),
        ("route", "double", "is possible", 9),
        ("route", "zero_outside", "is possible", 9),
        ("route", "left_first", "breaks the tie", 4),
        ("route", "from_one", "starts at 1,1", 1),
        ("route", "backwards", "backwards", 2),
    ],
)
def test_a_mistake_is_shown_on_a_small_input(
    judge, run, compiled, problem, mistake, reason, most_cells
):
    program = [compiled(MISTAKES), problem, mistake]
    report = judge(problem, *program)
    assert report["verdict"] == ("crashed" if mistake == "small_array" else "wrong_answer")
    assert reason in report["reason"]
    rows, columns = map(int, report["input"].split()[:2])
    assert rows * columns <= most_cells
    assert run(problem, stdin=report["input"]).out == report["expected"]
    again = subprocess.run(
        program, input=report["input"].encode(), capture_output=True, check=False
    )
    assert again.stdout.decode() == report["got"] != report["expected"]


def test_any_best_forgives_ties_and_nothing_else(judge, compiled):
    options = ["--any-best", "--count", 20]
    program = [compiled(MISTAKES), "route"]
    assert judge("route", *program, "left_first", options=options)["verdict"] == "accepted"
    assert judge("route", *program, "greedy", options=options)["verdict"] == "wrong_answer"


def test_brute_force_is_right_until_it_is_too_slow(judge, compiled):
    report = judge("circle", compiled(MISTAKES), "circle", "none", options=["--timeout", 1])
    assert report["verdict"] == "timeout" and report["passed"] >= 15


@pytest.mark.parametrize(("mistake", "reason"), [("none", "sent 4 with"), ("guess", "is a mine")])
def test_a_weak_player_is_shown_the_cell_that_it_missed(judge, run, compiled, mistake, reason):
    report = judge("mines", compiled(MISTAKES), "mines", mistake)
    assert report["verdict"] == "wrong_answer" and report["passed"] >= 5
    assert reason in report["reason"] and report["proof"]
    row, column = report["safe_cell"]
    assert report["input"].splitlines()[row][column - 1] == "."
    analysis = run("mines", "analyze", "--format", "json", stdin=report["position"]).json
    assert [row, column] in analysis["safe"]


def test_a_player_must_flag(judge, compiled):
    assert "1 mine to flag" in judge("mines", compiled(MISTAKES), "mines", "no_flags")["reason"]


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("sleep 600", "timeout"),
        ("yes", "wrong_answer"),
        ("true", "wrong_answer"),
        ("exit 3", "crashed"),
    ],
)
def test_a_broken_program_gets_a_verdict(judge, problem, script, verdict):
    options = ["--timeout", 0.1 if verdict == "timeout" else 60]
    report = judge(problem, "sh", "-c", script, options=options)
    assert (report["verdict"], report["passed"]) == (verdict, 0)
    assert {"input", "expected", "got", "reason"} <= report.keys()


def test_no_process_is_left_behind(judge, tmp_path):
    judge("route", "sh", "-c", "sleep 600 & echo $! >> ids")
    numbers = (tmp_path / "ids").read_text().split()
    assert numbers and not any(Path("/proc", number).exists() for number in numbers)


def test_time_and_memory_are_those_of_the_program(judge):
    script = "import time; held = b'x' * (100 << 20); time.sleep(0.2); print('3 2 4')"
    slowest = judge("circle", sys.executable, "-c", script, options=["--count", 1])["slowest"]
    assert slowest["seconds"] >= 0.2 and 100 < slowest["memory_mib"] < 200


def test_text_shows_both_answers_and_passes_on_errors(run):
    result = run("contest", "judge", "circle", "--", "sh", "-c", "echo oops >&2; echo 1 1 1")
    assert "\nexpected:\n0 0 0\n\ngot:\n1 1 1\n\nreason: this disc" in result.out
    assert result.err.count("oops") == 1


def disc_by_scipy(text):
    free = np.pad([[cell == "1" for cell in row] for row in text.split()[2:]], 1)
    corners = free[1:, 1:] & free[1:, :-1] & free[:-1, 1:] & free[:-1, :-1]
    squares = np.rint(ndimage.distance_transform_edt(corners) ** 2).astype(int)
    y, x = np.unravel_index(squares.argmax(), squares.shape)
    return f"{x} {y} {squares[y, x]}\n"


def route_by_plain_loops(text):
    best = {}
    for row, line in enumerate(text.splitlines()[2:]):
        for column, value in enumerate(map(int, line.split())):
            ways = [best[cell] for cell in ((row - 1, column), (row, column - 1)) if cell in best]
            total, cells = max(ways, key=lambda way: way[0], default=(0, ""))
            best[row, column] = last = total + value, f"{cells} {row},{column}"
    return last[1][1:] + "\n"


@pytest.mark.parametrize(
    ("problem", "solve", "count"),
    [("circle", disc_by_scipy, 22), ("route", route_by_plain_loops, 18)],
)
def test_the_written_answers_are_right(run, tmp_path, problem, solve, count):
    assert run("contest", "tests", problem, "--output", "a/b", "--count", count).status == 0
    inputs = sorted((tmp_path / "a/b").glob("*.in"))
    assert [path.stem for path in inputs] == [f"{number + 1:02}" for number in range(count)]
    for path in inputs:
        assert path.with_suffix(".out").read_text() == solve(path.read_text())


def test_the_boards_need_no_guess_and_grow_harder(run, tmp_path):
    tests = run("contest", "tests", "mines", "--output", ".", "--format", "json").objects
    solved = run("mines", "solve", *(test["file"] for test in tests), "--format", "json")
    assert solved.err == ""
    assert all(board["no_guess"] and not board["needs_mine_count"] for board in solved.objects)
    difficulties = [board["difficulty"] for board in solved.objects]
    assert difficulties == ["easy"] * 5 + ["medium"] * 5 + ["hard"] * 10
    assert max(int(test["name"].split()[4]) for test in tests) >= 8


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_seed_fixes_the_tests(run, tmp_path, problem):
    def written(folder, seed, count):
        run("contest", "tests", problem, "--output", folder, "--seed", seed, "--count", count)
        return [path.read_text() for path in sorted((tmp_path / folder).glob("*.in"))]

    assert written("a", 5, 12) == written("b", 5, 13)[:12] != written("c", 6, 12)


def test_bad_usage_is_refused(run, tmp_path):
    (tmp_path / "file").touch()
    run("contest", "judge", "route").refused("name the program after --")
    run("contest", "judge", "--", "true").refused("name one problem")
    run("contest", "judge", "square", "--", "true").refused("circle")
    run("contest", "judge", "route", "--", "./absent").refused("cannot start", "./absent")
    run("contest", "tests", "route").refused("--output")
    run("contest", "tests", "route", "--output", "file").refused("cannot make the folder")
