"""Finds the sentence for an event."""

from typing import Final

from gamenight.games.nemesis.text.log.composed import COMPOSED
from gamenight.games.nemesis.text.log.templates import EITHER, PLAIN
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.phrases import tidy

KINDS: Final = frozenset([*PLAIN, *EITHER, *COMPOSED])


def sentence(told: Worded) -> str:
    if told.kind in EITHER:
        key, yes, no = EITHER[told.kind]
        line = told.say(yes if told.data[key] else no)
    elif told.kind in PLAIN:
        line = told.say(PLAIN[told.kind])
    elif told.kind in COMPOSED:
        line = COMPOSED[told.kind](told)
    else:
        packs = told.naming.rules.catalog.packs
        own = {kind: it for pack in packs for kind, it in pack.sentences.items()}
        line = told.say(own[told.kind])
    return tidy(line)
