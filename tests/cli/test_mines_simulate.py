import csv
import io
import json
import os
import pty
import signal
import subprocess

import pytest

QUICK = ("mines", "simulate", "--level", "intermediate", "--effort", "fast")
# The first board needs no guess. The second ends in a 50/50, and the third is its twin.
BOARDS = "1 1\n...\n...\n..*\n\n1 1\n...\n..*\n\n1 1\n..*\n...\n"


def counts(result):
    return result["games"], result["wins"], result["guesses"]


def test_the_three_formats_agree(run):
    result = run(*QUICK, "--games", 200, "--format", "json").json
    assert list(result) == ["games", "wins", "win_rate", "ci95", "guesses", "seconds"]
    assert result["ci95"][0] < result["win_rate"] == result["wins"] / 200 < result["ci95"][1]
    (row,) = csv.DictReader(io.StringIO(run(*QUICK, "--games", 200, "--format", "csv").out))
    assert (int(row["wins"]), float(row["ci95_low"])) == (result["wins"], result["ci95"][0])
    assert f"win rate  {result['win_rate']:.2%}" in run(*QUICK, "--games", 200).out


def test_runs_add_up_whatever_the_threads(run):
    def play(first, games, threads, seed=4):
        options = ("--first-game", first, "--games", games, "--threads", threads, "--seed", seed)
        return counts(run(*QUICK, *options, "--format", "json").json)

    whole = play(0, 300, 1)
    assert tuple(map(sum, zip(play(0, 120, 2), play(120, 180, 3), strict=True))) == whole
    assert play(0, 300, 1, seed=5) != whole


def test_modern_rules_open_a_zero_at_the_start(run):
    game = ("mines", "simulate", "--size", "5x1", "--mines", 3, "--games", 50, "--format", "json")
    assert counts(run(*game, "--rules", "modern", "--start", "1,5").json) == (50, 50, 0)
    assert run(*game, "--rules", "classic", "--start", "1,5").json["wins"] < 50


def test_plays_given_boards(run):
    result = run("mines", "simulate", "--boards", "-", "--format", "json", stdin=BOARDS).json
    assert counts(result) == (3, 2, 2)


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (("--games", "0"), "--games"),
        (("--effort", "huge"), "fast"),
        (("--size", "3x3", "--mines", "9"), "mines"),
        (("--start", "17,1"), "outside"),
        (("--boards", "missing.txt"), "missing.txt"),
        (("--boards", "-", "--games", "5"), "--games is for random games"),
        (("--from", "mbf"), "--boards"),
        (("--first-game", str(2**64 - 1)), "earlier game"),
    ],
)
def test_refuses(run, arguments, phrase):
    run("mines", "simulate", *arguments).refused(phrase)


def test_shows_progress_and_prints_a_shorter_run_on_interrupt(run, binary):
    terminal, child_terminal = pty.openpty()
    with subprocess.Popen(
        [binary, *QUICK, "--games", "1000000000", "--first-game", "7", "--format", "json"],
        stdout=subprocess.PIPE,
        stderr=child_terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(child_terminal)
        try:
            shown = b""
            while b"won " not in shown:
                shown += os.read(terminal, 4096)
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert process.returncode == -signal.SIGINT
    while f"--first-game {7 + result['games']}".encode() not in shown:
        shown += os.read(terminal, 4096)
    os.close(terminal)
    again = run(*QUICK, "--games", result["games"], "--first-game", 7, "--format", "json")
    assert counts(again.json) == counts(result)
