"""`gamenight backup` and `gamenight restore`."""

from pathlib import Path

from gamenight.cli.screen import Screen
from gamenight.server.storage import backups
from gamenight.server.storage.data_folder import data_folder


def back_up(to: Path, data: Path | None) -> None:
    folder = data_folder(data)
    file, games = backups.back_up(folder, to)
    Screen().draw(f"Backed up {_counted(games)} from {folder} to {file}")


def restore(backup: Path, data: Path | None) -> None:
    folder, screen = data_folder(data), Screen()
    games, former = backups.restore(folder, backup)
    screen.draw(f"Restored {_counted(games)} to {folder}")
    if former:
        screen.draw(f"To undo this, restore what was there before, which is now in {former}")


def _counted(games: int) -> str:
    return "1 game" if games == 1 else f"{games:,} games"
