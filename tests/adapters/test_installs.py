"""What is said without the extras, and where the tests ask for them."""

import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from packaging.requirements import Requirement


@pytest.mark.parametrize(
    ("adapter", "missing", "extra"),
    [
        ("pettingzoo", "pettingzoo", "rl"),
        ("pettingzoo", "numpy", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_what_to_install(adapter, missing, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, f"gamenight.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf'pip install "\.\[{extra}\]"'):
        import_module(f"gamenight.adapters.{adapter}")


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("darwin", "arm64", "3.12", True),
        ("win32", "AMD64", "3.13", True),
        ("darwin", "x86_64", "3.12", False),
        ("win32", "ARM64", "3.12", False),
        ("linux", "armv7l", "3.11", False),
        ("linux", "x86_64", "3.15", False),
    ],
)
def test_the_tests_install_open_spiel_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    wanted = map(Requirement, project["project"]["optional-dependencies"]["test"])
    (marker,) = [it.marker for it in wanted if "openspiel" in it.extras or "spiel" in it.name]
    place = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert marker.evaluate(place | {"implementation_name": "cpython"}) == has_wheel
