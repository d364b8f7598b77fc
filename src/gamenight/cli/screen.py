"""All that the terminal shows goes out through here, as plain text that is never markup."""

from collections.abc import Mapping
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from gamenight.cli.printable import printable


class Screen:
    def __init__(self, stderr: bool = False) -> None:
        self._console = Console(stderr=stderr)

    @property
    def width(self) -> int:
        return self._console.width

    @property
    def is_terminal(self) -> bool:
        return self._console.is_terminal

    def fit(self, line: str) -> str:
        return printable(line, self._console.encoding)

    def say(self, sentence: str = "", style: str = "") -> None:
        """Wrapped between words on a terminal; one line in a pipe, where it may be searched."""
        text = Text(self.fit(sentence), style)
        self._console.print(text, soft_wrap=not self.is_terminal)

    def draw(self, picture: str, inks: Mapping[str, str] | None = None) -> None:
        """Lines that are never wrapped, coloured by regular expression."""
        text = Text("\n".join(map(self.fit, picture.split("\n"))))
        if self._console.color_system:
            for pattern, style in (inks or {}).items():
                text.highlight_regex(pattern, style)
        self._console.print(text, soft_wrap=True)

    def cover(self) -> None:
        """Hide all that was shown, as far as this kind of output allows."""
        console = self._console
        if not console.is_terminal or console.is_dumb_terminal:
            console.line(console.height if console.is_terminal else 1)
            return
        console.clear()
        if not console.legacy_windows:
            # The scrollback too, or the next player need only scroll up.
            console.file.write("\x1b[3J")
            console.file.flush()


def complain(message: str) -> None:
    """One message on standard error, if there is still one to write to."""
    with suppress(OSError):
        Screen(stderr=True).say(message)
