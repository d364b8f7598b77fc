"""What commands say about the two builds, when run.py has started them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer
from typing import Final

import gamenight

_CHECKOUT: Final = "GAMENIGHT_CHECKOUT"  # run.py sets it
_LONG: Final = 10.0  # seconds


@contextmanager
def suggesting_compile(is_local: bool = True) -> Iterator[None]:
    """If the work within goes on for long as pure Python, say how to speed it up."""
    is_declined = os.environ.get("GAMENIGHT_COMPILE") == "0"
    if gamenight.compiled or is_declined or not is_local or _CHECKOUT not in os.environ:
        yield
        return
    timer = Timer(_LONG, _suggest)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _suggest() -> None:
    python = "py" if sys.platform == "win32" else "python3"
    with suppress(OSError):  # a progress bar moves down for print
        print(f"This runs several times faster after `{python} run.py compile`.", file=sys.stderr)


def in_source(path: Path) -> Path:
    """Where to edit a file of a package. Compiled by run.py, ours runs from a copy."""
    package = Path(gamenight.__file__).parent
    if _CHECKOUT in os.environ and path.is_relative_to(package):
        return Path(os.environ[_CHECKOUT], "src", "gamenight", path.relative_to(package))
    return path
