"""What is certain in a position, the odds of the rest, and the best moves."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import index

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._arrays import Array, Grid
from .._doubts import warn_of
from .._results import ComparedByValue, GainsFields
from ._arguments import FLAGGED, HIDDEN, Cell, Effort, small_integers, whole
from ._game import Game


@dataclass(slots=True)
class Move(GainsFields):
    """A cell worth opening. `win_probability` is None unless it is exact.

    progress: the chance that it is safe and leaves a certain safe cell; None past the work budget.
    """

    row: int
    column: int
    safety: float
    win_probability: float | None
    reason: str
    progress: float | None = None


@dataclass(slots=True)
class Proof(GainsFields):
    """Why a cell is certain: the numbers at `clues` settle it, and none of them can be dropped.

    groups: the cells of each letter in `text`.
    """

    cell: Cell
    is_mine: bool
    clues: list[Cell]
    uses_mine_count: bool
    text: str
    groups: dict[str, list[Cell]] = field(default_factory=dict)


@dataclass(slots=True)
class ProofStep:
    """One deduction, from the opened cells at `numbers`, earlier steps and the certain flags."""

    text: str
    numbers: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    uses_mine_count: bool


@dataclass(slots=True)
class NextMove:
    """The safe cell that is easiest to see, or a wrong flag if there is one, with its steps.

    groups: the cells of each letter in the steps' texts.
    """

    cell: Cell
    steps: list[ProofStep]
    groups: dict[str, list[Cell]]


@dataclass(slots=True, eq=False)
class Analysis(ComparedByValue, GainsFields):
    """All that a position tells.

    mine_probability: NaN where a cell is open. It is 0 or 1 only for a certain cell.
    safe, mines, wrong_flags: certain cells, in reading order.
    exact: False past the work budget. The certain cells then still hold, but may be incomplete.
    density: what the odds assume, if there is no mine count or the position is cut.
    moves: the best few, best first.
    next_move: if it was asked for, and some cell is safe.
    fifty_fifty: if the best move is a pure 50/50, its cells, which are all equally good.
    """

    mine_probability: NDArray[np.float64]
    safe: list[Cell]
    mines: list[Cell]
    wrong_flags: list[Cell]
    exact: bool
    density: float | None
    moves: list[Move]
    proofs: list[Proof]
    next_move: NextMove | None = None
    fifty_fifty: list[Cell] = field(default_factory=list)

    @property
    def best_move(self) -> Move | None:
        """The move most likely to win, or None if every hidden cell is a mine."""
        return self.moves[0] if self.moves else None


def analyze(
    position: Game | str | Grid,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    density: float = 0.2,
    explain: bool = False,
    moves: int = 3,
    effort: Effort = "default",
    next_move: bool = False,
    cut: str | Iterable[str] | None = None,
    mines_left: int | None = None,
    unsure: Iterable[Cell] = (),
) -> Analysis:
    """The exact odds of every hidden cell. An impossible position raises ValueError.

    position: a Game; the text of a position; or an array of 0 to 8, HIDDEN and FLAGGED.
    mines: the mine count, if the position does not say it. Without one, the odds assume `density`.
    trust_flags: take flags for mines. Otherwise they count as hidden cells.
    explain: give a proof for each certain cell.
    moves: how many of the best moves to list. With 0 the call is quickest.
    effort: how hard to think about a guess: "fast", "default" or "max".
    next_move: explain one move, with only the steps that it needs.
    cut: the sides past which the board goes on unseen, such as "top,left", a list, or "all". A mine
        count then only limits the mines in view, and the odds assume `density`.
    mines_left: the game's counter, all mines less all flags, in place of `mines`.
    unsure: cells that `read_picture` could not tell. They are never offered as moves.

    >>> analysis = analyze([[HIDDEN, 1, HIDDEN, HIDDEN, HIDDEN]], mines=1)
    >>> analysis.mine_probability
    array([[0.5, nan, 0.5, 0. , 0. ]])
    >>> analysis.safe, analysis.best_move.safety
    ([(0, 3), (0, 4)], 1.0)
    >>> analyze("1H1H", next_move=True).next_move.steps[-1].text
    'The 1 at (0,2) already has its mine at (0,1), so (0,3) is safe.'
    """
    tiles, mine_count = _tiles_and_count(position)
    if mines is not None:
        if mine_count not in (None, mines):
            raise ValueError(f"mines is {mines}, but the position says {mine_count}")
        mine_count = whole(mines, "mines")
    sides = cut if isinstance(cut, str) else ",".join(cut or ())
    if mines_left is not None:
        if mines is not None:
            raise ValueError("give either mines or mines_left")
        flags = int(np.count_nonzero(tiles == FLAGGED))
        total = whole(index(mines_left) + flags, "mines_left plus the flags")
        if not sides and mine_count not in (None, total):
            raise ValueError(
                f"mines_left and the flags make {total}, but the position says {mine_count}"
            )
        mines_left = total - flags
    odds, safe, certain, wrong, exact, assumed, ranked, proofs, easiest, even = _core.analyze(
        tiles,
        mine_count,
        bool(trust_flags),
        float(density),
        bool(explain),
        index(moves),
        str(effort),
        bool(next_move),
        sides,
        mines_left,
        [(index(row), index(column)) for row, column in unsure],
    )
    analysis = Analysis(
        odds,
        safe,
        certain,
        wrong,
        exact,
        assumed,
        [Move(*fields) for fields in ranked],
        [Proof(*fields) for fields in proofs],
        fifty_fifty=even,
    )
    if easiest is not None:
        cell, steps, groups = easiest
        analysis.next_move = NextMove(cell, [ProofStep(*fields) for fields in steps], groups)
    return analysis


def _tiles_and_count(position: Game | str | Grid) -> tuple[Array, int | None]:
    if isinstance(position, Game):
        return position.visible, position.mine_count
    if isinstance(position, list | tuple) and position and isinstance(position[0], str):
        position = "\n".join(map(str, position))
    if isinstance(position, str):
        tiles, mine_count, doubts = _core.parse_position(position)
        warn_of(doubts)
        return tiles, mine_count
    return small_integers(position, "position", FLAGGED, 8, masked=HIDDEN), None
