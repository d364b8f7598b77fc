"""Bots' claims, which they make between goes and which join the table's talk."""

import logging
from dataclasses import dataclass

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, quote
from gamenight.server import limits, talk
from gamenight.server.table import Table

_log = logging.getLogger("gamenight")


@dataclass
class Speech:
    """A bot's chance to speak. If `paced`, a quick answer would tell a person something."""

    player: str
    bot: type[Bot]
    seed: int
    perspective: Perspective
    paced: bool


def next_speech(table: Table) -> Speech | None:
    with table.held() as sitting:
        match = sitting.match
        if not (speakers := sitting.speakers()):
            return None
        seat, bot = speakers[0]
        match.speakers.remove(seat)
        seed, paced = match.bot_rng(seat).getrandbits(60), sitting.people_are_playing()
        return Speech(sitting.player(seat), bot, seed, sitting.match.perspective(seat), paced)


def deliver(table: Table, speech: Speech, claims: list[str]) -> None:
    seat, lines = speech.perspective.seat, []
    with table.held() as sitting:
        match = sitting.match
        # A person may have taken the seat meanwhile, and its word is then theirs.
        if match.state.is_terminal() or match.seats[seat].player != speech.player:
            return
        for text in claims[: min(limits.TALK.burst, sitting.talk.room_for(seat))]:
            try:
                lines.append(talk.claim(match.phrasebook, text))
            except GamenightError as error:
                _log.warning("A claim of the bot %s is dropped. %s", quote(speech.player), error)
        if lines:
            with table.changing():
                for line in lines:
                    sitting.say(seat, line)
