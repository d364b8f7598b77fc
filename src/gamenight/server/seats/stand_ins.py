"""Bots that play for people who have gone."""

import time

from gamenight.core.players.seats import HUMAN
from gamenight.core.script import cue_of
from gamenight.server.refusals import Refusal
from gamenight.server.tables.table import Table

PATIENCE = 120  # seconds of waiting, after which a connected player counts as absent


def require_absent(table: Table, seat: int, remedy: str) -> None:
    with table.held() as live:
        if not table.presence.has_seat(seat) or live.seating.stand_in(seat):
            return
        # Only waiting for this seat counts, or a player could stall and then unseat the others.
        asked = live.match.state.view()["asked"] if live.seating.started else []
        if seat not in asked or time.monotonic() - live.last_news < PATIENCE:
            raise Refusal(
                409,
                f"{live.match.seats[seat].name} is still connected. {remedy} once they have"
                f" left, or the game has waited for them for {PATIENCE // 60} minutes.",
            )


def hand_over(table: Table, seat: int, bot: str | None, caller: int | None) -> None:
    with table.held() as live:
        match = live.match
        player, name = live.bot_named(bot), match.seats[live.numbered(seat)].name
        if not live.seating.started or match.state.is_terminal():
            raise Refusal(409, "A bot can stand in only while the game is being played.")
        if cue_of(match):
            raise Refusal(409, "A bot cannot play the guided game.")
        if live.player(seat) != HUMAN:
            raise Refusal(409, "A bot plays that seat already.")
        if caller != seat:
            require_absent(table, seat, "A bot can stand in")
        table.throttle_talk(caller)
        with table.changing():
            live.seating.stand_ins[str(seat)] = player
            live.announce(seat, f"A bot now plays for {name}.")


def take_back(table: Table, seat: int) -> None:
    with table.held() as live:
        if live.seating.stand_in(seat):
            table.throttle_talk(seat)
            # Naming the actor reopens its prompt, which discards a move that the bot is planning.
            with table.changing(actor=seat):
                live.seating.recall(seat)
                live.last_news = time.monotonic()
                live.announce(seat, f"{live.match.seats[seat].name} is back.")


def finish(table: Table, caller: int | None) -> None:
    """Let the stand-ins play on, though no person is left in the game."""
    with table.held() as live:
        if live.seating.finishing:
            return
        if not live.paused:
            raise Refusal(409, "The bots can finish a game only when no person is playing it.")
        who = "The host" if caller is None else live.match.seats[caller].name
        with table.changing():
            live.seating.finishing = True
            live.announce(caller or 0, f"{who} lets the bots finish the game.")
