"""Runs clang-tidy once on every C++ source of the repository, on all cores."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
DATABASE = ROOT / "build" / "tidy"
EMSCRIPTEN_HEADERS = "/usr/share/emscripten/cache/sysroot/include"


def sources() -> set[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.cpp"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    return {ROOT / name for name in names if (ROOT / name).is_file()}


def sources_in(unit: Path) -> set[Path]:
    """The build joins a folder's sources into one unit."""
    included = re.findall(r'^#include "(/.*\.cpp)"', unit.read_text(), re.MULTILINE)
    return {unit, *(Path(name).resolve() for name in included)}


def commands() -> dict[Path, dict[str, Any]]:
    """One for each unit: the build's own, or a general one where another build compiles it."""
    units = {
        Path(entry["file"]).resolve(): entry
        for entry in json.loads((BUILD / "compile_commands.json").read_text())
        if "GRIDSOLVE_TARGET=avx" not in entry["command"] and "/nanobind/src/" not in entry["file"]
    }
    general = ["c++", "-std=c++20", f"-I{ROOT}/include", f"-I{ROOT}/src", f"-I{ROOT}/tests"]
    general += ["-idirafter", EMSCRIPTEN_HEADERS]
    for file in sources().difference(*map(sources_in, units)):
        units[file] = {
            "directory": str(ROOT),
            "file": str(file),
            "arguments": [*general, str(file)],
        }
    return units


def is_clean(file: Path) -> bool:
    tidy = ["clang-tidy-19", "-p", str(DATABASE), "--quiet", str(file)]
    # The compiler's own warnings are the build's to check.
    tidy.append("--extra-arg=-w")
    tidy.append(f"--config-file={ROOT}/.clang-tidy")
    result = subprocess.run(tidy, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    units = commands()
    DATABASE.mkdir(exist_ok=True)
    (DATABASE / "compile_commands.json").write_text(json.dumps(list(units.values())))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = list(pool.map(is_clean, units)).count(False)
    print(f"clang-tidy: {len(units)} units, {faulty} with findings")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
