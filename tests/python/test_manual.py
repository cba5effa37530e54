"""The manual's examples give what it says, and its links lead somewhere.

A page's `console` and `pycon` blocks run in order, in a folder that holds a copy of examples/.
In what they print, `...` stands for any text.
"""

import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GUIDES = sorted(ROOT.glob("src/*/README.md"))
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A command goes on after a line that ends in a backslash.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
LENIENCE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def name_of(page):
    return str(page.relative_to(ROOT))


def examples_in(page):
    return [block for block in BLOCK.findall(page.read_text()) if block[0] in ("console", "pycon")]


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)\)", BLOCK.sub("", page.read_text()))


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check_commands(block):
    before, *parts = COMMAND.split(block)
    assert not before, "a console block starts with a command"
    for command, shown in zip(parts[::2], parts[1::2], strict=True):
        process = subprocess.run(
            ["bash", "-c", command],
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        report = f"$ {command}\n{process.stdout}"
        assert doctest.OutputChecker().check_output(shown, process.stdout, LENIENCE), report
        assert process.returncode == 0 or shown.strip(". \n"), report


def check_python(block, names, page):
    test = doctest.DocTestParser().get_doctest(block, names, name_of(page), name_of(page), 0)
    result = doctest.DocTestRunner(optionflags=LENIENCE).run(test, clear_globs=False)
    assert result.attempted > 0
    assert result.failed == 0
    names.update(test.globs)


@pytest.mark.parametrize("page", [page for page in PAGES if examples_in(page)], ids=name_of)
def test_examples(page, binary, examples, tmp_path, monkeypatch):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(binary.parent), prepend=os.pathsep)
    names = {}
    for kind, block in examples_in(page):
        if kind == "console":
            check_commands(block)
        else:
            check_python(block, names, page)

    # This is how `./dev images` draws the pictures that a page shows of its own examples.
    if os.environ.get("GRIDSOLVE_REDRAW"):
        for picture in (page.parent / link for link in links_in(page)):
            if picture.parent.name == "images" and (tmp_path / picture.name).exists():
                shutil.copy(tmp_path / picture.name, picture)


@pytest.mark.parametrize("page", PAGES + GUIDES, ids=name_of)
def test_links(page):
    for link in links_in(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_in(target), link
