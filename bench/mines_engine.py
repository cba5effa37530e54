"""The Minesweeper engine on one thread: the contest's game, and the odds of positions.

The positions come from GRIDSOLVE_DATA; without it, only the game is timed.
"""

import json
import math
import os
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness import (
    BUILD,
    GRIDSOLVE,
    Command,
    output_of,
    peak_mebibytes,
    print_table,
    require_agreement,
    wants_full_run,
)

GAMES = 10_000
LAST_PLAYED_SAMPLE = 60
# Targets in milliseconds for the samples with scattered openings, where they are not 100.
SCATTERED_TARGETS = {"068": 10_000, "069": 10_000, "070": 1_000}


def timed_lines(command: Command, stdin: Path | None = None) -> tuple[list[float], list[int]]:
    """The milliseconds and the answer on each line that a timing program prints."""
    lines = [line.split() for line in output_of(command, stdin).splitlines()]
    return [1000 * float(line[0]) for line in lines], [int(line[1]) for line in lines]


def game_rows(folder: Path, full: bool) -> Iterator[Sequence[object]]:
    boards = folder / "boards.txt"
    kinds = [(40, "--uniform"), (60, "--difficulty=hard")] + [(80, "--difficulty=hard")] * full
    for mines, kind in kinds:
        options = [f"--mines={mines}", f"--count={GAMES}", "--seed=1", "--without-count", kind]
        boards.write_bytes(output_of([GRIDSOLVE, "mines", "generate", "--size=16x16", *options]))
        ours, our_flags = timed_lines([BUILD / "bench" / "bench_mines_play"], boards)
        plain, plain_flags = timed_lines([BUILD / "bench" / "plain_mines", "--referee"], boards)
        case = f"{mines} mines, {kind.lstrip('-').split('=')[-1]}"
        require_agreement(case, our_flags == plain_flags == [mines] * GAMES)
        for name, measure, target in (("median", statistics.median, 0.3), ("worst", max, 20.0)):
            ratio = measure(plain) / measure(ours)
            yield f"{case}: {name}", measure(ours), measure(plain), ratio, target


def check_odds(path: Path) -> None:
    """The odds must add up to the mine count, and match the stored ones where there are any."""
    answer = json.loads(output_of([GRIDSOLVE, "mines", "analyze", path, "--format=json"]))
    odds = [cell or 0 for row in answer["mine_probability"] for cell in row]
    mine_count = int(path.read_text().split()[0].split("x")[2])
    require_agreement(path.name, math.isclose(math.fsum(odds), mine_count, abs_tol=1e-8))
    if path.with_suffix(".json").exists():
        rows = json.loads(path.with_suffix(".json").read_text())["mine_probability"]
        known = [cell or 0 for row in rows for cell in row]
        error = max(abs(a - b) for a, b in zip(odds, known, strict=True))
        require_agreement(path.name, error <= 1e-9)


def odds_row(name: str, paths: Sequence[Path], target: float) -> Sequence[object]:
    for path in paths:
        check_odds(path)
    times, exact = timed_lines([BUILD / "bench" / "bench_mines_analyze", *paths])
    memory = peak_mebibytes([GRIDSOLVE, "mines", "analyze", "--threads=1", *paths])
    return name, statistics.median(times), target, "yes" if all(exact) else "no", memory


def odds_rows(samples: Path) -> Iterator[Sequence[object]]:
    paths = sorted(samples.glob("*.mine"))
    played = [path for path in paths if int(path.stem) <= LAST_PLAYED_SAMPLE]
    expert = [path for path in played if path.read_text().startswith("30x16x99")]
    yield odds_row(f"Expert from play, median of {len(expert)}", expert, 0.1)
    for path in paths[len(played) :]:
        name = f"{path.stem}, {path.read_text().split()[0]} scattered"
        yield odds_row(name, [path], float(SCATTERED_TARGETS.get(path.stem, 100)))


def main() -> None:
    full = wants_full_run(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            f"mines play: {GAMES:,} games of 16x16 against a judge in the same process",
            ["boards", "ours, ms", "plain, ms", "ratio", "target, ms"],
            game_rows(Path(folder), full),
        )
    if samples := os.environ.get("GRIDSOLVE_DATA"):
        print_table(
            "mines analyze: the odds in memory, and the whole command's peak memory",
            ["position", "ours, ms", "target, ms", "exact", "MiB"],
            odds_rows(Path(samples) / "positions"),
        )
    else:
        print("\nThe odds are not timed: GRIDSOLVE_DATA does not name the sample positions.")


if __name__ == "__main__":
    main()
