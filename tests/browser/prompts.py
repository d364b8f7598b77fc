"""A four-seat table at each kind of prompt, in the two family games."""

from dataclasses import dataclass

import gamenight
from gamenight import Match, Seat
from tests.browser.test_fishy import LONGEST_NAMES, prepared
from tests.browser.test_nemo import rolled, tap

SEATS = [Seat(name=name) for name in LONGEST_NAMES]


@dataclass
class Needs:
    """Selectors for the squares and the other controls that a prompt needs."""

    prompt: str
    squares: str | None = None
    controls: tuple[str, ...] = ()


def nemo_prompts(visitor):
    """Brings the visitor to each prompt in turn."""
    hand, glowing = ".nemo-rack .nemo-tile", ".nemo-space.glowing"
    visitor.sit(Match(gamenight.load("nemo", players=4), SEATS, seed=1))
    yield Needs("start", glowing)
    pawns, stacks = ("c1", "e1", "a1", "g1"), {"e4": ["NS"], "a7": ["NE"]}
    visitor.sit(rolled("1/X", 4, pawns=pawns, stacks=stacks, seats=SEATS))
    yield Needs("tile", glowing, (hand,))
    tap(visitor, "hand 1")
    yield Needs("at", ".nemo-space", (hand, ".nemo-button.turn", ".nemo-button.yes"))
    tap(visitor, "yes")
    yield Needs("remove", f"{glowing}, .chosen", (".nemo-button.yes",))
    tap(visitor, "yes")
    yield Needs("swim", glowing, (".nemo-button.stay",))
    visitor.take("stay")
    yield Needs("roll", controls=(".nemo-dice",))


def fishy_prompts(visitor):
    """Brings the visitor to each prompt in turn."""
    offered = ".fishy-square[data-action]"
    visitor.sit(Match(gamenight.load("fishy", players=4), SEATS, seed=1))
    yield Needs("dock", controls=(".fishy-dock",))
    visitor.sit(prepared(4, roll=5, seats=SEATS))
    yield Needs("pick", offered, ("[data-action=pass]",))
    visitor.take("pick b2")
    yield Needs("to", offered, ("[data-action='to dock']",))
    visitor.take("to dock")
    yield Needs("roll", controls=(".fishy-spinner", ".fishy-die"))
    visitor.sit(prepared(4, roll=6, seats=SEATS))
    yield Needs("steal", controls=(".fishy-haul",))
