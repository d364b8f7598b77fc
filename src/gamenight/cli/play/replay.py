"""`gamenight replay`: a saved game's story, with the board after each go."""

from collections import defaultdict, deque
from pathlib import Path

from gamenight.cli.play.saves import require_save
from gamenight.cli.play.story import Story
from gamenight.cli.screen import Screen
from gamenight.core.engine.events import Event
from gamenight.core.engine.narrator import joined
from gamenight.core.engine.story import Chapters
from gamenight.core.errors import GamenightError
from gamenight.core.players.names import within
from gamenight.core.records.record import Record
from gamenight.core.records.replay import replay
from gamenight.core.records.save_file import read_json
from gamenight.core.review.starts import describe
from gamenight.core.talk.lines import sentence


def show_replay(path: Path, with_details: bool = False) -> None:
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
    story.notice(describe(record.origin) if record.origin else None)
    if discreet:
        screen.say("Secrets are still in play, so this is what a spectator saw.")
    screen.say()
    events = [it for go in record.goes for entry in go.entries for it in entry.events]
    rows = _rows(story, events, discreet, with_details)
    unsaid, past = deque(record.talk), 0
    for frame in frames:
        told = False
        for _ in range(sum(len(entry.events) for entry in frame.go.entries)):
            while unsaid and unsaid[0]["events"] <= past:
                screen.say(sentence(unsaid.popleft(), story.names))
            for row in rows.get(past, ()):
                screen.say(row)
                told = True
            past += 1
        story.notice(frame.notice)
        if told or frame.notice is not None or len(frames) == 1:
            story.board(frame.state, None)
    for line in unsaid:
        screen.say(sentence(line, story.names))
    story.ending(last, record.temperaments)


def _rows(
    story: Story, events: list[Event], discreet: bool, with_details: bool
) -> dict[int, list[str]]:
    """What to print at each event."""
    numbers = [n for n, event in enumerate(events) if event.reaches(None) or not discreet]
    told = story.narrator.tell([events[n] for n in numbers], story.names)
    rows: dict[int, list[str]] = defaultdict(list)
    if story.narrator.tells_a_story:
        for place, text in Chapters(told).rows():
            rows[numbers[place]].append(text)
    if with_details or not story.narrator.tells_a_story:
        indent = "    " * story.narrator.tells_a_story
        for number, it in zip(numbers, told, strict=True):
            rows[number].append(indent + it.sentence + _aside(events[number], story.names))
    return rows


def _aside(event: Event, names: list[str]) -> str:
    if event.audience is None:
        return ""
    told = [within(name) for seat, name in enumerate(names) if event.reaches(seat)]
    return f" (Told to {joined(told) or 'nobody'}.)"
