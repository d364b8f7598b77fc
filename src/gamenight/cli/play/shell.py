"""Commands that a player can paste into their own shell."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from gamenight.core.files import is_same


def command(*words: str | Path) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*_program(), *map(str, words)])


def _program() -> list[str]:
    """Plain `gamenight` only if that finds this one. After `run.py`, it finds nothing."""
    ours = shutil.which("gamenight", path=sysconfig.get_path("scripts"))
    if ours is None:
        return [sys.executable, "-m", "gamenight"]
    found = shutil.which("gamenight")
    return ["gamenight" if found and is_same(Path(found), Path(ours)) else ours]
