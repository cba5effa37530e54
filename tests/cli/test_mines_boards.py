"""`mines generate` and `mines solve`."""

import csv
import hashlib
import io

import pytest

BEGINNER = ["mines", "generate", "--level", "beginner", "--seed", 3]


def test_generated_boards_need_no_guess(run):
    boards = run("mines", "generate", "--count", 5, "--start", "2,30", "--difficulty", "medium").out
    for board in boards.split("\n\n"):
        start, *rows = board.splitlines()
        assert (start, len(rows), len(rows[0]), board.count("*")) == ("2 30", 16, 30, 99)
    solved = run("mines", "solve", "--format", "json", stdin=boards).objects
    assert [(each["no_guess"], each["difficulty"]) for each in solved] == [(True, "medium")] * 5


def test_a_seed_fixes_the_boards_and_none_does_not(run):
    one = run(*BEGINNER, "--count", 1100, "--threads", 1).out
    assert one == run(*BEGINNER, "--count", 1100, "--threads", 3).out
    assert len(set(one.split("\n\n"))) == 1100
    assert run("mines", "generate").out != run("mines", "generate").out


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ("--level expert", "3fc57c804621"),
        ("--level expert --uniform", "b6ccd3dc5f99"),
        ("--size 30x16 --mines 170", "ea39fb8e7053"),
    ],
)
def test_a_seed_gives_the_same_boards_on_every_platform(run, options, digest):
    """A new release may change these, but no compiler or processor may."""
    boards = run("mines", "generate", *options.split(), "--count", 10, "--seed", 1).raw
    assert hashlib.sha256(boards).hexdigest()[:12] == digest


def test_json_and_csv_hold_the_same_boards_as_text(run):
    boards = [board.split() for board in run(*BEGINNER, "--count", 2).out.split("\n\n")]
    assert run(*BEGINNER, "--count", 2, "--format", "json").objects == [
        {"start": [int(row), int(column)], "rows": rows} for row, column, *rows in boards
    ]
    table = csv.DictReader(io.StringIO(run(*BEGINNER, "--count", 2, "--format", "csv").out))
    assert [[r["start_row"], r["start_column"], *r["rows"].split("/")] for r in table] == boards


@pytest.mark.parametrize("form", ["mbf", "tatham", "zini"])
def test_other_programs_formats_come_back(run, form):
    expected = run("mines", "solve", "--format", "json", stdin=run(*BEGINNER).out).json
    assert run(*BEGINNER, "--count", 2, "--to", form, "--output", "b{name}").status == 0
    first, second = run("mines", "solve", "b1", "b2", "--format", "json").objects
    assert first["no_guess"] and second["no_guess"]
    assert first["three_bv"] == expected["three_bv"]


def test_an_id_or_a_link_may_stand_for_a_file(run):
    assert run("mines", "solve", "3x2:0,1,u20", "--format", "json").json["start"] == [2, 1]
    assert run("mines", "solve", "?b=43&m=g00", "--format", "json").json["three_bv"] == 1


def test_solve_shows_where_a_guess_is_forced(run):
    board = "1 1\n...*\n....\n"
    assert run("mines", "solve", "--format", "json", stdin=board).json == {
        "board": 1,
        "no_guess": False,
        "needs_mine_count": False,
        "difficulty": "easy",
        "three_bv": 2,
        "start": [1, 1],
        "stuck_position": "4x2x1\n001H\n001H\n",
        "exact": True,
    }
    assert run("mines", "solve", stdin=board).out == (
        "board 1: a guess is forced from 1,1; easy until then; 3BV 2\n4x2x1\n001H\n001H\n\n"
    )
    assert run("mines", "solve", "--format", "csv", stdin=board).out.endswith(
        "\n1,false,false,easy,2,1,1\n"
    )
    run("mines", "solve", "--start", "1,4", stdin=board).refused("board 1", "mine")


def test_the_contest_boards_need_no_guess_and_no_count(run, sample_data):
    solved = run("mines", "solve", sample_data / "boards/contest.txt", "--format", "json").objects
    assert [(each["no_guess"], each["needs_mine_count"]) for each in solved] == [(True, False)] * 40


def test_solve_names_what_is_wrong_with_a_file(run, examples):
    run("mines", "solve", stdin="1 1\n..\n.\n").refused("standard input:3:", "1 cell")
    run("mines", "solve", stdin="").refused("no board")
    run("mines", "solve", examples / "position.mine").refused("this is a position")


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--size 5x2 --mines 1 --start 1,1", 1, "no such board exists"),
        ("--size 3x3 --mines 5 --difficulty medium", 1, "found no"),
        ("--size 4x4 --mines 8 --start 2,2", 2, "do not fit"),
        ("--size 9x9", 2, "--size and --mines"),
        ("--level expert --mines 3", 2, "either --level"),
        ("--size 1001x2 --mines 1", 2, "1 to 1000"),
        ("--start 17,1", 2, "outside the board"),
        ("--to mbf --count 2", 2, "one board"),
        ("--to zini --format json", 2, "either --to"),
    ],
)
def test_generate_says_why_it_cannot(run, tmp_path, options, status, cause):
    run("mines", "generate", *options.split(), "--output", "out").refused(cause, status=status)
    assert not list(tmp_path.iterdir())


def test_a_replay_is_refused_by_its_name(run, tmp_path):
    (tmp_path / "game.avf").write_bytes(bytes(range(64)))
    run("mines", "solve", "game.avf").refused("replay")


def test_hexadecimal_and_links_stand_in_for_a_file(run):
    assert run("mines", "solve", "05 03 00 02 03 00 03 02", "--format", "json").json["no_guess"]
    link = "https://example.org/?analysis=afadaaacclTclTd2S"
    assert run("mines", "analyze", link, "--format", "json").json["mines"] == [[1, 4], [3, 4]]
