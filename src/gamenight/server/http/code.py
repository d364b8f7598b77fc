"""The browser's scripts and styles, at addresses that carry their version.

A browser may keep them for good, since an upgrade or an edit changes the address.
"""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final

from gamenight.core import registry
from gamenight.server.http import modules

WEB: Final = Path(__file__).parents[2] / "web"
MAIN: Final = "/web/main.js"

_STYLE_LINK: Final = re.compile(r'(@import )?url\("([\w./-]+)"\)(?(1);)')


def folders() -> dict[str, Path]:
    """By the address that each is served at."""
    games = {f"/games/{game.name}": game.folder() / "web" for game in registry.playable()}
    return {"/web": WEB} | {at: folder for at, folder in games.items() if folder.is_dir()}


class Code:
    """One version of it. Its files go by their plain addresses, such as `/web/main.js`.

    It holds their bytes, so a later edit is never sent under this version.
    """

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        digest = sha256(b"".join(address.encode() + it for address, it in files.items()))
        self.prefix = f"/code/{digest.hexdigest()[:12]}"
        self.text = cache(self._text)

    def _source(self, address: str) -> str:
        return self.files[address].decode("utf-8-sig").replace("\r\n", "\n")

    def _text(self, address: str) -> str:
        """A module or a stylesheet has what it imports in it, to save trips."""
        if address.endswith(".es5.js"):
            return self._source(address)
        if address.endswith(".js"):
            # Every page begins with the main module.
            already_run = () if address == MAIN else modules.in_order(MAIN, self._source)
            return modules.joined(address, self._source, self.prefix, already_run)

        def linked(found: re.Match[str]) -> str:
            target = modules.resolved(found[2], address)
            return self.text(target) if found[1] else f'url("{target}")'

        return _STYLE_LINK.sub(linked, self._source(address))


def as_on_disk() -> Code:
    """Each page asks, so that an edit shows at the next reload."""
    return _code(tuple(it for at, folder in folders().items() for it in _stamps(at, folder)))


_Stamp = tuple[str, str, int, int]  # a file's address, path, size and time of change


def _stamps(address: str, folder: Path | str) -> Iterator[_Stamp]:
    for entry in sorted(os.scandir(folder), key=lambda it: it.name):
        if entry.is_dir():
            yield from _stamps(f"{address}/{entry.name}", entry.path)
        elif entry.name.endswith((".js", ".css")) and entry.is_file():
            stat = entry.stat()
            yield f"{address}/{entry.name}", entry.path, stat.st_size, stat.st_mtime_ns


@lru_cache(1)
def _code(stamps: tuple[_Stamp, ...]) -> Code:
    return Code({address: Path(path).read_bytes() for address, path, *_ in stamps})
