"""Asking a table's bots to speak, and adding what they say to its talk."""

import logging
from dataclasses import dataclass

from gamenight.core.definition.bot import Bot
from gamenight.core.engine.memory import Say
from gamenight.core.engine.state import Perspective
from gamenight.core.errors import GamenightError, quote
from gamenight.core.talk.conversation import Cue
from gamenight.server.tables.table import Table

_log = logging.getLogger("gamenight")


@dataclass
class TalkTurn:
    """A bot's chance to speak. If `paced`, a quick answer would tell a person something."""

    player: str
    bot: type[Bot]
    seed: int
    perspective: Perspective
    cue: Cue
    paced: bool


def next_talk_turn(table: Table) -> TalkTurn | None:
    with table.held() as live:
        match = live.match
        if not live.has_cue():
            return None
        bots = live.speakers()
        cue = match.conversation.next_cue(match.state, bots)
        assert cue is not None
        seat = cue.seat
        seed, paced = match.bot_rng(seat).getrandbits(60), live.people_are_playing()
        return TalkTurn(live.player(seat), bots[seat], seed, match.perspective(seat), cue, paced)


def deliver(table: Table, turn: TalkTurn, said: list[Say]) -> None:
    seat, lines = turn.perspective.seat, []
    with table.held() as live:
        match = live.match
        # A person may have taken the seat meanwhile, and its word is then theirs.
        if match.state.is_terminal() or match.seats[seat].player != turn.player:
            return
        for say in said[: min(turn.cue.most, live.talk.room_for(seat))]:
            try:
                lines.append(match.conversation.compose(say, seat))
            except GamenightError as error:
                _log.warning("A line of the bot %s is dropped. %s", quote(turn.player), error)
        if lines:
            with table.changing():
                for line in lines:
                    live.say(seat, line)
