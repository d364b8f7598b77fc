"""Bots' claims, which they make between goes and which join the table's talk."""

import logging
from dataclasses import dataclass

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, quote
from gamenight.server import limits
from gamenight.server.tables import talk
from gamenight.server.tables.table import Table

_log = logging.getLogger("gamenight")


@dataclass
class TalkTurn:
    """A bot's chance to speak. If `paced`, a quick answer would tell a person something."""

    player: str
    bot: type[Bot]
    seed: int
    perspective: Perspective
    paced: bool


def next_talk_turn(table: Table) -> TalkTurn | None:
    with table.held() as live:
        match = live.match
        if not (speakers := live.speakers()):
            return None
        seat, bot = speakers[0]
        match.speakers.remove(seat)
        seed, paced = match.bot_rng(seat).getrandbits(60), live.people_are_playing()
        return TalkTurn(live.player(seat), bot, seed, live.match.perspective(seat), paced)


def deliver(table: Table, turn: TalkTurn, claims: list[str]) -> None:
    seat, lines = turn.perspective.seat, []
    with table.held() as live:
        match = live.match
        # A person may have taken the seat meanwhile, and its word is then theirs.
        if match.state.is_terminal() or match.seats[seat].player != turn.player:
            return
        for text in claims[: min(limits.TALK.burst, live.talk.room_for(seat))]:
            try:
                lines.append(talk.claim(match.phrasebook, text))
            except GamenightError as error:
                _log.warning("A claim of the bot %s is dropped. %s", quote(turn.player), error)
        if lines:
            with table.changing():
                for line in lines:
                    live.say(seat, line)
