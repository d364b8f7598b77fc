"""Compiles the engine with mypyc when GAMENIGHT_COMPILE=1. All else is in pyproject.toml."""

import os
import sys
from pathlib import Path
from typing import Any

from setuptools import setup

ENGINE = ("core", "games", "bots")
# Compiled pydantic models validate wrongly, and silently. Packages' own files have no hot code.
# A compiled module cannot be run with -m.
NEVER_COMPILED = ("schema.py", "__init__.py", "__main__.py")


def compiled_engine() -> list[Any]:
    from mypyc.build import mypycify

    modules = sorted(
        path.as_posix()
        for package in ENGINE
        for path in Path("src", "gamenight", package).rglob("*.py")
        if path.name not in NEVER_COMPILED
    )
    return mypycify(
        # The build environment has none of the libraries that the uncompiled modules import.
        ["--follow-imports=silent", *modules],
        group_name="gamenight._engine",
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
    )


if os.environ.get("GAMENIGHT_COMPILE") != "1":
    setup()
elif "bdist_wheel" in sys.argv:
    setup(ext_modules=compiled_engine())
else:
    # The installer is asking what the build needs, or making an editable install. Those stay
    # pure, so that no stale binary hides an edit.
    setup(setup_requires=["mypy>=2.5"])
