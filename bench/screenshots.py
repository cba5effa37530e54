"""How many screenshots are read rightly, and how fast: drawn ones, and the real sample files."""

import json
import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from drawn_screenshots import random_screenshot
from harness import (
    GRIDSOLVE,
    Command,
    best_seconds,
    output_of,
    peak_mebibytes,
    print_table,
    wants_full_run,
)
from PIL import Image

VERDICTS = ("wholly right", "right but for unsure cells", "other size", "refused", "a wrong cell")


def verdict(path: Path, truth: list[str]) -> str:
    process = subprocess.run(
        [GRIDSOLVE, "mines", "read", "--format=json", path], capture_output=True
    )
    if process.returncode != 0:
        return "refused"
    reading = json.loads(process.stdout)
    if list(map(len, reading["rows"])) != list(map(len, truth)):
        return "other size"
    differing = (
        np.argwhere(np.array([*map(list, truth)]) != np.array([*map(list, reading["rows"])])) + 1
    )
    if any(cell not in reading["unsure"] for cell in differing.tolist()):
        return "a wrong cell"
    return "right but for unsure cells" if reading["unsure"] else "wholly right"


def tally(name: str, verdicts: Iterable[str]) -> list[object]:
    counts = Counter(verdicts)
    return [name, counts.total(), *(counts[kind] for kind in VERDICTS)]


def drawn_verdict(seed: int, path: Path) -> str:
    screenshot = random_screenshot(np.random.default_rng(seed))
    screenshot.picture.save(path)
    return verdict(path, screenshot.rows)


def real_verdicts(folder: Path) -> Iterable[str]:
    for truth in sorted(folder.glob("*.mine")):
        (picture,) = set(folder.glob(f"{truth.stem}.*")) - {truth}
        yield verdict(picture, truth.read_text().split()[1:])


def phone_picture(path: Path) -> list[object]:
    """A drawn board that fills the width of a phone's screen."""
    board = random_screenshot(np.random.default_rng(0)).picture
    screen = Image.new("RGB", (1080, 2400), board.getpixel((0, 0)))
    screen.paste(board.resize((1080, 1080 * board.height // board.width)), (0, 500))
    screen.save(path)
    command: Command = [GRIDSOLVE, "mines", "read", "--quiet", path]
    return [
        path.suffix[1:],
        1000 * best_seconds(lambda: output_of(command))[0],
        peak_mebibytes(command),
    ]


def main() -> None:
    count = 1000 if wants_full_run(__doc__) else 200
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seeds = range(50_000, 50_000 + count)
        rows = [tally("drawn", (drawn_verdict(seed, folder / "drawn.bmp") for seed in seeds))]
        if data := os.environ.get("GRIDSOLVE_DATA"):
            rows.append(tally("real", real_verdicts(Path(data) / "screenshots")))
        print_table("Screenshots read", ("Pictures", "All", *VERDICTS), rows)
        times = (phone_picture(folder / f"phone.{ending}") for ending in ("png", "jpg"))
        print_table("1080 x 2400, whole process", ("Format", "ms", "MiB"), times)


if __name__ == "__main__":
    main()
