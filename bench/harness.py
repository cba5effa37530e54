"""What the benchmark scripts share: timing side by side, peak memory and tables."""

import argparse
import os
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
GRIDSOLVE = BUILD / "gridsolve"

Command = Sequence[str | Path]


def wants_full_run(description: str | None) -> bool:
    """Reads the one option that every benchmark has."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--full", action="store_true", help="also run the slow cases")
    return bool(parser.parse_args().full)


def best_seconds(*calls: Callable[[], object], rounds: int = 5) -> list[float]:
    """The least time of each call. They take turns, so a busy moment slows all alike."""
    best = [float("inf")] * len(calls)
    for _ in range(rounds):
        for index, call in enumerate(calls):
            start = time.perf_counter()
            call()
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def output_of(command: Command, stdin: Path | None = None) -> bytes:
    """Runs a program to its successful end and returns its standard output."""
    with open(stdin or os.devnull, "rb") as source:
        return subprocess.run(command, stdin=source, stdout=subprocess.PIPE, check=True).stdout


def peak_mebibytes(command: Command, stdin: Path | None = None) -> float:
    """A program's peak resident memory. GNU time starts it, or it would inherit Python's peak."""
    with open(stdin or os.devnull, "rb") as source:
        process = subprocess.run(
            ["/usr/bin/time", "-f", "%M", *command], stdin=source, capture_output=True, check=True
        )
    return int(process.stderr.splitlines()[-1]) / 1024


def require_agreement(case: str, agree: bool) -> None:
    """Stops the benchmark: a time means nothing if the answers differ."""
    if not agree:
        raise SystemExit(f"{case}: the answers differ")


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table, each row as soon as it is made."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(_cell, row))} |", flush=True)


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
