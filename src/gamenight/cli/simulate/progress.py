"""Progress, on standard error: a bar on a terminal, and a line now and then in a log."""

from contextlib import suppress
from time import monotonic
from typing import Final, Self

from rich import progress
from rich.console import Console

from gamenight.cli.screen import complain
from gamenight.core.engine.narrator import counted

_SECONDS_BETWEEN_LINES: Final = 30


class ProgressBar:
    def __init__(self, total: int) -> None:
        console = Console(stderr=True)
        self._bar = progress.Progress(
            progress.BarColumn(bar_width=None),
            progress.MofNCompleteColumn(),
            progress.TextColumn("games, {task.description},"),
            progress.TimeRemainingColumn(compact=True),
            progress.TextColumn("left"),
            console=console,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
        )
        self._is_drawn = console.is_interactive
        self._total = total
        self._task = self._bar.add_task("starting", total=total)
        self._next_line = monotonic() + _SECONDS_BETWEEN_LINES
        self._had_workers = True

    def show(self, played: int, failed: int, workers: int, precision: float | None = None) -> None:
        notes = f", {failed} failed" if failed else ""
        notes += "" if precision is None else f", within {precision * 100:.1f} pp"
        about = counted(workers, "worker") + notes
        self._bar.update(self._task, completed=played, description=about)
        if self._is_drawn:
            return
        if self._had_workers and not workers:
            complain("The cluster has no workers. Waiting for one.")
        self._had_workers = workers > 0
        if monotonic() >= self._next_line:
            self._next_line = monotonic() + _SECONDS_BETWEEN_LINES
            complain(f"{played} of {self._total} games played{notes}.")

    def __enter__(self) -> Self:
        if self._is_drawn:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_drawn:
            with suppress(OSError):  # the terminal may have been closed
                self._bar.stop()
