"""Reads a saved game, works out its review, and shows it."""

from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from gamenight.cli.play.saves import require_save
from gamenight.cli.review import page, sections
from gamenight.cli.screen import Screen
from gamenight.core import files
from gamenight.core.errors import GamenightError, require
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match


def show_review(path: Path, report: Path | None, child: bool | None) -> None:
    require_save(path)
    if report is not None:
        require(not files.is_same(path, report), "--report would replace the saved game itself.")
        require(report.absolute().parent.is_dir(), f"There is no folder {report.parent}.")
    match, console = Match.load(path), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        try:
            review = match.review(child=child, progress=lambda it: bar.update(task, completed=it))
        except GamenightError as error:
            raise GamenightError(f"Cannot review {path}. {error}") from None
    screen = Screen()
    _tell(screen, review, match.names())
    if report is not None:
        files.write_text(report, page.render(review, match.names()))
        screen.say()
        screen.say(f"The page is in {report}.")


def _tell(screen: Screen, review: Json, names: list[str]) -> None:
    screen.say(f"{review['title']}: the review", "bold")
    for sentence in sections.opening(review):
        screen.say(sentence)
    screen.say()
    screen.say("Chances of winning", "bold")
    rows = sections.table(review)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        screen.draw("  ".join(it.rjust(width) for it, width in zip(row, widths, strict=True)))
    if not review["child"]:
        screen.say(review["note"])
    for heading, items in sections.sections(review, names).items():
        screen.say()
        screen.say(heading, "bold")
        for item in items:
            screen.say(" ".join(item).strip())
