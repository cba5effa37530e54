"""A game to step through."""

from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from .. import _core
from ._arguments import Cell, Level, Rules, game_size, seed_or_random, whole
from ._boards import Board, layout_of

State: TypeAlias = Literal["playing", "won", "lost"]

_STATES: tuple[State, ...] = get_args(State)


class Game:
    """A game of Minesweeper, won when every safe cell is open. It can be copied and pickled.

    Give a level ("expert" by default), or `shape` and `mines`: the mines are then laid at the first
    `open`, which is safe under "classic" rules and a zero under "modern" ones. The same seed and
    first cell give the same layout. Or give a `board`, whose start is opened for you.

    >>> game = Game(board="1 1\\n...*.")
    >>> game.flag(0, 3), game.visible.tolist()
    ([(0, 3)], [[0, 0, 1, -2, -1]])
    >>> game.open(0, 4), game.state
    ([(0, 4)], 'won')
    """

    def __init__(
        self,
        level: Level | None = None,
        *,
        shape: Cell | None = None,
        mines: int | None = None,
        seed: int | None = None,
        rules: Rules = "classic",
        board: Board | str | None = None,
    ) -> None:
        self._moves: list[tuple[str, int, int]] = []
        self._deal: tuple[tuple[int, int, int], int, str] | None = None
        if board is None:
            self._deal = (game_size(level, shape, mines), seed_or_random(seed), str(rules))
            self._game = _core.Game.random(*self._deal)
        elif (level, shape, mines, seed) != (None, None, None, None):
            raise ValueError("a board excludes level, shape, mines and seed")
        else:
            layout, start = layout_of(board)
            self._game = _core.Game.on_board(layout, start)
            if start is not None:
                self.open(*start)

    def open(self, row: int, column: int) -> list[Cell]:
        """Opens a cell, and a zero's neighbours. Returns the cells that changed."""
        return self._play("open", row, column)

    def flag(self, row: int, column: int) -> list[Cell]:
        """Sets or removes a flag. Returns the cells that changed."""
        return self._play("flag", row, column)

    def chord(self, row: int, column: int) -> list[Cell]:
        """On a number with that many flags around it, opens its other neighbours."""
        return self._play("chord", row, column)

    @property
    def state(self) -> State:
        """Whether the game is "playing", "won" or "lost"."""
        return _STATES[self._game.state()]

    @property
    def visible(self) -> NDArray[np.int8]:
        """What a player sees: 0 to 8, HIDDEN (-1) or FLAGGED (-2). It is a new array each time."""
        return self._game.visible()

    @property
    def mine_count(self) -> int:
        return self._game.mine_count()

    @property
    def board(self) -> Board:
        """The hidden truth. A random game has no mines before its first `open`."""
        return Board(*self._game.board())

    def __repr__(self) -> str:
        visible = self.visible
        return (
            f"<Game: {visible.shape[0]} rows, {visible.shape[1]} columns, {self.mine_count} mines,"
            f" {np.count_nonzero(visible >= 0)} open, {self.state}>"
        )

    def __getstate__(self) -> dict[str, Any]:
        # A seed's layout may change between releases, so a layout that exists is stored itself.
        board = self.board
        is_laid = self._deal is None or board.start is not None
        return {"deal": None if is_laid else self._deal, "board": board, "moves": list(self._moves)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._moves = []
        self._deal = state["deal"]
        if self._deal is None:
            self._game = _core.Game.on_board(*layout_of(state["board"]))
        else:
            self._game = _core.Game.random(*self._deal)
        for move in state["moves"]:
            self._play(*move)

    def _play(self, kind: str, row: int, column: int) -> list[Cell]:
        cell = whole(row, "row", _core.max_side - 1), whole(column, "column", _core.max_side - 1)
        state = self._game.state()
        changed: list[Cell] = getattr(self._game, kind)(*cell)
        if changed or self._game.state() != state:
            self._moves.append((kind, *cell))
        return changed
