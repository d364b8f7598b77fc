"""Reading what players type, from a terminal or a pipe."""

import io
import sys
from contextlib import suppress

from gamenight.cli.screen import Screen


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._live = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            # Bytes that cannot be decoded make a wrong move, not a crash.
            sys.stdin.reconfigure(errors="replace")
        if self._live and sys.platform != "win32":
            with suppress(ImportError):
                import readline  # gives input() its editing keys

                # The up arrow would show another seat's secret moves.
                readline.set_auto_history(False)

    def ask(self, prompt: str) -> str:
        """A line without its outer spaces. Raises EOFError when no more can come."""
        try:
            typed = input(self._screen.fit(prompt))
        except (OSError, RuntimeError):  # a stream is closed, or the terminal has gone
            raise EOFError from None
        # PowerShell starts what it pipes with a byte-order mark.
        line = typed.lstrip("\ufeff").strip()
        if not (self._live and self._screen.is_terminal):
            self._screen.draw(line)  # nothing else echoes it, and a transcript needs it
        return line
