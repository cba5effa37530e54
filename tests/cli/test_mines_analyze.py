"""gridsolve mines analyze, as a real process."""

import csv
import fcntl
import io
import json
import os
import pty
import random
import re
import struct
import subprocess
import termios

import numpy as np
import pytest
from PIL import Image

ONE_TWO_ONE = "6x2x3\nHHHHHF\n121H11\n"
FORCED_GUESS = "4x3x4\n1HHH\nHH3H\nHH1H\n"
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@pytest.fixture
def analyze(run):
    return lambda position, *options: run("mines", "analyze", *options, stdin=position)


def lattice(side):
    """Numbers in every other row and column: a frontier as wide as the board."""
    chance = random.Random(1)
    opened = {(row, column) for row in range(1, side, 2) for column in range(1, side, 2)}
    cells = [(row, column) for row in range(side) for column in range(side)]
    mines = {cell for cell in cells if cell not in opened and chance.random() < 0.4}

    def tile(row, column):
        if (row, column) not in opened:
            return "H"
        return str(sum((row + r, column + c) in mines for r in (-1, 0, 1) for c in (-1, 0, 1)))

    rows = ["".join(tile(row, column) for column in range(side)) for row in range(side)]
    return f"{side}x{side}x{len(mines)}\n" + "\n".join(rows) + "\n"


def on_terminal(binary, path, columns, **environment):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    command = [binary, "mines", "analyze", "--explain", path]
    with subprocess.Popen(command, stdout=theirs, env=environment), open(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        try:
            while chunk := screen.read(4096):
                shown += chunk
        except OSError:  # Linux reports the end of a terminal as an error.
            pass
    return shown.decode()


def test_json_counts_from_one(analyze):
    answer = analyze(ONE_TWO_ONE, "--format", "json").json
    assert answer["mine_probability"] == [[1, 0, 1, 0, 0.5, 0.5], [None] * 3 + [0, None, None]]
    assert answer["safe"] == [[1, 2], [1, 4], [2, 4]]
    assert answer["mines"] == [[1, 1], [1, 3]]
    assert answer["wrong_flags"] == []
    assert answer["exact"] is True
    move = answer["best_move"]
    assert [move["row"], move["column"]] in answer["safe"] and move["safety"] == 1
    assert "proofs" not in answer and "density" not in answer


def test_flags_count_only_when_trusted(analyze):
    assert [1, 5] in analyze(ONE_TWO_ONE, "--format", "json", "--trust-flags").json["safe"]
    wrong = "3x2x2\nHFH\n121\n"
    assert analyze(wrong, "--format", "json").json["wrong_flags"] == [[1, 2]]
    assert "Wrong flags: (1,2)" in analyze(wrong).out
    analyze(wrong, "--trust-flags").refused("a trusted flag may be wrong", status=1)


def test_the_safest_guess_is_not_always_the_best(analyze):
    answer = analyze(FORCED_GUESS, "--format", "json").json
    best = answer["best_move"]
    assert (best["row"], best["column"]) == (2, 1)
    assert (best["safety"], best["win_probability"]) == pytest.approx((0.7, 0.7))
    assert answer["mine_probability"][1][1] == pytest.approx(0.1)
    assert answer["moves"][0] == best and len(answer["moves"]) == 3
    assert all(move["reason"] in analyze(FORCED_GUESS).out for move in answer["moves"])


def test_a_finished_game_has_no_move(analyze):
    assert analyze("2x1x1\n1H\n", "--format", "json").json["best_move"] is None
    assert analyze("2x1x1\n1H\n", "--hint").out == "No cell is left to open.\n"


def test_text_has_the_board_and_each_step_once(analyze):
    lines = analyze(ONE_TWO_ONE, "--explain").out.splitlines()
    assert [line.split() for line in lines[:3]] == [
        ["1", "2", "3", "4", "5", "6"],
        ["1", "*", "S", "*", "S", "50%", "50%"],
        ["2", "1", "2", "1", "S", "1", "1"],
    ]
    assert "Safe:  (1,2) (1,4) (2,4)" in lines
    steps = [line for line in lines if re.match(r" +\d+\. ", line)]
    assert len(steps) == 3 and "1-2-1 pattern" in steps[0]


def test_explain_gives_a_proof_for_each_certain_cell(analyze):
    answer = analyze("5x1x1\nH1HHH\n", "--explain", "--format", "json").json
    assert [proof["cell"] for proof in answer["proofs"]] == answer["safe"] == [[1, 4], [1, 5]]
    for proof in answer["proofs"]:
        assert proof["clues"] == [[1, 2]] and proof["uses_mine_count"] and not proof["is_mine"]
    assert analyze(FORCED_GUESS, "--explain", "--format", "json").json["proofs"] == []


def test_a_hint_gives_nothing_away(analyze):
    assert analyze(ONE_TWO_ONE, "--hint").out == "A safe move exists.\n"
    assert "a guess is needed" in analyze(FORCED_GUESS, "--hint").out
    hint = analyze(ONE_TWO_ONE, "--hint", "--format", "json").json
    assert hint == {"has_safe_move": True, "exact": True}
    assert analyze(FORCED_GUESS, "--hint", "--format", "csv").out.endswith("\nfalse,true\n")
    analyze(ONE_TWO_ONE, "--hint", "--explain").refused("--hint")
    analyze(ONE_TWO_ONE, "--hint", "--plot", "odds.png").refused("--hint")


def test_without_a_count_the_density_is_stated(analyze):
    position = "6x1\nH1H1HH\n"
    answer = analyze(position, "--density", "0.25", "--format", "json").json
    assert answer["density"] == 0.25
    assert answer["mine_probability"][0][2] == pytest.approx(0.75)
    assert "density of 0.2" in analyze(position).out
    assert analyze(position, "--mines", "1", "--format", "json").json["mines"] == [[1, 3]]
    assert "--density is ignored" in analyze(ONE_TWO_ONE, "--density", "0.3").err


@pytest.mark.parametrize("density", ["0", "1", "20", "nan", "-0.1"])
def test_a_density_must_be_a_share(analyze, density):
    analyze(ONE_TWO_ONE, f"--density={density}").refused("--density")


def test_an_impossible_position_names_the_numbers(analyze):
    finished = analyze("7x1\n1H0HH1H\n")
    finished.refused("the 1 at (1,1) and the 0 at (1,3)", status=1)
    assert "(1,6)" not in finished.err and finished.out == ""
    analyze("4x1x1\nH2HH\n").refused("mine count of 1", "the 2 at (1,2)", status=1)


def test_csv_has_a_row_for_each_hidden_cell(analyze):
    rows = list(csv.DictReader(io.StringIO(analyze(ONE_TWO_ONE, "--format=csv", "--explain").out)))
    verdicts = ["mine", "safe", "mine", "safe", "uncertain", "uncertain", "safe"]
    assert [row["verdict"] for row in rows] == verdicts
    assert [row["proof"] != "" for row in rows] == [name != "uncertain" for name in verdicts]
    assert (rows[4]["row"], rows[4]["column"], rows[4]["mine_probability"]) == ("1", "5", "0.5")
    assert [row["best_move"] for row in rows].count("true") == 1


def test_several_positions_go_on_past_an_impossible_one(run, tmp_path):
    (tmp_path / "bad.mine").write_text("3x1\nH3H\n")
    (tmp_path / "good.mine").write_text(ONE_TWO_ONE)
    options = ["--format", "json", "--plot", "{name}.png"]
    finished = run("mines", "analyze", "bad.mine", "good.mine", *options)
    bad, good = finished.objects
    assert finished.status == 1 and "the 3 at (1,2)" in bad["error"]
    assert good["file"] == "good.mine" and good["exact"]
    assert not (tmp_path / "bad.png").exists()
    with Image.open(tmp_path / "good.png") as picture:
        assert picture.width > picture.height


def test_past_the_budget_the_answer_says_so(analyze):
    position = lattice(13)
    assert analyze(position, "--format", "json", "--effort", "fast").json["exact"]
    rough = analyze(position, "--format", "json", "--budget", "0")
    assert rough.json["exact"] is False and "estimates" in rough.err
    assert "the odds are estimates" in analyze(position, "--budget", "0").out


@pytest.mark.parametrize("columns", [40, 80, 200])
def test_a_terminal_gets_colour_in_its_width(binary, tmp_path, columns):
    path = tmp_path / "wide.mine"
    path.write_text("30x2x12\n" + "H" * 30 + "\n12" + "H" * 28 + "\n")
    shown = on_terminal(binary, path, columns)
    plain = COLOUR.sub("", shown)
    assert plain != shown
    assert plain == on_terminal(binary, path, columns, NO_COLOR="1")
    assert max(len(line) for line in plain.splitlines() if "wrong flag" not in line) <= columns
    headers = [line.split() for line in plain.splitlines() if re.fullmatch(r"    [ \d]+", line)]
    assert [int(name) for header in headers for name in header] == list(range(1, 31))


def test_the_sample_positions_have_their_known_odds(run, sample_data):
    paths = sorted((sample_data / "positions").glob("*.mine"))
    answers = run("mines", "analyze", *paths, "--format", "json", "--effort", "fast").objects
    assert len(answers) == len(paths) > 0
    for path, answer in zip(paths, answers, strict=True):
        odds = np.array(answer["mine_probability"], dtype=float)
        assert answer["exact"], path
        mine_count = int(path.read_text().split()[0].split("x")[2])
        assert np.nansum(odds) == pytest.approx(mine_count, abs=1e-8), path
        if path.with_suffix(".json").exists():
            known = json.loads(path.with_suffix(".json").read_text())["mine_probability"]
            np.testing.assert_allclose(odds, np.array(known, dtype=float), rtol=0, atol=1e-9)
