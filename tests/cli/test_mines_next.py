"""gridsolve mines analyze --next, --cut and --mines-left, as a real process."""

import csv
import io
import re

import pytest
from svg_figure import SvgFigure

ONE_ONE = "HHHH\n1111\n"
COIN = "3x2x1\n01H\n01H\n"


@pytest.fixture
def analyze(run):
    return lambda position, *options: run("mines", "analyze", *options, stdin=position)


def steps_in(text):
    return [line for line in text.splitlines() if re.match(r" +\d+\. ", line)]


def test_json_has_the_move_its_steps_and_its_letters(analyze):
    move = analyze(ONE_ONE, "--next", "--format", "json").json["next_move"]
    (step,) = move["steps"]
    assert move["cell"] == [1, 3] and move["groups"] == {"A": [[1, 1], [1, 2]]}
    assert (step["numbers"], step["safe"], step["mines"]) == ([[2, 1], [2, 2]], [[1, 3]], [])
    assert analyze(COIN, "--next", "--format", "json").json["next_move"] is None
    assert "next_move" not in analyze(ONE_ONE, "--format", "json").json


def test_text_draws_the_letters_and_gives_no_other_move_away(analyze):
    text = analyze(ONE_ONE, "--next").out
    assert text.splitlines()[1].split() == ["1", "A", "A", "S", "-"]
    assert "Next move: open (1,3)." in text and len(steps_in(text)) == 1
    analyze(ONE_ONE, "--next", "--hint").refused("--hint")


def test_csv_spells_the_letters_out(analyze):
    rows = csv.DictReader(io.StringIO(analyze(ONE_ONE, "--next", "--format", "csv").out))
    (move,) = [row for row in rows if row["next_move"]]
    assert move["column"] == "3" and move["next_move"].endswith("A is (1,1) (1,2).")


def test_the_plot_draws_the_letters(analyze, tmp_path):
    analyze(ONE_ONE, "--next", "--plot", "move.svg")
    figure = SvgFigure(tmp_path / "move.svg")
    texts = figure.cell_texts(figure.panels[0], (2, 4))
    assert [texts.get((0, column)) for column in range(4)] == ["A", "A", None, None]


def test_a_wrong_flag_comes_first(analyze):
    text = analyze("1H1F\n", "--next").out
    assert text.index("Wrong flags: (1,4)") < text.index("remove the flag and open (1,4)")


def test_explain_folds_the_flags_but_its_json_proves_them(analyze):
    text = analyze("1F1H\n", "--explain").out
    assert "prove 1 flag" in text and len(steps_in(text)) == 1
    proofs = analyze("1F1H\n", "--explain", "--format", "json").json["proofs"]
    assert [proof["cell"] for proof in proofs] == [[1, 2], [1, 4]]


def test_a_forced_guess_is_said_plainly(analyze):
    text = analyze(COIN, "--next").out
    assert "a guess is forced" in text and "take either one" in text
    first, second = (line.split(maxsplit=1)[1] for line in text.splitlines() if "% safe" in line)
    assert first == second and "0% progress" in first
    moves = analyze("4x3x4\n1HHH\nHH3H\nHH1H\n", "--format", "json").json["moves"]
    assert all(0 < move["progress"] <= move["safety"] for move in moves)


def test_a_crop_has_no_false_certainty(analyze):
    assert analyze(ONE_ONE, "--cut", "right", "--format", "json").json["safe"] == [[1, 3]]
    answer = analyze("4x2x99\n" + ONE_ONE, "--cut", "Left, right", "--format", "json").json
    assert answer["safe"] == answer["mines"] == [] and answer["density"] == 0.2
    assert [len(row) for row in answer["mine_probability"]] == [4, 4]
    assert "assume a density of 0.3" in analyze(ONE_ONE, "--cut", "all", "--density", "0.3").out
    analyze(ONE_ONE, "--cut", "up").refused("--cut", "'up'")


def test_an_impossible_position_suggests_a_cut_only_if_one_would_do(analyze):
    analyze("H3H\n").refused("--cut", status=1)
    analyze("3x1x99\nH1H\n").refused("--cut", status=1)
    assert "--cut" not in analyze("000\n010\n000\n").err


def test_mines_left_is_the_games_counter(analyze):
    def certain(*options):
        answer = analyze("1F1HH\n", *options, "--format", "json").json
        return answer["safe"], answer["mines"]

    assert certain("--mines-left", "1") == ([[1, 4]], [[1, 2], [1, 5]])
    assert certain("--mines-left", "1", "--cut", "right") == ([[1, 4]], [[1, 2]])
    assert certain("--mines-left", "0", "--cut", "right") == ([[1, 4], [1, 5]], [[1, 2]])
    assert analyze("1F1F\n", "--mines-left=-1", "--format", "json").json["wrong_flags"] == [[1, 4]]
    assert "the position says 1 mine" in analyze("3x1x1\nHHH\n", "--mines-left", "2").err
    analyze(ONE_ONE, "--mines-left", "1", "--mines", "1").refused("--mines-left")


def test_the_sample_positions_get_short_reasons(run, sample_data):
    paths = sorted((sample_data / "proofs").glob("*.mine"))
    answers = run("mines", "analyze", *paths, "--next", "--format", "json").objects
    moves = {path.stem: answer["next_move"] for path, answer in zip(paths, answers, strict=True)}
    assert moves["missing-step"]["cell"] == [7, 25]
    for move in moves.values():
        assert len(move["steps"]) <= 3
        assert not any("too long to show" in step["text"] for step in move["steps"])
