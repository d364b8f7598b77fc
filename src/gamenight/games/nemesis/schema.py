"""Checks on house rules. Never compiled, and imported only when some are read."""

from typing import Annotated, Literal

from pydantic import Field

from gamenight.core.definition.components import demand
from gamenight.core.house_rules.schema import parse_rules
from gamenight.core.jsontypes import Json
from gamenight.core.validation import Model
from gamenight.games.nemesis.components.characters import IN_EVERY_DECK, ROLES
from gamenight.games.nemesis.components.events import EVENT_CARDS
from gamenight.games.nemesis.components.intruders import INTRUDER_CARDS
from gamenight.games.nemesis.components.items import FOUND_ITEMS
from gamenight.games.nemesis.components.names import (
    FLAMETHROWERS,
    HIGHEST_NUMBER,
    KIND_OF,
    KINDS,
    MOST_ITEMS,
    MOST_PLAYERS,
    PODS,
)
from gamenight.games.nemesis.rules.intruder_player import EVENTS_PLANNED, FULL_HAND

_FACE_DOWN_ROOMS = 16
# The state keeps track of these by name, with their ammo or their weapon.
_MOST_COPIES = {
    **{item.name: 1 for item in FOUND_ITEMS if item.weapon},
    "extended-magazine": 1,
    FLAMETHROWERS[0]: len(FLAMETHROWERS),
}

Kind = Literal["larva", "creeper", "adult", "breeder", "queen"]
Surprise = Literal["silence", "danger", "slime", "fire", "malfunction", "door"]
NoiseFace = Literal["1", "2", "3", "4", "silence", "danger"]
NoiseDie = Annotated[list[NoiseFace], Field(min_length=1, max_length=100)]
ItemCounts = Annotated[list[Annotated[int, Field(ge=1, le=MOST_ITEMS)]], Field(max_length=20)]
Numbers = Annotated[
    list[Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)]], Field(min_length=1, max_length=16)
]
Some = Annotated[int, Field(ge=1, le=99)]
Any = Annotated[int, Field(ge=0, le=99)]
Few = Annotated[int, Field(ge=0, le=9)]


class Summary(Model):
    test_everyone: bool
    noise_die: NoiseDie
    exploration: dict[Surprise, ItemCounts]


class Supplies(Model):
    fire: Any
    malfunction: Any
    doors: Some
    eggs: Some
    nest_eggs: Some
    carcasses: Any
    contamination: Any
    infected: Any


class Tracks(Model):
    time: Some
    hibernation: Any
    self_destruct: Some
    irreversible: Any


class Copies(Model):
    cards: dict[str, Few]
    items: dict[str, Any]
    events: dict[str, Few]
    attacks: dict[str, Few]
    intruder: dict[str, Few]


class Costs(Model):
    basic: dict[str, Few]
    cards: dict[str, Few]
    items: dict[str, Few]


class Rules(Model):
    noise_die: NoiseDie
    combat_die: list[Literal["blank", "small", "adult", "hit", "double"]] = Field(
        min_length=1, max_length=100
    )
    hand: int = Field(ge=2, le=10)
    test_everyone: bool
    exploration: dict[Surprise, ItemCounts]
    summary: Summary
    tokens: dict[Kind, Numbers] = Field(min_length=5)
    bag: dict[Kind, Any] = Field(min_length=5)
    miniatures: dict[Kind, Any]
    wounds: dict[str, Any]
    pods: list[Annotated[int, Field(ge=1, le=PODS)]] = Field(
        min_length=MOST_PLAYERS, max_length=MOST_PLAYERS
    )
    supplies: Supplies
    tracks: Tracks
    copies: Copies
    costs: Costs
    ammo: dict[str, Annotated[int, Field(ge=1, le=20)]]


def check_rules(data: Json) -> None:
    """The time track runs out whatever the rest says, so such a game always ends."""
    rules = parse_rules(Rules, data)
    supplies, tracks = rules.supplies, rules.tracks
    tokens = sum(len(counts) for counts in rules.exploration.values())
    complaint = f"[exploration] needs {_FACE_DOWN_ROOMS} tokens or more, and has {tokens}."
    demand(tokens >= _FACE_DOWN_ROOMS, complaint, "exploration")
    for kind, count in rules.bag.items():
        _at_most(f"bag.{kind}", count, len(rules.tokens[kind]), f"tokens.{kind}")
    for kind, count in rules.miniatures.items():
        _at_most(f"miniatures.{kind}", count, KIND_OF.count(KINDS.index(kind)))
    complaint = "There is one Queen, so give tokens.queen one number."
    demand(len(rules.tokens["queen"]) == 1, complaint, "tokens.queen")
    _at_most("supplies.nest_eggs", supplies.nest_eggs, supplies.eggs, "supplies.eggs")
    _at_most(
        "supplies.infected", supplies.infected, supplies.contamination, "supplies.contamination"
    )
    _at_most(
        "tracks.irreversible", tracks.irreversible, tracks.self_destruct - 1, "tracks.self_destruct"
    )
    for name, cost in rules.costs.basic.items():
        key = f"costs.basic.{name}"
        complaint = f"{key} is {cost}, which a hand of {rules.hand} cannot pay."
        demand(cost <= rules.hand, f"{complaint} Lower it, or raise hand.", key, "hand")
    _check_copies(rules.copies, rules.hand)


def _at_most(key: str, count: int, most: int, set_by: str = "") -> None:
    other = f", or give {set_by} more" if set_by else ""
    complaint = f"{key} is {count}, and can be at most {most}. Lower it{other}."
    demand(count <= most, complaint, key, set_by or key)


def _check_copies(copies: Copies, hand: int) -> None:
    """No draw that a choice or a verdict waits for may find its deck empty."""
    for name, most in _MOST_COPIES.items():
        _at_most(f"copies.items.{name}", copies.items[name], most)
    for role in ROLES:
        size = sum(copies.cards[card] for card in IN_EVERY_DECK + role.cards)
        complaint = f"[copies.cards] leaves the {role.name} {size}, too few for a hand of {hand}."
        demand(size >= hand, f"{complaint} Add copies, or lower hand.", "copies.cards", "hand")
    lasting = sum(copies.events[it.name] for it in EVENT_CARDS if not it.leaves_the_game)
    for deck, size, least, what in (
        ("events", lasting, EVENTS_PLANNED, "cards that never leave the game"),
        (
            "attacks",
            sum(copies.attacks.values()),
            max(card.attack_cards for card in INTRUDER_CARDS),
            "cards",
        ),
        ("intruder", sum(copies.intruder.values()), FULL_HAND, "cards"),
    ):
        complaint = f"[copies.{deck}] needs at least {least} {what}, and has {size}."
        demand(size >= least, complaint, f"copies.{deck}")
