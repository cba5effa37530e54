"""No-guess boards against Simon Tatham's Mines, and repaired boards against uniform ones."""

import json
import math
import shutil
import statistics
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from harness import (
    GRIDSOLVE,
    Command,
    best_seconds,
    output_of,
    print_table,
    require_agreement,
    wants_full_run,
)

TATHAM = shutil.which("sgt-mines") or "/usr/games/sgt-mines"
# Our boards take so little time that starting the process would be most of a short run.
OUR_BOARDS_FOR_EACH_OF_THEIRS = 10


@dataclass(frozen=True)
class Game:
    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"

    def ours(self, count: int, *options: str) -> Command:
        game = f"--size {self.width}x{self.height} --mines {self.mines} --count {count}"
        return [GRIDSOLVE, "mines", "generate", *game.split(), "--seed", "1", *options]

    def tathams(self, count: int) -> Command:
        return [TATHAM, "--generate", str(count), f"{self.width}x{self.height}n{self.mines}#1"]


EXPERT = Game(30, 16, 99)


def solved(boards: bytes) -> list[dict[str, Any]]:
    command: Command = [GRIDSOLVE, "mines", "solve", "--format", "json"]
    output = subprocess.run(command, input=boards, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def race(game: Game, count: int, target: int, *options: str) -> Sequence[object]:
    """Both programs print masked game IDs on one thread, and our solver checks them all."""
    our_count = count * OUR_BOARDS_FOR_EACH_OF_THEIRS
    outputs: set[bytes] = set()
    ours, theirs = best_seconds(
        lambda: outputs.add(
            output_of(game.ours(our_count, "--threads", "1", "--to", "tatham", *options))
        ),
        lambda: outputs.add(output_of(game.tathams(count))),
        rounds=2,
    )
    name = " ".join([str(game), *options])
    boards = [board for output in outputs for board in solved(output)]
    require_agreement(name, len(boards) >= count + our_count)
    require_agreement(name, all(board["no_guess"] for board in boards))
    ours, theirs = 1000 * ours / our_count, 1000 * theirs / count
    return name, ours, theirs, theirs / ours, target


def races(scale: int) -> Iterator[Sequence[object]]:
    yield race(EXPERT, 100 * scale, 10)
    yield race(Game(30, 16, 170), 20 * scale, 10)
    yield race(Game(100, 100, 2000), 5 * scale, 10)
    yield race(EXPERT, 100 * scale, 3, "--uniform")


def mean_and_error(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.1f} ± {error:.1f}"


def looks(game: Game, count: int, *options: str) -> Sequence[object]:
    """Boards that start in row 4, column 4, so that "near" and "far" are the same cells."""
    text = output_of(game.ours(count, "--start", "4,4", *options))
    boards = ["".join(board.split()[2:]) for board in text.decode().split("\n\n")]
    solutions = solved(text)
    cells = [divmod(index, game.width) for index in range(game.width * game.height)]
    share = [100 * column.count("*") / count for column in zip(*boards, strict=True)]
    edge, near, far = [], [], []
    for (row, column), percent in zip(cells, share, strict=True):
        if row in (0, game.height - 1) or column in (0, game.width - 1):
            edge.append(percent)
        if max(abs(row - 3), abs(column - 3)) == 2:
            near.append(percent)
        if 4 * column >= 3 * game.width:
            far.append(percent)
    three_bv = [solution["three_bv"] for solution in solutions]
    return (
        f"{game} {'uniform' if options else 'repaired'}",
        mean_and_error(three_bv),
        statistics.stdev(three_bv),
        *map(statistics.fmean, (edge, near, far)),
        mean_and_error([touching_pairs(board, game.width) for board in boards]),
        100 * sum(solution["difficulty"] == "hard" for solution in solutions) / count,
    )


def touching_pairs(board: str, width: int) -> int:
    """The pairs of mines that share a side."""
    rows = ".".join(board[start : start + width] for start in range(0, len(board), width))
    bits = int(rows.replace("*", "1").replace(".", "0"), 2)
    return (bits & bits >> 1).bit_count() + (bits & bits >> (width + 1)).bit_count()


def comparisons(scale: int) -> Iterator[Sequence[object]]:
    for game, count in (Game(16, 16, 40), 4000), (EXPERT, 4000), (Game(30, 16, 120), 400):
        yield looks(game, count * scale)
        yield looks(game, count * scale, "--uniform")


def main() -> None:
    scale = 5 if wants_full_run(__doc__) else 1
    print_table(
        "No-guess boards, one thread, ms a board",
        ["Game", "gridsolve", "sgt-mines", "Ratio", "Target"],
        races(scale),
    )
    print_table(
        "Repaired and uniform boards (means ± standard error)",
        [
            "Boards",
            "3BV",
            "Its deviation",
            "Mines on the edge, %",
            "Around the start, %",
            "In the far quarter, %",
            "Touching pairs",
            "Hard, %",
        ],
        comparisons(scale),
    )


if __name__ == "__main__":
    main()
