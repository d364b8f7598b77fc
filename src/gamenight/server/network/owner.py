"""The key by which a browser proves that it belongs to whoever runs the server.

Coming from loopback proves nothing, since a tunnel's guests come from there too.
"""

import os
import re
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path

from gamenight.server import keys


class Owner:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "owner.key"
        self.key = _stored_key(self.file)
        # Servers on one computer share their cookies, so each needs a name of its own.
        self.cookie_name = f"gamenight_owner_{keys.hashed(self.key)[:8]}"
        self._single_use: set[str] = set()

    def link(self, url: str) -> str:
        # In the fragment, the key reaches no log and no referrer.
        return f"{url}#owner={self.key}"

    def single_use_link(self, url: str) -> str:
        """A link that works once, since the computer's other users can read a command line."""
        key = keys.fresh()
        self._single_use.add(key)
        return f"{url}#owner={key}"

    def accepts(self, key: str) -> bool:
        """Whether it is the key of one of those links."""
        if key in self._single_use:
            self._single_use.remove(key)
            return True
        return self.is_key(key)

    def is_key(self, text: str) -> bool:
        return text.isascii() and compare_digest(text, self.key)


def _stored_key(file: Path) -> str:
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{32}", key := file.read_text(encoding="ascii").strip()):
            return key
    key = keys.fresh()
    # On a full disk, the key lasts until the server stops.
    with suppress(OSError), open(file, "w", encoding="ascii", opener=_private) as stream:
        print(key, file=stream)
    return key


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
