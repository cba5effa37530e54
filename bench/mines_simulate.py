"""The Minesweeper player's speed at each effort, on classic Expert games."""

import json
from collections.abc import Iterator
from typing import Any

from harness import BUILD, GRIDSOLVE, output_of, print_table, require_agreement, wants_full_run

# Effort, games of a short run, and the target in games a second on one core.
EFFORTS = [("fast", 10_000, "2,000"), ("default", 3_000, "400"), ("max", 1_000, "none")]
FULL_RUN_FACTOR = 20


def simulate(effort: str, games: int, threads: int) -> Any:
    options = ["--effort", effort, "--games", str(games), "--threads", str(threads)]
    return json.loads(output_of([GRIDSOLVE, "mines", "simulate", *options, "--format", "json"]))


def effort_rows(factor: int) -> Iterator[list[object]]:
    for effort, short_run, target in EFFORTS:
        games = short_run * factor
        one, two = simulate(effort, games, 1), simulate(effort, games, 2)
        require_agreement(effort, all(one[key] == two[key] for key in ("wins", "guesses")))
        low, high = one["ci95"]
        speed = games / one["seconds"]
        speed_up = one["seconds"] / two["seconds"]
        yield [effort, f"{games:,}", f"{low:.1%} to {high:.1%}", speed, target, speed_up]


def main() -> None:
    factor = FULL_RUN_FACTOR if wants_full_run(__doc__) else 1
    print_table(
        "Minesweeper: playing classic Expert",
        ["effort", "games", "won (95%)", "games/s, one thread", "target", "two threads, speed-up"],
        effort_rows(factor),
    )
    games = 3_000 * factor
    slowest = float(output_of([BUILD / "bench" / "bench_mines_slowest_move", str(games)]))
    print_table(
        "Minesweeper: the slowest move at the default effort",
        ["games", "ms", "target, ms"],
        [[f"{games:,}", 1000 * slowest, "under 1,000"]],
    )


if __name__ == "__main__":
    main()
