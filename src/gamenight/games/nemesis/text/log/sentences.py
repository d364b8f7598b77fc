"""Finds the sentence for an event."""

from typing import Final

from gamenight.games.nemesis.text.log.composed import COMPOSED
from gamenight.games.nemesis.text.log.templates import EITHER, PLAIN
from gamenight.games.nemesis.text.log.wording import Worded
from gamenight.games.nemesis.text.phrases import tidy

KINDS: Final = frozenset([*PLAIN, *EITHER, *COMPOSED])


def sentence(told: Worded) -> str:
    for pack in told.naming.rules.catalog.packs:
        if told.kind in pack.sentences:
            return tidy(told.say(pack.sentences[told.kind]))
    if told.kind in EITHER:
        key, yes, no = EITHER[told.kind]
        line = told.say(yes if told.data[key] else no)
    elif told.kind in PLAIN:
        line = told.say(PLAIN[told.kind])
    else:
        line = COMPOSED[told.kind](told)
    return tidy(line)
