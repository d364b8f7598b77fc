"""The browser's scripts and styles, at addresses that carry their version.

A browser may keep them for good, since an upgrade or an edit changes the address.
"""

import posixpath
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final

from gamenight.core import registry

WEB: Final = Path(__file__).parents[2] / "web"

_SCRIPT_IMPORT: Final = re.compile(r'^(?:import|export)\b[^;"]*?(?:from )?"([./][^"]+\.js)";', re.M)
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
        self.modules = cache(self._modules)

    def _text(self, address: str) -> str:
        """A script imports this version. A stylesheet has what it imports in it, to save trips."""
        source = self.files[address].decode("utf-8-sig")
        if address.endswith(".js"):
            return source.replace('from "/web/', f'from "{self.prefix}/web/')

        def linked(found: re.Match[str]) -> str:
            target = _resolved(found[2], address)
            return self.text(target) if found[1] else f'url("{target}")'

        return _STYLE_LINK.sub(linked, source)

    def _modules(self, *entries: str) -> list[str]:
        """Those scripts, and all that they import."""
        needed = list(entries)
        for address in needed:
            for link in _SCRIPT_IMPORT.findall(self.files[address].decode("utf-8-sig")):
                if (target := _resolved(link, address)) not in needed:
                    needed.append(target)
        return needed


def _resolved(link: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(address), link))


def as_on_disk() -> Code:
    found = [
        (f"{at}/{path.relative_to(folder).as_posix()}", path, path.stat())
        for at, folder in folders().items()
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".js", ".css") and path.is_file()
    ]
    return _code(tuple((at, path, stat.st_size, stat.st_mtime_ns) for at, path, stat in found))


@lru_cache(1)
def _code(stamps: tuple[tuple[str, Path, int, int], ...]) -> Code:
    return Code({address: path.read_bytes() for address, path, *_ in stamps})
