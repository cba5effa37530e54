"""What is certain in a position, the odds of the rest, and the best moves."""

from dataclasses import dataclass
from operator import index

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._arrays import Array, Grid
from .._doubts import warn_of
from .._results import ComparedByValue
from ._arguments import FLAGGED, HIDDEN, Cell, Effort, small_integers, whole
from ._game import Game


@dataclass(slots=True)
class Move:
    """A cell worth opening. `win_probability` is None unless it is exact."""

    row: int
    column: int
    safety: float
    win_probability: float | None
    reason: str


@dataclass(slots=True)
class Proof:
    """Why a cell is certain: the numbers at `clues` settle it, and none of them can be dropped."""

    cell: Cell
    is_mine: bool
    clues: list[Cell]
    uses_mine_count: bool
    text: str


@dataclass(slots=True, eq=False)
class Analysis(ComparedByValue):
    """All that a position tells.

    mine_probability: NaN where a cell is open. It is 0 or 1 only for a certain cell.
    safe, mines, wrong_flags: certain cells, in reading order.
    exact: False past the work budget. The certain cells then still hold, but may be incomplete.
    density: what the odds assume, if there is no mine count.
    moves: the best few, best first.
    """

    mine_probability: NDArray[np.float64]
    safe: list[Cell]
    mines: list[Cell]
    wrong_flags: list[Cell]
    exact: bool
    density: float | None
    moves: list[Move]
    proofs: list[Proof]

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
) -> Analysis:
    """The exact odds of every hidden cell. An impossible position raises ValueError.

    position: a Game; the text of a position; or an array of 0 to 8, HIDDEN and FLAGGED.
    mines: the mine count, if the position does not say it. Without one, the odds assume `density`.
    trust_flags: take flags for mines. Otherwise they count as hidden cells.
    explain: give a proof for each certain cell.
    moves: how many of the best moves to list. With 0 the call is quickest.
    effort: how hard to think about a guess: "fast", "default" or "max".

    >>> analysis = analyze([[HIDDEN, 1, HIDDEN, HIDDEN, HIDDEN]], mines=1)
    >>> analysis.mine_probability
    array([[0.5, nan, 0.5, 0. , 0. ]])
    >>> analysis.safe, analysis.best_move.safety
    ([(0, 3), (0, 4)], 1.0)
    """
    tiles, mine_count = _tiles_and_count(position)
    if mines is not None:
        if mine_count not in (None, mines):
            raise ValueError(f"mines is {mines}, but the position says {mine_count}")
        mine_count = whole(mines, "mines")
    probability, safe, certain_mines, wrong_flags, exact, assumed, ranked, proofs = _core.analyze(
        tiles,
        mine_count,
        bool(trust_flags),
        float(density),
        bool(explain),
        index(moves),
        str(effort),
    )
    return Analysis(
        probability,
        safe,
        certain_mines,
        wrong_flags,
        exact,
        assumed,
        [Move(*fields) for fields in ranked],
        [Proof(*fields) for fields in proofs],
    )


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
