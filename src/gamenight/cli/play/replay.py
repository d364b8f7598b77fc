"""`gamenight replay`: a saved game's story, with the board after each go."""

from collections import deque
from pathlib import Path

from gamenight.cli.play.saves import require_save
from gamenight.cli.play.story import Story
from gamenight.cli.screen import Screen
from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import joined
from gamenight.core.errors import GamenightError
from gamenight.core.records.record import Record
from gamenight.core.records.replay import replay
from gamenight.core.records.save_file import read_json
from gamenight.core.talk.lines import sentence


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
    unsaid, past = deque(record.talk), 0
    for frame in frames:
        told = False
        for event in (it for entry in frame.go.entries for it in entry.events):
            while unsaid and unsaid[0]["events"] <= past:
                screen.say(sentence(unsaid.popleft(), story.names))
            past += 1
            if event.reaches(None) or not discreet:
                screen.say(story.narrator.sentence(event, story.names) + _aside(event, story.names))
                told = True
        story.notice(frame.notice)
        if told or frame.notice is not None or len(frames) == 1:
            story.board(frame.state, None)
    for line in unsaid:
        screen.say(sentence(line, story.names))
    story.ending(last, record.temperaments)


def _aside(event: Event, names: list[str]) -> str:
    if event.audience is None:
        return ""
    told = [name for seat, name in enumerate(names) if event.reaches(seat)]
    return f" (Told to {joined(told) or 'nobody'}.)"
