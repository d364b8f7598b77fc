"""Where everything is, and how that is shown and saved. See docs/researchers/fishy-formats.md."""

from typing import Final

from gamenight.core.engine.narrator import counted
from gamenight.core.engine.state import BaseGame, State
from gamenight.core.jsontypes import Json
from gamenight.games.fishy.components import COLOURS, SIDES, Pond
from gamenight.games.fishy.steps import DOCK, NAMES, OVER, PICK, SPIN, STEAL, STOLEN, TO

KINDS: Final = 4  # colours of fish


class PondState(State):
    """`rules.FishyState` adds the moves, and a `clone` that must copy each of these fields."""

    def __init__(self, game: BaseGame, pond: Pond) -> None:
        super().__init__(game)
        self.pond = pond
        self.step = DOCK
        self.player = 0  # whose turn it is
        self.docks: list[int] = []  # by seat; clones share it, so never change it in place
        self.box = pond.box  # the `fish` outcomes not yet stocked; clones share this too
        self.crocodile = pond.middle  # F1
        self.piles: list[tuple[int, ...]] = [()] * pond.grid.size  # colours, top last
        self.fish_left = 0
        # For each seat, and then the crocodile: how many fish of each colour.
        self.hauls = [0] * (KINDS * (game.players + 1))
        self.roll = 0
        self.picked = 0
        self.victim = 0

    def haul(self, owner: int) -> list[int]:
        """Fish by colour. The owner after the last seat is the crocodile."""
        return self.hauls[owner * KINDS : (owner + 1) * KINDS]

    def score(self, owner: int) -> int:
        return sum(self.hauls[owner * KINDS + c] * self.pond.points[c] for c in range(KINDS))

    def victims(self) -> list[int]:
        """F10: the other players who have fish."""
        seats = range(self.game.players)
        return [seat for seat in seats if seat != self.player and any(self.haul(seat))]

    def can_land(self, square: int) -> bool:
        return self.pond.steps_to_dock(square, self.docks[self.player]) <= self.roll

    def at_rest(self) -> bool:
        return self.step in (SPIN, OVER) or not self.docks

    def _views(self, viewers: list[int | None]) -> list[Json]:
        """Nothing is secret, so every seat sees the same."""
        return [self._view(None)] * len(viewers)

    def _view(self, seat: int | None) -> Json:
        pond, players = self.pond, self.game.players
        names = pond.grid.names
        return {
            "pond": {
                "width": pond.grid.width,
                "height": pond.grid.height,
                "docks": {side: names[pond.dock_squares[dock]] for dock, side in enumerate(SIDES)},
                "points": dict(zip(COLOURS, pond.points, strict=True)),
                "spinner": list(self.game.rules["spinner"]),
                "die": list(self.game.rules["die"]),
                "steal_on": pond.steal_on,
            },
            "step": NAMES[self.step],
            "player": self.player,
            **self._pieces(),
            "scores": [self.score(owner) for owner in range(players)],
            "crocodile_score": self.score(players),
            "roll": self.roll if self.step in (PICK, TO, STEAL, STOLEN) else None,
            "picked": names[self.picked] if self.step == TO else None,
        }

    def aids(self, seat: int) -> Json:
        """`landable`: the squares whose top fish can reach the player's dock with this roll."""
        if self.step not in (PICK, TO):
            return {}
        named = enumerate(self.pond.grid.names)
        return {"landable": [name for at, name in named if self.piles[at] and self.can_land(at)]}

    def refusals(self, seat: int) -> dict[int, str]:
        """Why each illegal action of this step is illegal."""
        pond, step = self.pond, self.step
        reasons: dict[int, str] = {}
        if step == DOCK:
            reasons = {pond.dock_id + dock: "That dock is taken." for dock in range(len(SIDES))}
        elif step == PICK:
            for square, name in enumerate(pond.grid.names):
                reasons[pond.pick_id + square] = f"There is no fish on {name}."
        elif step == TO:
            for square, name in enumerate(pond.grid.names):
                steps = pond.grid.distance(self.picked, square)
                reasons[pond.to_id + square] = _too_far(name, steps, self.roll)
            reasons[pond.to_id + self.picked] = "The fish is there already."
            steps = pond.steps_to_dock(self.picked, self.docks[self.player])
            reasons[pond.land_id] = _too_far("Your dock", steps, self.roll)
        elif step == STEAL:
            for victim in range(self.game.players):
                reasons[pond.steal_id + victim] = "That net is empty."
            reasons[pond.steal_id + self.player] = "You cannot steal from yourself."
        legal = self.legal_actions()
        return {action: reason for action, reason in reasons.items() if action not in legal}

    def _named_piles(self) -> dict[str, list[str]]:
        names = self.pond.grid.names
        return {names[at]: [COLOURS[c] for c in pile] for at, pile in enumerate(self.piles) if pile}

    def _pieces(self) -> Json:
        owners = range(self.game.players + 1)
        hauls = [dict(zip(COLOURS, self.haul(owner), strict=True)) for owner in owners]
        return {
            "docks": [SIDES[dock] for dock in self.docks],
            "crocodile": self.pond.grid.names[self.crocodile],
            "piles": self._named_piles(),
            "hauls": hauls[:-1],
            "eaten": hauls[-1],
        }

    def _position(self) -> Json:
        stored = {"turn": self.turn, **self._pieces()}
        if not self.at_rest():
            pending: Json = {"step": NAMES[self.step]}
            if self.step in (PICK, TO, STEAL, STOLEN):
                pending["roll"] = self.roll
            if self.step == TO:
                pending["picked"] = self.pond.grid.names[self.picked]
            if self.step == STOLEN:
                pending["victim"] = self.victim
            stored["pending"] = pending
        return stored


def _too_far(place: str, steps: int, roll: int) -> str:
    return f"{place} is {counted(steps, 'step')} away; you rolled {roll}."
