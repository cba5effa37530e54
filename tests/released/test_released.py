"""Runs what was written against each release. tests/packaging builds the C++ programs."""

import json
import os
import runpy
import shlex
from pathlib import Path

import pytest

HERE = Path(__file__).parent
COMMANDS = [
    json.loads(line)
    for path in sorted(HERE.glob("*/commands.jsonl"))
    for line in path.read_text().splitlines()
]


def assert_kept(recorded, value):
    if isinstance(recorded, dict):
        for key in recorded:
            assert_kept(recorded[key], value[key])
    elif isinstance(recorded, list):
        for pair in zip(recorded, value, strict=True):
            assert_kept(*pair)
    elif recorded == "...":
        assert value is not None
    else:
        assert value == (pytest.approx(recorded) if isinstance(recorded, float) else recorded)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command["line"])
def test_a_command_line(run, binary, tmp_path, command):
    for name, text in command.get("files", {}).items():
        (tmp_path / name).write_text(text)
    path = {"PATH": f"{binary.parent}{os.pathsep}{os.environ['PATH']}"}
    result = run(*shlex.split(command["line"]), stdin=command.get("input", ""), env=path)
    assert result.status == command["status"], result.err
    if "json" in command:
        assert_kept(command["json"], result.objects)
    else:
        assert result.out == command["output"]
    for name in command.get("writes", []):
        assert (tmp_path / name).stat().st_size > 0


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("program", sorted(HERE.glob("*/program.py")))
@pytest.mark.parametrize("check", ["check_fresh_results", "check_stored_results"])
def test_a_python_program(program, check):
    runpy.run_path(program)[check]()
