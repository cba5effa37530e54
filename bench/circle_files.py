"""Peak memory of `gridsolve circle` on giant files, beside merely loading them in Python."""

import json
import struct
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import tifffile
from harness import (
    GRIDSOLVE,
    Command,
    output_of,
    peak_mebibytes,
    print_table,
    require_agreement,
    wants_full_run,
)
from masks import Mask, blobs

ROWS, COLUMNS = 30_000, 50_000
TARGET_MEBIBYTES = 600
TILE = 512
TILES_DOWN, TILES_ACROSS = -(-ROWS // TILE), -(-COLUMNS // TILE)
# All tiles have the same blobs, except a walled room that holds the largest disc.
ROOM_ROW, ROOM_COLUMN = 47, 83
ANSWER = (ROOM_COLUMN * TILE + TILE // 2, ROOM_ROW * TILE + TILE // 2, TILE // 2 - 1)

PILLOW = "from PIL import Image; Image.MAX_IMAGE_PIXELS = None; Image.open(sys.argv[1]).load()"
TIFFFILE = "import tifffile; tifffile.imread(sys.argv[1], maxworkers=1)"


@cache
def tile(is_room: bool) -> Mask:
    return np.pad(np.ones((TILE - 2, TILE - 2), np.uint8), 1) if is_room else blobs(TILE, TILE)


@cache
def band(has_room: bool) -> Mask:
    """A row of tiles, packed into bits."""
    tiles = [tile(has_room and column == ROOM_COLUMN) for column in range(TILES_ACROSS)]
    return np.packbits(np.hstack(tiles)[:, :COLUMNS], axis=1)


def bands() -> Iterator[Mask]:
    for row in range(TILES_DOWN):
        yield band(row == ROOM_ROW)[: ROWS - row * TILE]


def write_pbm(path: Path) -> None:
    with path.open("wb") as file:
        file.write(b"P4 %d %d\n" % (COLUMNS, ROWS))
        for rows in bands():
            file.write((~rows).tobytes())


def write_png(path: Path) -> None:
    def chunk(name: bytes, body: bytes = b"") -> bytes:
        checksum = zlib.crc32(name + body)
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", checksum)

    deflate = zlib.compressobj(1)
    # Each row starts with the number of its filter, and 0 is none.
    parts = [deflate.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes()) for rows in bands()]
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", COLUMNS, ROWS, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", b"".join(parts) + deflate.flush())
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND"))


def write_tiff(path: Path) -> None:
    packed = {is_room: zlib.compress(tile(is_room).tobytes()) for is_room in (False, True)}
    places = np.ndindex(TILES_DOWN, TILES_ACROSS)
    tifffile.imwrite(
        path,
        (packed[place == (ROOM_ROW, ROOM_COLUMN)] for place in places),
        shape=(ROWS, COLUMNS),
        dtype="u1",
        tile=(TILE, TILE),
        compression="zlib",
    )


def seconds_and_mebibytes(command: Command) -> tuple[float, float]:
    start = time.perf_counter()
    peak = peak_mebibytes(command)
    return time.perf_counter() - start, peak


def measure(name: str, write: Callable[[Path], None], load: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "mask"
        write(path)
        command: Command = [GRIDSOLVE, "circle", path, "--threads", "1", "--format", "json"]
        (circle,) = json.loads(output_of(command))["circles"]
        require_agreement(name, (circle["x"], circle["y"], circle["radius"]) == ANSWER)
        seconds, peak = seconds_and_mebibytes(command)
        peer = seconds_and_mebibytes([sys.executable, "-c", f"import sys; {load}", path])
    return [name, peak, peer[1], f"{peer[1] / peak:.1f}x", TARGET_MEBIBYTES, seconds, peer[0]]


def main() -> None:
    wants_full_run(__doc__)
    cases = [
        ("PBM", write_pbm, PILLOW),
        ("1-bit PNG", write_png, PILLOW),
        ("8-bit tiled TIFF", write_tiff, TIFFFILE),
    ]
    print_table(
        f"A mask of {ROWS:,} x {COLUMNS:,}: solved by gridsolve, only loaded by Pillow or tifffile",
        ["File", "Ours, MiB", "Peer, MiB", "Ratio", "Target, MiB", "Ours, s", "Peer, s"],
        (measure(*case) for case in cases),
    )


if __name__ == "__main__":
    main()
