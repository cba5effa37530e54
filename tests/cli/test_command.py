"""What every command shares: help, usage errors, several inputs and outputs."""

import csv
import io
import resource
import subprocess

import pytest

MASK = "2 2\n11\n11\n"
VERBS = ["play", "judge", "analyze", "solve", "generate", "simulate"]


@pytest.mark.parametrize("words", ["", "circle", "route", "mines", *(f"mines {v}" for v in VERBS)])
def test_help_has_examples_and_fits_a_terminal(run, words):
    result = run(*words.split(), "--help")
    assert result.status == 0
    assert f"Usage: gridsolve {words}" in result.out
    assert "Examples:" in result.out
    assert max(map(len, result.out.splitlines())) <= 100


def test_the_instruction_set_can_be_forced(run):
    assert run("--version", env={"GRIDSOLVE_SIMD": "baseline"}).out.endswith("(baseline)\n")
    run("circle", stdin=MASK, env={"GRIDSOLVE_SIMD": "mmx"}).refused("GRIDSOLVE_SIMD", "baseline")


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("", "circle, route, mines"),
        ("square", "square"),
        ("mines", "analyze"),
        ("circle --radius 3", "--radius"),
        ("circle --threads", "--threads"),
        ("circle --threads -1", "whole number"),
        ("circle --threads 1 --threads 2", "once"),
        ("circle --format xml", "text, json, csv"),
        ("circle missing.txt", "missing.txt: cannot open"),
        ("circle .", "directory"),
        ("circle - -", "once"),
    ],
)
def test_bad_usage(run, arguments, phrase):
    run(*arguments.split(), stdin=MASK).refused(phrase)


def test_a_bad_file_does_not_stop_the_rest(run, tmp_path):
    (tmp_path / "good.txt").write_text(MASK)
    result = run("circle", "good.txt", "gone.txt", "good.txt", "--format", "json")
    assert result.status == 2
    assert [list(item) for item in result.objects] == [
        ["file", "circles"],
        ["file", "error"],
        ["file", "circles"],
    ]


def test_file_names_stay_text(run, tmp_path):
    names = ["=1+1", 'a,"b"', "two\nlines", "[a,b]", "route", "é", "-dash"]
    for name in names:
        (tmp_path / name).write_text(MASK)
    arguments = [*names[:-1], "--", names[-1]]
    assert [item["file"] for item in run("circle", "--format=json", *arguments).objects] == names
    rows = csv.DictReader(io.StringIO(run("circle", "--format=csv", *arguments).out))
    assert [row["file"] for row in rows] == ["./=1+1", *names[1:-1], "./-dash"]
    run("circle", "no\x1b[2J\nfile").refused(r"no\x1b[2J\x0afile")
    run("circle", "é\u009b\u202e\udcff").refused(r"é\u009b\u202e\xff: cannot open")


def test_outputs_replace_neither_an_input_nor_each_other(run, tmp_path):
    for name in ("a.png", "a.txt", "b.txt"):
        (tmp_path / name).write_text(MASK)
    run("circle", "a.png", "--plot", "./a.png").refused("input")
    run("circle", "a.txt", "b.txt", "--plot", "out.png").refused("{name}")
    run("circle", "a.txt", "a.png", "--plot", "{name}-out.png").refused("twice")
    run("circle", "a.txt", "--plot", "nowhere/out.png").refused("cannot write nowhere/out.png")
    assert (tmp_path / "a.png").read_text() == MASK
    assert run("circle", "a.txt", "b.txt", "--plot", "{name}-out.png").status == 0
    assert sorted(path.name for path in tmp_path.glob("*out*")) == ["a-out.png", "b-out.png"]


@pytest.mark.parametrize("side", [2, 2000])
def test_a_full_standard_output_is_reported_once(binary, side):
    matrix = f"{side} 2\n" + "1 1\n" * side
    with open("/dev/full", "w") as full:
        process = subprocess.run(
            [binary, "route", "--quiet"], input=matrix.encode(), stdout=full, stderr=subprocess.PIPE
        )
    assert process.returncode == 2
    assert (
        process.stderr == b"gridsolve: cannot write to standard output: No space left on device\n"
    )


@pytest.mark.parametrize(
    "output", ["--plot out.png", "--distance-map out.npy", "--distance-map out.tif"]
)
def test_a_failed_write_gives_its_cause_and_leaves_nothing(run, tmp_path, examples, output):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    result = run("circle", examples / "lake.png", *output.split(), preexec_fn=limit_files)
    result.refused("cannot write out.", "File too large")
    assert not list(tmp_path.iterdir())


def test_an_output_may_have_the_longest_name(run, tmp_path):
    name = "n" * 251 + ".npy"
    assert run("circle", "--distance-map", name, stdin=MASK).status == 0
    assert [path.name for path in tmp_path.iterdir()] == [name]
