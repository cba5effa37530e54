"""How often our player wins."""

from dataclasses import dataclass
from operator import index

from .. import _core
from ._arguments import Cell, Effort, Level, Rules, game_size, optional_cell, seed_or_random, whole


@dataclass(slots=True)
class Simulation:
    """How the player fared. `ci95` is Wilson's 95% interval for the win rate, from 0 to 1."""

    games: int
    wins: int
    win_rate: float
    ci95: tuple[float, float]
    guesses: int
    seconds: float


def simulate(
    level: Level | None = None,
    *,
    shape: Cell | None = None,
    mines: int | None = None,
    games: int = 1000,
    seed: int | None = None,
    first_game: int = 0,
    rules: Rules = "classic",
    start: Cell | None = None,
    effort: Effort = "default",
    threads: int | None = None,
) -> Simulation:
    """Lets our player play random games, on all cores.

    level: "beginner", "intermediate" or "expert" (the default); or give `shape` and `mines`.
    seed, first_game: a seed names an endless series of games, so separate runs can add up.
    rules: the first click is safe under "classic" rules, and a zero under "modern" ones.
    start: the first click. By default the player chooses it.

    >>> result = simulate("beginner", games=500, seed=1)
    >>> result.games, result.win_rate > 0.85
    (500, True)
    """
    fields = _core.simulate(
        game_size(level, shape, mines),
        str(rules),
        seed_or_random(seed),
        whole(first_game, "first_game", 2**63),
        whole(games, "games", 2**63),
        optional_cell(start),
        str(effort),
        None if threads is None else index(threads),
    )
    return Simulation(*fields)
