"""Copies the licences of the conda packages that go into a wheel: licences.py PREFIX FOLDER."""

import json
import shutil
import sys
from pathlib import Path

# What is compiled in or brought along. utfcpp and GCC's runtime ask for no notice in a program.
PACKAGES = [
    "cli11",
    "fast_float",
    "fmt",
    "font-ttf-dejavu-sans-mono",
    "freetype",
    "giflib",
    "lerc",
    "libdeflate",
    "libhwy",
    "libjpeg-turbo",
    "liblzma",
    "libmd",
    "libpng",
    "libtiff",
    "libwebp-base",
    "libzlib",
    "nlohmann_json",
    "tbb",
    "yaml",
    "zstd",
]


def main(prefix: Path, folder: Path) -> None:
    records = [json.loads(path.read_text()) for path in prefix.glob("conda-meta/*.json")]
    unpacked = {record["name"]: Path(record["link"]["source"]) for record in records}
    for name in PACKAGES:
        shutil.copytree(unpacked[name] / "info/licenses", folder / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
