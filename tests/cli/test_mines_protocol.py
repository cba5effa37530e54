"""`mines play` and `mines judge`, each against the other and against scripts, over real pipes."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

CORNER = "1 1\n...\n...\n..*\n"
COIN_TOSSES = "1 1\n..*\n...\n\n1 1\n...\n..*\n"


@pytest.fixture
def judge(run):
    """The JSON of one game between the judge and a shell script."""

    def judge_script(script, *options, board=CORNER):
        result = run(
            "mines", "judge", "--format", "json", *options, "--", "sh", "-c", script, stdin=board
        )
        (ruling,) = result.objects
        assert result.status == (0 if ruling["verdict"] == "won" else 1)
        return ruling

    return judge_script


def assert_wins_without_waste(run, binary, tmp_path, boards, *player_options):
    player = [binary, "mines", "play", *player_options]
    result = run("mines", "judge", boards, "--transcript", "log", "--", *player)
    assert (result.status, result.err) == (0, "")
    games = (tmp_path / "log").read_text().split("< 4\n")[:-1]
    assert len(games) == len(Path(boards).read_text().strip().split("\n\n"))
    for game in games:
        settled = set()
        for side, *fields in map(str.split, game.splitlines()):
            if side == "<":
                assert fields[0] in "12" and tuple(fields[1:]) not in settled
            elif side == ">" and len(fields) == 3:
                settled.add(tuple(fields[:2]))


def test_the_player_wins_the_examples(run, binary, tmp_path, examples):
    assert_wins_without_waste(run, binary, tmp_path, examples / "boards.txt")


def test_the_player_wins_the_contest_boards(run, binary, tmp_path, sample_data):
    assert_wins_without_waste(run, binary, tmp_path, sample_data / "boards/contest.txt")


def test_the_player_uses_a_mine_count(run, binary, tmp_path):
    game = ["--size", "12x7", "--mines", "24"]
    run("mines", "generate", *game, "--count", 20, "--seed", 1, "--output", "boards.txt")
    solved = run("mines", "solve", "boards.txt", "--format", "json").objects
    assert any(board["needs_mine_count"] for board in solved)
    assert_wins_without_waste(run, binary, tmp_path, tmp_path / "boards.txt", *game)


def test_a_broken_promise_gives_a_guess_and_a_word(run, binary):
    player = [binary, "mines", "play", "--size", "3x2"]
    result = run("mines", "judge", "--format", "json", "--", *player, stdin=COIN_TOSSES)
    assert result.status == 1
    assert sorted(game["verdict"] for game in result.objects) == ["mine", "won"]
    assert result.err.count("guessing row") == 2 and "50.0% safe" in result.err


def test_the_player_takes_a_refused_guess_for_a_lost_game(run):
    result = run("mines", "play", "--size", "2x2", stdin="1 1\n1\n1 1 1\n")
    result.refused("was a mine", status=1)


def test_the_player_forgives_untidy_lines(run):
    judge_lines = "\ufeff1 1\r\n\r\n 2 \r\n1  1\t0\r\n1 2 1\r\n1\r\n1 3 *"
    result = run("mines", "play", "--size", "3x1", stdin=judge_lines)
    assert (result.status, result.out, result.err) == (0, "1 1 1\n2 1 3\n4\n", "")


@pytest.mark.parametrize("gap", [" ", "\n", "\r\n"])
def test_the_player_reads_words_and_waits_for_no_line_end(binary, gap):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([binary, "mines", "play", "--size", "3x1"], **pipes) as player:
        player.stdin.write("1 1 2 1 1 0 1 2 1 1 1 3 * ".replace(" ", gap).encode())
        player.stdin.flush()
        assert player.wait(60) == 0
        assert player.stdout.read() == b"1 1 1\n2 1 3\n4\n"


@pytest.mark.parametrize(
    ("judge_lines", "cause"),
    [
        ("", "hung up before naming"),
        ("1 1\n", ":1: the judge hung up"),
        ("1 1\n3\n1 1 0\n", ":3: the judge hung up"),
        ("hello\n", ":1: expected the safe cell"),
        ("17 1\n", ":1: '17 1' names a cell outside"),
        ("1 1\n999\n", ":2: the reply promises"),
        ("1 1\n0\n", ":2: the judge's reply does not open row 1, column 1"),
        ("1 1\n1\n1 1 9\n", ":3: expected"),
        ("1 1\n1\n1 1 4\n", ":3: the judge contradicts itself"),
        ("1 1\n2\n1 1 1\n1 1 2\n", ":4: the judge contradicts itself"),
        ("1 1\n2\n1 1 0\n1 2 3\n", ":4: the judge contradicts itself"),
        ("1 1\n2\n1 1 1\n5 5 *\n", ":4: the judge changed the flag"),
        pytest.param("1" * 100_000, ":1: this line is longer", id="endless"),
    ],
)
def test_the_player_names_the_fault_of_a_judge(run, judge_lines, cause):
    run("mines", "play", stdin=judge_lines).refused(cause)


def test_the_player_survives_a_judge_that_stops_listening(binary):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([binary, "mines", "play"], **pipes) as player:
        player.stdout.close()
        player.stdin.write(b"1 1\n")
        player.stdin.flush()
        assert player.wait(60) == 2
        assert b"the judge hung up" in player.stderr.read()


@pytest.mark.parametrize(
    ("script", "verdict", "moves"),
    [
        (r"printf '1 1 1\r\n\n2 3 3\n4'", "won", 2),
        (r"printf '1 1 1\n1 1 1\n2 1 1\n2 3 3\n4\n'; sleep 600", "won", 4),
        ("echo 1 3 3", "mine", 1),
        (r"printf '1 2 2\n2 1 1\n3 2 2\n'", "mine", 3),
        (r"printf '1 1 1\n4\n'", "unfinished", 1),
        (r"printf '2 3 3\n4\n'", "unfinished", 1),
        ("true", "unfinished", 0),
        ("sleep 600 & exit 3", "crashed", 0),
        ("echo 1 1 1; kill -KILL $$", "crashed", 1),
        ("echo hello", "bad_move", 0),
        ("echo 1 0 1", "bad_move", 0),
        ("echo 5 1 1", "bad_move", 0),
        ("echo 1 1 1 1", "bad_move", 0),
        (r"printf '\377\000\n'", "bad_move", 0),
        ("cat /dev/zero", "bad_move", 0),
        ("yes 2 1 1", "bad_move", 900),
    ],
)
def test_verdicts(judge, script, verdict, moves):
    ruling = judge(script, "--timeout", 60)
    assert (ruling["verdict"], ruling["moves"]) == (verdict, moves)


@pytest.mark.parametrize("script", ["sleep 600", "yes ''", "yes >&2", "exec >&-; sleep 600"])
def test_a_stalled_player_times_out(judge, script):
    assert judge(script, "--timeout", 0.1)["verdict"] == "timeout"


def test_a_player_that_never_reads_cannot_block_the_judge(judge):
    board = "1 1\n" + ("." * 200 + "\n") * 200
    assert judge(r"printf '1 1 1\n4\n'; sleep 600", board=board)["verdict"] == "won"


def test_the_transcript_has_both_sides_and_chords(judge, tmp_path):
    script = r"printf '1 2 2\n2 1 2\n2 1 2\n2 1 1\n3 2 2\n4\n'"
    judge(script, "--transcript", "log", board="2 2\n*.\n..\n")
    assert (tmp_path / "log").read_text().replace("\n", "/") == (
        "# board 1/> 2 2/< 1 2 2/> 1/> 2 2 1/< 2 1 2/> 1/> 1 2 */< 2 1 2/> 1/> 1 2 -/"
        "< 2 1 1/> 1/> 1 1 */< 3 2 2/> 2/> 1 2 1/> 2 1 1/< 4/# board 1: won after 5 moves/"
    )


def test_a_loss_shows_a_missed_cell_that_analyze_confirms(judge, run):
    board = "3 1\n.*.*.\n.....\n.....\n"
    ruling = judge(r"printf '1 3 1\n4\n'", board=board)
    assert ruling["position"] == "5x3\nHHHHH\n11211\n00000\n" and ruling["proof"]
    analysis = run("mines", "analyze", "--format", "json", stdin=ruling["position"]).json
    assert ruling["safe_cell"] in analysis["safe"]
    text = run("mines", "judge", "--", "sh", "-c", "echo 1 3 1; echo 1 1 2", stdin=board).out
    assert ruling["position"] in text and ruling["proof"][-1] in text


def test_a_loss_at_a_forced_guess_blames_no_one(judge):
    ruling = judge(r"printf '1 1 1\n1 1 3\n'", board="1 1\n..*\n...\n")
    assert ruling["position"] == "3x2x1\n01H\n01H\n" and "safe_cell" not in ruling


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
def test_no_process_of_a_player_outlives_the_judge(binary, tmp_path, ending):
    (tmp_path / "board.txt").write_text(CORNER)
    script = f"""
import os, subprocess, time
children = [subprocess.Popen(["sleep", "600"], start_new_session=own) for own in (False, True)]
with open("ids.part", "w") as file:
    print(os.getpid(), *(child.pid for child in children), file=file)
os.rename("ids.part", "ids")
print("{"" if ending else "4"}", flush=True)
time.sleep(600)
"""
    command = [binary, "mines", "judge", "board.txt", "--", sys.executable, "-c", script]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for((tmp_path / "ids").exists)
        if ending:
            process.send_signal(ending)
        assert process.wait(60) == (-ending if ending else 1)
    processes = [Path("/proc", number) for number in (tmp_path / "ids").read_text().split()]
    assert len(processes) == 3
    wait_for(lambda: not any(path.exists() for path in processes))


def test_the_judge_refuses_bad_usage(run, tmp_path):
    (tmp_path / "board.txt").write_text(CORNER)
    run("mines", "judge", "board.txt").refused("name the player after --")
    run("mines", "judge", "board.txt", "--", "./absent").refused("cannot start", "./absent")
    run("mines", "judge", "board.txt", "--timeout", 0, "--", "true").refused("--timeout")
    run("mines", "judge", "board.txt", "--transcript", "board.txt", "--", "true").refused("input")
