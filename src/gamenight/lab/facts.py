"""The facts that are noted of a finished game of any kind, and their charts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, cast

from gamenight.core.definition.analyst import (
    COURSE,
    WINNERS,
    Chart,
    Piece,
    Rate,
    Split,
    Spread,
    Usage,
)
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.lab.job import GameSpec, Job

# What a comparison is about, before anything else: each is a chart with one line.
WINS: Final = Rate("Wins", "The share of all players who won.", of="won", by="anyone")
EVERYONE: Final = "all players"
LENGTH: Final = Spread("Game length", "The turns that a game lasted.", of="turns", unit="turns")


@dataclass(frozen=True)
class Facts:
    game: Json
    seats: list[Json]
    pieces: Mapping[Piece, Usage] = field(default_factory=dict)

    def cases(self, name: str) -> list[Json]:
        """The seats, if it is a fact about seats, or else the game."""
        return self.seats if name in self.seats[0] else [self.game]


def facts_of(job: Job, spec: GameSpec, state: State, steps: list[tuple[int, int]]) -> Facts:
    outcome, analyst = state.outcome(), cast(Game, state.game).analyst()
    assert outcome is not None
    seats = [
        {
            "seat": _seat_label(seat),
            "anyone": EVERYONE,
            "bot": job.entrants[entrant],
            "won": seat in outcome.winners,
            "score": outcome.scores[seat],
            **analyst.seat_facts(state, steps, seat),
        }
        for seat, entrant in enumerate(spec.entrants)
    ]
    whole = {"turns": state.turn, "reason": outcome.reason, **analyst.facts(state, steps)}
    return Facts(whole, seats, analyst.usage(state, steps))


def topics_for(job: Job, game: Game) -> dict[str, list[Chart]]:
    analyst = game.analyst()
    seats = [_seat_label(seat) for seat in range(game.players)]
    by_bot = "The share of its games that each bot won, alone or not."
    by_seat = "The share of games won from each seat. The bots rotate."
    general: dict[str, list[Chart]] = {
        WINNERS: [
            WINS,
            Rate("Wins by bot", by_bot, of="won", by="bot", order=job.entrants),
            Rate("Wins by seat", by_seat, of="won", by="seat", order=seats),
        ],
        COURSE: [
            LENGTH,
            Split("How games end", "The share of games that ended each way.", of="reason"),
        ],
    }
    omitted = [*analyst.omits, *(["won_by_seat"] if game.players == 1 else [])]
    topics = {name: [it for it in general[name] if it.key not in omitted] for name in general}
    for name, charts in analyst.charts().items():
        topics.setdefault(name, []).extend(charts)
    return topics


def charts_for(job: Job, game: Game) -> list[Chart]:
    return [chart for charts in topics_for(job, game).values() for chart in charts]


def _seat_label(seat: int) -> str:
    return f"seat {seat + 1}"
