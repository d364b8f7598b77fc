"""Keeping a match on disk, without ever overwriting what is not its own."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from gamenight.core.errors import GamenightError
from gamenight.core.files import is_same
from gamenight.core.match import Match
from gamenight.core.records.save_file import SaveFile

# Where a game goes that has no file, or whose file cannot be written; the first that works.
_FALLBACK_FOLDERS: Final[tuple[Callable[[], str | Path], ...]] = (
    Path,
    Path.home,
    tempfile.gettempdir,
)


class _Taken(GamenightError):
    """Something is there already."""


class Saver:
    """Knows the match's file, if it has one yet. Failures are GamenightErrors."""

    def __init__(self, match: Match) -> None:
        self.is_wanted = True  # or else it is only there in case of a crash
        self._match = match
        self._file: SaveFile | None = None

    @property
    def path(self) -> Path | None:
        return None if self._file is None else self._file.path

    def adopt(self, path: Path) -> None:
        """Carry on in the file that the match was loaded from."""
        advice = "To carry on in a new file, add --save FILE."
        if not (path.is_file() and os.access(path, os.W_OK)):
            raise GamenightError(f"Cannot write {path}: it is read-only. {advice}")
        try:
            self._write(path)
        except GamenightError as error:
            raise GamenightError(f"{error} {advice}") from None

    def save_as(self, path: Path) -> None:
        """Save to a new file, which is the match's own from now on."""
        if self.path is not None and is_same(path, self.path):
            self.update()
        else:
            _claim(path)
            unwanted = None if self.is_wanted else self._file
            try:
                self._write(path)
            except BaseException:
                with suppress(OSError):
                    path.unlink()
                raise
            _delete(unwanted)
        self.is_wanted = True

    def update(self) -> None:
        if self._file is None:
            return
        path = self._file.path
        if self._file.is_intact():
            self._file.update(self._match.history())
        elif path.exists():
            # The same save may be open in another terminal.
            raise GamenightError(f"Something else has changed {path}, so it is left alone.")
        else:
            self._write(path)

    def save_until_the_end(self) -> Path:
        path = self.save_somewhere()
        self.is_wanted = False
        return path

    def discard(self) -> None:
        _delete(self._file)

    def save_somewhere(self) -> Path:
        """Save to the match's own file or, failing that, to an unused name."""
        if self.path is not None:
            with suppress(GamenightError):
                self.save_as(self.path)
                return self.path
        failures = []
        for folder in _FALLBACK_FOLDERS:
            try:
                return self._save_in(Path(folder()))
            except (GamenightError, OSError, RuntimeError) as error:
                failures.append(error)
        raise GamenightError(f"{failures[0]} The home and temporary folders failed too.")

    def _save_in(self, folder: Path) -> Path:
        numbers = count(1)
        while True:
            path = folder / f"{self._match.game.name}-{next(numbers)}.json"
            with suppress(_Taken):
                if path != self.path:
                    self.save_as(path)
                    return path

    def _write(self, path: Path) -> None:
        self._match.save(path)
        self._file = SaveFile(path, self._match.history())


def require_save(path: Path) -> None:
    """The two commonest slips, told with more help than the system gives."""
    advice = "Name a saved game, such as `gamenight play GAME --save FILE` writes."
    with suppress(OSError):
        if path.is_dir():
            raise GamenightError(f"{path} is a folder. {advice}")
        if not path.exists():
            raise GamenightError(f"There is no file {path}. {advice}")


def _delete(file: SaveFile | None) -> None:
    if file is not None and file.is_intact():
        with suppress(OSError):
            file.path.unlink()


def _claim(path: Path) -> None:
    """Create the file or fail, in one step: two terminals may be closing at once."""
    try:
        if path.is_dir():
            raise _Taken(f"{path} is a folder. Name a new file, such as {path / 'game.json'}.")
        path.touch(exist_ok=False)
    except FileExistsError:
        raise _Taken(
            f"{path} already exists, and is left as it is. Name a new file;"
            " a saved game is carried on with --resume."
        ) from None
    except GamenightError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GamenightError(
            f"Cannot write {path}: {cause}. Name a new file in a folder that you can write to."
        ) from None
