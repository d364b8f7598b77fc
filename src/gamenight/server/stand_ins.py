"""Bots that play for people who have gone."""

import time

from gamenight.core.players.seats import HUMAN
from gamenight.core.script import cue_of
from gamenight.server.refusals import Refusal
from gamenight.server.table import Table

PATIENCE = 120  # seconds of waiting, after which a connected player counts as absent


def require_absent(table: Table, seat: int, remedy: str) -> None:
    with table.held() as sitting:
        if not table.presence.count(seat) or sitting.seating.stand_in(seat):
            return
        # Only by this seat, or a player could sit on their own turn and then unseat the others.
        asked = sitting.match.state.view()["asked"] if sitting.seating.started else []
        if seat not in asked or time.monotonic() - sitting.last_news < PATIENCE:
            raise Refusal(
                409,
                f"{sitting.match.seats[seat].name} is still connected. {remedy} once they have"
                f" left, or the game has waited for them for {PATIENCE // 60} minutes.",
            )


def hand_over(table: Table, seat: int, bot: str | None, caller: int | None) -> None:
    with table.held() as sitting:
        match = sitting.match
        player, name = sitting.bot_named(bot), match.seats[sitting.numbered(seat)].name
        if not sitting.seating.started or match.state.is_terminal():
            raise Refusal(409, "A bot can stand in only while the game is being played.")
        if cue_of(match):
            raise Refusal(409, "A bot cannot play the guided game.")
        if sitting.player(seat) != HUMAN:
            raise Refusal(409, "A bot plays that seat already.")
        if caller != seat:
            require_absent(table, seat, "A bot can stand in")
        table.throttle_talk(caller)
        with table.changing():
            sitting.seating.stand_ins[str(seat)] = player
            sitting.announce(seat, f"A bot now plays for {name}.")


def take_back(table: Table, seat: int) -> None:
    with table.held() as sitting:
        if sitting.seating.stand_in(seat):
            table.throttle_talk(seat)
            # As the actor, so that a move that the bot is still thinking of comes too late.
            with table.changing(actor=seat):
                sitting.seating.recall(seat)
                sitting.last_news = time.monotonic()
                sitting.announce(seat, f"{sitting.match.seats[seat].name} is back.")


def finish(table: Table, caller: int | None) -> None:
    """Let the stand-ins play on, though no person is left in the game."""
    with table.held() as sitting:
        if sitting.seating.finishing:
            return
        if not sitting.paused:
            raise Refusal(409, "The bots can finish a game only when no person is playing it.")
        who = "The host" if caller is None else sitting.match.seats[caller].name
        with table.changing():
            sitting.seating.finishing = True
            sitting.announce(caller or 0, f"{who} lets the bots finish the game.")
