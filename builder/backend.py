"""setuptools' build backend, but a wheel is compiled where it can be.

GAMENIGHT_COMPILE=0 never compiles, and GAMENIGHT_COMPILE=1 fails rather than fall back.
An editable install is never compiled, so that no stale binary hides an edit.
"""

import os
import platform
import sys
from functools import cache
from pathlib import Path
from typing import Any, Final

from setuptools import build_meta
from setuptools.build_meta import (
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

from builder import compiler

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

MYPYC: Final = "mypy>=2.5,<3"


def _demand() -> str:
    demand = os.environ.get("GAMENIGHT_COMPILE", "")
    if demand not in ("", "0", "1"):
        sys.exit(f"GAMENIGHT_COMPILE is 1, 0 or unset, not {demand!r}.")
    return demand


@cache
def _compiles() -> bool:
    if _demand():
        return _demand() == "1"
    return platform.python_implementation() == "CPython" and compiler.works()


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    needs = build_meta.get_requires_for_build_wheel(config_settings)
    return [*needs, MYPYC] if _compiles() else needs


def build_editable(
    wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None
) -> str:
    if not str(Path.cwd()).isascii():
        # A .pth file is in the system's code page, which may not spell our path. Given a package
        # by name, setuptools puts the path in a module, which is in UTF-8.
        compiler.setup_arguments["package_dir"] = {"": "src", "gamenight": "src/gamenight"}
    return build_meta.build_editable(wheel_directory, config_settings, metadata_directory)


def build_wheel(
    wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None
) -> str:
    if _compiles():
        try:
            with compiler.compiling():
                return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)
        except (Exception, SystemExit) as error:  # mypyc and setuptools both exit on a fault
            if _demand():
                raise
            print(f"Compiling failed ({error!r}).", file=sys.stderr)
    print("Building gamenight as pure Python.", file=sys.stderr)
    return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)
