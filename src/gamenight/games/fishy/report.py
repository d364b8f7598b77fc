"""What a simulation counts: the docks, and the crocodile's share."""

from typing import ClassVar

from gamenight.core.definition.analyst import WINNERS, Analyst, Chart, Rate, Split, Spread
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.fishy.components import SIDES
from gamenight.games.fishy.rules import FishyState


class FishyAnalyst(Analyst):
    columns: ClassVar[tuple[str, ...]] = ("crocodile_score", "crocodile_fish")
    seat_columns: ClassVar[tuple[str, ...]] = ("dock",)

    def charts(self) -> dict[str, list[Chart]]:
        docked = "Of the players who took each dock, the share who won."
        shared = "Who ended up with the points."
        eaten = "The points that it had eaten by the end."
        return {
            WINNERS: [Rate("Wins by dock", docked, of="won", by="dock", order=SIDES)],
            "The crocodile": [
                Spread("The crocodile's score", eaten, of="crocodile_score", unit="points"),
                Split("The crocodile's share", shared, of="points", order=("crocodile", "players")),
            ],
        }

    def facts(self, state: State, steps: list[tuple[int, int]]) -> Json:
        assert isinstance(state, FishyState)
        players = state.game.players
        eaten, landed = state.score(players), sum(state.score(seat) for seat in range(players))
        return {
            "crocodile_score": eaten,
            "crocodile_fish": sum(state.haul(players)),
            "points": {"crocodile": eaten, "players": landed},
        }

    def seat_facts(self, state: State, steps: list[tuple[int, int]], seat: int) -> Json:
        assert isinstance(state, FishyState)
        return {"dock": SIDES[state.docks[seat]]}

    def history(self, state: State, seat: int) -> dict[str, str]:
        return {"Dock": self.seat_facts(state, [], seat)["dock"]}

    def to_try(self) -> dict[str, list[str]]:
        return {"Dock": list(SIDES)}
