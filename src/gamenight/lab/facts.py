"""The facts that are noted of a finished game of any kind, and their charts."""

from dataclasses import dataclass
from typing import cast

from gamenight.core.definition.analyst import COURSE, WINNERS, Chart, Rate, Split, Spread
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.lab.job import GameSpec, Job


@dataclass(frozen=True)
class Facts:
    game: Json
    seats: list[Json]

    def cases(self, name: str) -> list[Json]:
        """The seats, if it is a fact about seats, or else the game."""
        return self.seats if name in self.seats[0] else [self.game]


def facts_of(job: Job, spec: GameSpec, state: State, steps: list[tuple[int, int]]) -> Facts:
    outcome, analyst = state.outcome(), cast(Game, state.game).analyst()
    assert outcome is not None
    seats = [
        {
            "seat": _seat_label(seat),
            "bot": job.entrants[entrant],
            "won": seat in outcome.winners,
            "score": outcome.scores[seat],
            **analyst.seat_facts(state, steps, seat),
        }
        for seat, entrant in enumerate(spec.entrants)
    ]
    whole = {"turns": state.turn, "reason": outcome.reason, **analyst.facts(state, steps)}
    return Facts(whole, seats)


def topics_for(job: Job, game: Game) -> dict[str, list[Chart]]:
    analyst = game.analyst()
    seats = [_seat_label(seat) for seat in range(game.players)]
    by_bot = "The share of its games that each bot won, alone or not."
    by_seat = "The share of games won from each seat. The bots rotate."
    general: dict[str, list[Chart]] = {
        WINNERS: [
            Rate("Wins by bot", by_bot, of="won", by="bot", order=job.entrants),
            Rate("Wins by seat", by_seat, of="won", by="seat", order=seats),
        ],
        COURSE: [
            Spread("Game length", "The turns that a game lasted.", of="turns", unit="turns"),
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
