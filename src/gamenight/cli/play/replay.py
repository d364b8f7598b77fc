"""`gamenight replay`: a saved game's story, with the board after each go."""

from pathlib import Path

from gamenight.cli.play.saves import require_save
from gamenight.cli.play.story import Story
from gamenight.cli.screen import Screen
from gamenight.core.errors import GamenightError
from gamenight.core.events import Event
from gamenight.core.narrator import joined
from gamenight.core.record import Record, read_json
from gamenight.core.replay import replay


def show_replay(path: Path) -> None:
    require_save(path)
    stored = read_json(path)
    try:
        record = Record.from_json(stored)
        frames = list(replay(record))
    except GamenightError as error:
        raise GamenightError(f"Cannot open {path}. {error}") from None
    last = frames[-1].state
    discreet = record.game.has_secrets and not last.is_terminal()

    screen = Screen()
    story = Story(screen, record.game, record.seats)
    story.title()
    if discreet:
        screen.say("Secrets are still in play, so this is what a spectator saw.")
    screen.say()
    for frame in frames:
        events = [event for entry in frame.go.entries for event in entry.events]
        told = [event for event in events if event.reaches(None) or not discreet]
        for event in told:
            screen.say(story.narrator.sentence(event, story.names) + _aside(event, story.names))
        story.notice(frame.notice)
        if told or frame.notice is not None or len(frames) == 1:
            story.board(frame.state, None)
    story.ending(last)


def _aside(event: Event, names: list[str]) -> str:
    if event.audience is None:
        return ""
    told = [name for seat, name in enumerate(names) if event.reaches(seat)]
    return f" (Told to {joined(told) or 'nobody'}.)"
