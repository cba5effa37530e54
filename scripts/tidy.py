"""Runs clang-tidy once on every C++ source of the repository, on all cores."""

import json
import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nanobind

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
DATABASE = ROOT / "build" / "tidy"


def sources() -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.cpp"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def commands(files: list[Path]) -> list[dict[str, Any]]:
    """One for each file: the build's own, or a general one where another build compiles it."""
    built = {
        Path(entry["file"]).resolve(): entry
        for entry in json.loads((BUILD / "compile_commands.json").read_text())
        if "GRIDSOLVE_TARGET=avx" not in entry["command"]
    }
    general = ["c++", "-std=c++20", f"-I{ROOT}/include", f"-I{ROOT}/src", f"-I{ROOT}/tests"]
    for folder in (nanobind.include_dir(), sysconfig.get_path("include")):
        general += ["-isystem", folder]
    return [
        built.get(
            file, {"directory": str(ROOT), "file": str(file), "arguments": [*general, str(file)]}
        )
        for file in files
    ]


def is_clean(file: Path) -> bool:
    tidy = ["clang-tidy-19", "-p", str(DATABASE), "--quiet", str(file)]
    result = subprocess.run(tidy, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    files = [Path(name).resolve() for name in sys.argv[1:]] or sources()
    DATABASE.mkdir(exist_ok=True)
    (DATABASE / "compile_commands.json").write_text(json.dumps(commands(files)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = list(pool.map(is_clean, files)).count(False)
    print(f"clang-tidy: {len(files)} files, {faulty} with findings")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
