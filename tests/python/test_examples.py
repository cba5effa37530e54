"""The examples in docstrings are true."""

import doctest
import importlib
import pkgutil

import gridsolve

MODULES = [module.name for module in pkgutil.walk_packages(gridsolve.__path__, "gridsolve.")]


def test_the_package_has_the_librarys_version(examples):
    project = (examples.parent / "pyproject.toml").read_text()
    assert f'\nversion = "{gridsolve.__version__}"\n' in project


def test_docstrings(examples, monkeypatch):
    monkeypatch.chdir(examples.parent)
    results = [doctest.testmod(importlib.import_module(name)) for name in ["gridsolve", *MODULES]]
    assert sum(result.attempted for result in results) > 30
    assert sum(result.failed for result in results) == 0


def test_every_public_call_has_an_example():
    for module in (gridsolve, gridsolve.mines):
        for name in module.__all__:
            if name.islower():
                assert ">>>" in getattr(module, name).__doc__, name
