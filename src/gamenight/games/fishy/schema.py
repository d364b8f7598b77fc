"""Checks on house rules and positions. Never compiled, and imported only when one is read."""

from typing import Annotated, Literal

from pydantic import Field

from gamenight.core.definition.components import demand_finished, fault
from gamenight.core.engine.grid import Grid
from gamenight.core.errors import look_up, require, unknown
from gamenight.core.house_rules.schema import parse_rules
from gamenight.core.jsontypes import Json
from gamenight.core.validation import Count, Model, parse
from gamenight.games.fishy import steps
from gamenight.games.fishy.components import COLOURS, HEADINGS, SIDES, edge
from gamenight.games.fishy.rules import FishyState

Colour = Literal["blue", "yellow", "orange", "red"]
Side = Literal["south", "west", "north", "east"]
Face = Annotated[int, Field(ge=1, le=20)]


class PondSize(Model):
    width: int = Field(ge=2, le=12)
    height: int = Field(ge=2, le=12)


class Rules(Model):
    spinner: list[str] = Field(min_length=1, max_length=100)
    die: list[Face] = Field(min_length=1, max_length=100)
    steal_on: Face
    pond: PondSize
    docks: dict[Side, str] = Field(min_length=4)
    fish: dict[Colour, Count] = Field(min_length=4)
    points: dict[Colour, Annotated[int, Field(ge=0, le=99)]] = Field(min_length=4)


def check_rules(data: Json) -> None:
    """Any face that does not steal can bring a fish in, so rules that pass can always end."""
    rules = parse_rules(Rules, data)
    grid = Grid(rules.pond.width, rules.pond.height)
    for entry, heading in enumerate(rules.spinner):
        if heading not in HEADINGS:
            raise fault(str(unknown("spinner heading", heading, HEADINGS)), f"spinner.{entry}")
    for side, square in rules.docks.items():
        shore = ["middle", *(grid.names[at] for at in edge(grid, side))]
        if square not in shore:
            complaint = unknown(f"place for docks.{side} called", square, shore)
            raise fault(str(complaint), f"docks.{side}")
    fish, needed = sum(rules.fish.values()), grid.size - 1
    demand_finished(
        fish == needed,
        f"A {grid.width} × {grid.height} pond needs {needed} fish, and [fish] has {fish}."
        f" {'Add' if fish < needed else 'Take away'} {abs(needed - fish)}, or change [pond].",
        "fish",
        "pond",
    )
    demand_finished(
        set(rules.die) != {rules.steal_on},
        "Every face of die steals, so no fish could be landed. Add another, or change steal_on.",
        "die",
    )


class Pending(Model):
    step: Literal["dock", "stock", "roll", "pick", "to", "steal", "stolen"]
    roll: int = 0
    picked: str = ""
    victim: int = 0


class Position(Model):
    turn: Count
    docks: list[Side]
    crocodile: str
    piles: dict[str, list[Colour]]
    hauls: list[dict[Colour, Count]]
    eaten: dict[Colour, Count]
    pending: Pending | None = None


def restore(state: FishyState, data: Json) -> FishyState:
    """Fill a new state from a position."""
    stored = parse(Position, data)
    players = state.game.players
    require(len(stored.hauls) == players, f"It needs {players} hauls, one per player.")
    require(len(set(stored.docks)) == len(stored.docks), "Two players have the same dock.")
    state.turn = stored.turn
    state.docks = [SIDES.index(side) for side in stored.docks]
    state.crocodile = _square(state, stored.crocodile)
    for name, pile in stored.piles.items():
        state.piles[_square(state, name)] = tuple(COLOURS.index(colour) for colour in pile)
    require(not state.piles[state.crocodile], "There is a fish under the crocodile.")
    state.fish_left = sum(len(pile) for pile in state.piles)
    hauls = [*data["hauls"], data["eaten"]]
    state.hauls = [haul.get(colour, 0) for haul in hauls for colour in COLOURS]

    pending = stored.pending
    setting_up = pending.step in ("dock", "stock") if pending else not stored.docks
    _count_fish(state, setting_up)
    if setting_up:
        _resume_set_up(state)
    else:
        require(len(stored.docks) == players, f"It needs {players} docks, one per player.")
        _resume_turn(state, pending)
    return state


def _square(state: FishyState, name: str) -> int:
    return look_up("square", name, state.pond.grid.numbers)


def _count_fish(state: FishyState, setting_up: bool) -> None:
    state.box = []
    for colour, total in enumerate(state.pond.fish):
        found = sum(pile.count(colour) for pile in state.piles)
        found += sum(state.hauls[colour :: len(COLOURS)])
        require(
            found <= total if setting_up else found == total,
            f"It has {found} {COLOURS[colour]} fish, and the game has {total}.",
        )
        state.box += [state.pond.fish_id + colour] * (total - found)


def _resume_set_up(state: FishyState) -> None:
    pond, docks, players = state.pond, len(state.docks), state.game.players
    require(
        state.turn == 0
        and state.crocodile == pond.middle
        and not any(state.hauls)
        and state.box
        and (docks == players or (docks < players and not state.fish_left))
        and all(state.piles[square] for square in pond.stock_order[: state.fish_left]),
        "Its set-up is out of order: docks come first, then one fish per square from a1 on.",
    )
    state.player = docks % players
    state.enter(steps.DOCK if docks < players else steps.STOCK)


def _resume_turn(state: FishyState, pending: Pending | None) -> None:
    pond, players = state.pond, state.game.players
    if pending is None:
        state.player = state.turn % players
        state.await_turn()
        return
    require(state.turn and state.fish_left, "A step is pending, but no turn is under way.")
    state.player = (state.turn - 1) % players
    state.enter(steps.NAMES.index(pending.step))
    if pending.step == "roll":
        return
    stealing = pending.step in ("steal", "stolen")
    state.roll = pending.roll
    fits = pending.roll in pond.faces and (pending.roll == pond.steal_on) == stealing
    require(fits, f"A roll of {pending.roll} does not lead to the step {pending.step!r}.")
    require(not stealing or state.victims(), "Nobody has a fish to steal.")
    if pending.step == "to":
        state.picked = _square(state, pending.picked)
        require(state.piles[state.picked], f"There is no fish on {pending.picked} to move.")
    if pending.step == "stolen":
        state.victim = pending.victim
        require(pending.victim in state.victims(), "The victim has no fish to steal.")
