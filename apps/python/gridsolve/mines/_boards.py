"""Known boards: making them, and solving them by logic."""

from dataclasses import dataclass
from operator import index
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._arrays import Array
from .._doubts import warn_of
from .._results import ComparedByValue
from ._arguments import (
    Cell,
    Level,
    game_size,
    optional_cell,
    seed_or_random,
    small_integers,
)

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(slots=True, eq=False)
class Board(ComparedByValue):
    """Where the mines are, and the safe cell to open first.

    `str(board)` is the command's board format, in which the start counts from 1.
    """

    mines: NDArray[np.bool_]
    start: Cell | None = None

    def __str__(self) -> str:
        head = [] if self.start is None else [f"{self.start[0] + 1} {self.start[1] + 1}"]
        return "\n".join(head + ["".join(row) for row in np.where(self.mines, "*", ".")])


@dataclass(slots=True, eq=False)
class Solution(ComparedByValue):
    """How far logic gets on a board.

    stuck_position: the visible board where a guess is first forced, as `analyze` takes it.
    exact: False if that position passed the work budget, so that a safe cell may remain in it.
    """

    no_guess: bool
    needs_mine_count: bool
    difficulty: Difficulty
    three_bv: int
    stuck_position: NDArray[np.int8] | None
    exact: bool


def generate(
    level: Level | None = None,
    *,
    shape: Cell | None = None,
    mines: int | None = None,
    count: int = 1,
    seed: int | None = None,
    start: Cell | None = None,
    uniform: bool = False,
    without_count: bool = False,
    difficulty: Difficulty | None = None,
    threads: int | None = None,
) -> list[Board]:
    """Boards that start on a zero and need no guess. A hopeless request raises ValueError.

    level: "beginner", "intermediate" or "expert" (the default); or give `shape` and `mines`.
    seed: gives the boards that the command gives for it. Without one they are new each time.
    uniform: draw evenly from all such boards, in place of moving mines until one is solvable.
    without_count: only boards that can be solved without knowing the number of mines.
    difficulty: only boards whose hardest needed proof is "easy", "medium" or "hard".

    >>> (board,) = generate(shape=(8, 10), mines=12, start=(0, 0), seed=7)
    >>> board.mines.shape, int(board.mines.sum()), solve(board).no_guess
    ((8, 10), 12, True)
    """
    boards = _core.generate(
        game_size(level, shape, mines),
        seed_or_random(seed),
        index(count),
        optional_cell(start),
        bool(uniform),
        bool(without_count),
        difficulty,
        None if threads is None else index(threads),
    )
    return [Board(*fields) for fields in boards]


def solve(board: Board | str) -> Solution:
    """Plays a board by logic alone. Text may be in any of the command's board formats.

    >>> solution = solve(Board(np.array([[0, 0, 1], [0, 0, 0]]), start=(0, 0)))
    >>> solution.no_guess, solution.stuck_position.tolist()
    (False, [[0, 1, -1], [0, 1, -1]])
    """
    no_guess, needs_count, difficulty, three_bv, stuck, exact = _core.solve(*layout_of(board))
    return Solution(no_guess, needs_count, difficulty, three_bv, stuck, exact)


def layout_of(board: Board | str) -> tuple[Array, Cell | None]:
    if isinstance(board, str):
        boards, doubts = _core.parse_boards(board)
        warn_of(doubts)
        if len(boards) != 1:
            raise ValueError(f"the text holds {len(boards)} boards; give one at a time")
        return boards[0]
    if not isinstance(board, Board):
        raise TypeError(f"expected a Board or its text, not {type(board).__name__}")
    return small_integers(board.mines, "mines", 0, 1, masked=None), optional_cell(board.start)
