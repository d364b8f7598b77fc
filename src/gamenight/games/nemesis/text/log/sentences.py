"""Finds the sentence for an event."""

from typing import Final

from gamenight.core.engine.events import Event
from gamenight.games.nemesis.text.log.composed import COMPOSED
from gamenight.games.nemesis.text.log.templates import EITHER, PLAIN
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import capital

KINDS: Final = frozenset([*PLAIN, *EITHER, *COMPOSED])


def sentence(event: Event, naming: Naming) -> str:
    told = Worded(event, naming)
    if event.kind in EITHER:
        key, yes, no = EITHER[event.kind]
        line = told.say(yes if event.data[key] else no)
    elif event.kind in PLAIN:
        line = told.say(PLAIN[event.kind])
    elif event.kind in COMPOSED:
        line = COMPOSED[event.kind](told)
    else:
        own = {
            kind: it for pack in naming.rules.catalog.packs for kind, it in pack.sentences.items()
        }
        line = told.say(own[event.kind])
    # A player's name keeps its own spelling.
    return capital(line) if line.startswith(("the ", "room ")) else line
