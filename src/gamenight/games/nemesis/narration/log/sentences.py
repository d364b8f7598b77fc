"""Finds the sentence for an event."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.narration import naming
from gamenight.games.nemesis.narration.log.composed import COMPOSED
from gamenight.games.nemesis.narration.log.templates import EITHER, PLAIN
from gamenight.games.nemesis.narration.log.told import Told

KINDS: Final = frozenset([*PLAIN, *EITHER, *COMPOSED])


def sentence(event: Event, names: Sequence[str], box: Box) -> str:
    told = Told(event, names, box)
    if event.kind in EITHER:
        key, yes, no = EITHER[event.kind]
        line = told.say(yes if event.data[key] else no)
    elif event.kind in PLAIN:
        line = told.say(PLAIN[event.kind])
    else:
        line = COMPOSED[event.kind](told)
    # A player's name keeps its own spelling.
    return naming.capital(line) if line.startswith(("the ", "room ")) else line
