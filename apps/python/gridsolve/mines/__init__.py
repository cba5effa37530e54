"""Minesweeper: exact odds, proofs, boards that need no guess, and a game to play.

Cells are (row, column), counted from 0.

>>> game = Game(board=generate("beginner", seed=1)[0])
>>> while game.state == "playing":
...     move = analyze(game).best_move
...     _ = game.open(move.row, move.column)
>>> game.state
'won'
"""

from ._analysis import Analysis, Move, NextMove, Proof, ProofStep, analyze
from ._arguments import FLAGGED, HIDDEN
from ._boards import Board, Solution, generate, solve
from ._game import Game
from ._picture import Reading, read_picture
from ._simulation import Simulation, simulate

__all__ = [
    "FLAGGED",
    "HIDDEN",
    "Analysis",
    "Board",
    "Game",
    "Move",
    "NextMove",
    "Proof",
    "ProofStep",
    "Reading",
    "Simulation",
    "Solution",
    "analyze",
    "generate",
    "read_picture",
    "simulate",
    "solve",
]

# Pickles and tracebacks name the public place, which stays when the private files move.
for _public in (
    Analysis,
    Board,
    Game,
    Move,
    NextMove,
    Proof,
    ProofStep,
    Reading,
    Simulation,
    Solution,
):
    _public.__module__ = __name__
