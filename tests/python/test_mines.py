import copy
import pickle

import numpy as np
import pytest

from gridsolve import mines
from gridsolve.mines import FLAGGED, HIDDEN


def test_text_and_arrays_give_the_same_analysis():
    array = [[HIDDEN] * 5 + [FLAGGED], [1, 2, 1, HIDDEN, 1, 1]]
    analysis = mines.analyze("\ufeff6x2x3\r\nHHHHHF\r\n121H11", explain=True)
    assert analysis == mines.analyze(array, mines=3, explain=True)
    assert analysis == mines.analyze(["HHHHHF", "121H11"], mines=3, explain=True)
    assert analysis.safe == [(0, 1), (0, 3), (1, 3)]
    assert {proof.cell for proof in analysis.proofs} == {*analysis.safe, *analysis.mines}
    assert (0, 4) in mines.analyze(array, mines=3, trust_flags=True).safe


def test_the_best_guess_is_not_the_safest():
    move = mines.analyze("4x3x4\n1HHH\nHH3H\nHH1H").best_move
    assert (move.safety, move.win_probability) == pytest.approx((0.7, 0.7))


def test_odds_without_a_count_state_their_density():
    analysis = mines.analyze(np.full((2, 2), HIDDEN), density=0.25)
    assert analysis.density == 0.25
    np.testing.assert_allclose(analysis.mine_probability, 0.25)


@pytest.mark.parametrize(
    ("position", "options", "message"),
    [
        ([[9]], {}, "row 0, column 0"),
        ([[1, 255]], {}, "row 0, column 1"),
        ([[0.5]], {}, "whole"),
        ("3x1x1\nH1", {}, "line 2"),
        ("3x1x1\nH1H", {"mines": 2}, "says 1"),
        ("3x1x1\n0H1", {}, "0"),
        ("3x1x1\nH1H", {"effort": "huge"}, "fast, default, max"),
    ],
)
def test_bad_positions(position, options, message):
    with pytest.raises(ValueError, match=message):
        mines.analyze(position, **options)


def test_a_seed_gives_the_commands_boards(run):
    boards = mines.generate("intermediate", count=3, seed=9)
    printed = run("mines", "generate", "--level", "intermediate", "--count", 3, "--seed", 9).out
    assert printed == "\n\n".join(map(str, boards)) + "\n"
    assert all(mines.solve(str(board)).no_guess for board in boards)


def test_hopeless_requests():
    with pytest.raises(ValueError, match="fit"):
        mines.generate(shape=(4, 4), mines=8, start=(1, 1))
    with pytest.raises(ValueError, match="either a level"):
        mines.generate("expert", mines=3)


def test_a_seeded_game_repeats_and_can_be_lost():
    game, twin = (mines.Game("beginner", seed=4, rules="modern") for _ in range(2))
    assert np.all(game.visible == HIDDEN)
    assert game.open(3, 3) == twin.open(3, 3)
    assert game.visible[3, 3] == 0
    assert game.board.mines.sum() == game.mine_count == 10
    game.open(*np.argwhere(game.board.mines)[0])
    assert (game.state, twin.state) == ("lost", "playing")
    assert "lost" in repr(game)
    with pytest.raises(ValueError):
        twin.open(9, 0)


def test_a_copy_of_a_game_goes_its_own_way():
    game = mines.Game("intermediate", seed=1)
    for move in [(game.flag, 9, 9), (game.open, 0, 0), (game.flag, 15, 15)]:
        for twin in (copy.copy(game), pickle.loads(pickle.dumps(game))):
            assert np.array_equal(twin.visible, game.visible)
            twin.open(0, 0)
            twin.open(*np.argwhere(twin.board.mines)[0])
            assert pickle.loads(pickle.dumps(twin)).state == twin.state == "lost"
        move[0](*move[1:])
    assert game.state == "playing"


def test_simulated_runs_add_up():
    def wins(games, first_game):
        return mines.simulate("beginner", games=games, seed=3, first_game=first_game).wins

    assert 150 < wins(200, 0) == wins(120, 0) + wins(80, 120) < 200


def test_results_can_be_pickled():
    (board,) = mines.generate("beginner", seed=1)
    results = [board, mines.solve(board), mines.analyze(mines.Game(board=board), explain=True)]
    results.append(mines.simulate("beginner", games=5, seed=1))
    assert pickle.loads(pickle.dumps(results)) == results


def test_the_next_move_comes_with_its_steps_and_letters():
    move = mines.analyze("HHHH\n1111", next_move=True).next_move
    assert (move.cell, move.groups) == ((0, 2), {"A": [(0, 0), (0, 1)]})
    assert [(step.numbers, step.safe) for step in move.steps] == [([(1, 0), (1, 1)], [(0, 2)])]
    coin = mines.analyze("01H\n01H", next_move=True)
    assert coin.next_move is None and coin.fifty_fifty == [(0, 2), (1, 2)]
    assert [move.progress for move in coin.moves] == [0, 0]


def test_a_crop_and_the_counter():
    assert mines.analyze("HHHH\n1111", cut=["left", "right"]).safe == []
    assert mines.analyze("1F1HH", mines_left=1).mines == [(0, 1), (0, 4)]
    assert mines.analyze("1F1HH", mines_left=1, cut="right").mines == [(0, 1)]
    with pytest.raises(ValueError, match="cut="):
        mines.analyze("H3H")
    with pytest.raises(ValueError, match="no side"):
        mines.analyze("H1H", cut="up")
    with pytest.raises(ValueError, match="position says 1"):
        mines.analyze("3x1x1\nHHH", mines_left=2)
