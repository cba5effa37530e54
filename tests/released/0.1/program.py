"""Checks what the package answers, and that the results pickled with it still open."""

import pickle
from pathlib import Path

import numpy as np

import gridsolve
from gridsolve import mines

LABELS = np.array([[1, 1, 0, 2, 2, 2], [1, 1, 0, 2, 2, 2], [0, 0, 0, 2, 2, 2]])
MATRIX = [[2, 9, 1], [3, 8, -5], [1, 6, 9], [7, 0, 2]]
SHARED = {"band": 2, "ties": "up,left", "diagonal_weight": 2.0, "memory": 1 << 20, "threads": 1}


def results():
    board = mines.generate("beginner", seed=1, start=(4, 4), without_count=True)[0]
    return [
        gridsolve.largest_circle(LABELS),
        gridsolve.largest_circle(LABELS, model="pixel", border="open", sampling=(2, 1), threads=1),
        gridsolve.pack_circles(LABELS, count=2, min_radius=0.5),
        gridsolve.circles_by_label(LABELS, model="pixel"),
        gridsolve.distance_map(LABELS > 0, model="pixel", dtype=np.float32).tolist(),
        gridsolve.best_route(MATRIX),
        gridsolve.best_route(MATRIX, mode="dtw", minimize=False, **SHARED),
        gridsolve.best_route(MATRIX, accumulated=True),
        gridsolve.best_routes([MATRIX, MATRIX], [(4, 3), (3, 2)], mode="monotonic"),
        gridsolve.dtw([1, 3], [0, 1, 2, 3, 9], metric="cityblock", open_begin=True, open_end=True),
        gridsolve.dense_routes([gridsolve.best_route(MATRIX)], (1, 4, 3), dtype=bool).tolist(),
        board,
        mines.solve(board),
    ]


def game_in_progress():
    game = mines.Game("beginner", seed=3, rules="modern")
    game.open(4, 4)
    game.flag(*np.argwhere(game.visible == mines.HIDDEN)[0])
    return game


def stored():
    analysis = mines.analyze("5x1x1\nH1HHH", explain=True, moves=2, effort="fast")
    simulation = mines.simulate("beginner", games=20, seed=1, first_game=5, threads=1)
    return results(), game_in_progress(), analysis, simulation


def check(answers, game, analysis, simulation):
    assert answers == results()
    assert repr(answers[0]) == "Circle(x=1, y=1, radius=1.0, radius_squared=1)"
    assert answers[0] == gridsolve.Circle(1, 1, 1.0, 1)
    assert answers[5].total == 36
    assert np.array_equal(game.visible, game_in_progress().visible)
    assert (game.state, game.mine_count, game.chord(4, 4)) == ("playing", 10, [])
    assert (game.visible == mines.FLAGGED).sum() == 1
    assert (analysis.safe, analysis.mines, analysis.wrong_flags) == ([(0, 3), (0, 4)], [], [])
    assert (analysis.exact, analysis.density, analysis.mine_probability[0, 0]) == (True, None, 0.5)
    assert (analysis.best_move.row, analysis.best_move.safety) == (0, 1)
    assert (analysis.proofs[0].clues, analysis.proofs[0].uses_mine_count) == ([(0, 1)], True)
    assert (simulation.games, simulation.win_rate) == (20, simulation.wins / 20)
    # Both read every field, so they show that none is missing.
    assert repr(analysis) and pickle.loads(pickle.dumps(analysis)) == analysis


def check_fresh_results():
    check(*stored())
    assert mines.Move(0, 1, 0.5, None, "").column == 1
    assert issubclass(gridsolve.NoRouteError, ValueError)


def check_stored_results():
    check(*pickle.loads(Path(__file__).with_name("results.pickle").read_bytes()))
