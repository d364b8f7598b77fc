"""Checks on house rules. Never compiled, and imported only when some are read."""

import json
from typing import Annotated, Literal

from pydantic import Field

from gamenight.core.definition.components import demand
from gamenight.core.house_rules.schema import parse_rules
from gamenight.core.jsontypes import Json
from gamenight.core.validation import Model
from gamenight.games.nemesis.effects.intruder_player import EVENTS_PLANNED
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.rules.intruder_player import FULL_HAND

_FACE_DOWN_ROOMS = 16

NoiseFace = Literal["1", "2", "3", "4", "silence", "danger"]
NoiseDie = Annotated[list[NoiseFace], Field(min_length=1, max_length=100)]
ItemCounts = Annotated[list[Annotated[int, Field(ge=1, le=ids.MOST_ITEMS)]], Field(max_length=20)]
Numbers = Annotated[
    list[Annotated[int, Field(ge=1, le=ids.HIGHEST_NUMBER)]], Field(min_length=1, max_length=16)
]
Some = Annotated[int, Field(ge=1, le=99)]
Count = Annotated[int, Field(ge=0, le=99)]
Few = Annotated[int, Field(ge=0, le=9)]


class Summary(Model):
    test_everyone: bool
    noise_die: NoiseDie
    exploration: dict[str, ItemCounts]


class Supplies(Model):
    fire: Count
    malfunction: Count
    doors: Some
    eggs: Some
    nest_eggs: Some
    carcasses: Count
    contamination: Count
    infected: Count


class Tracks(Model):
    time: Some
    hibernation: Count
    self_destruct: Some
    irreversible: Count


class Copies(Model):
    cards: dict[str, Few]
    items: dict[str, Count]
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
    exploration: dict[str, ItemCounts]
    summary: Summary
    tokens: dict[str, Numbers]
    bag: dict[str, Count]
    miniatures: dict[str, Count]
    wounds: dict[str, Count]
    pods: list[Annotated[int, Field(ge=1, le=ids.PODS)]] = Field(
        min_length=ids.MOST_PLAYERS, max_length=ids.MOST_PLAYERS
    )
    supplies: Supplies
    tracks: Tracks
    copies: Copies
    costs: Costs
    ammo: dict[str, Annotated[int, Field(ge=1, le=20)]]
    rulings: dict[str, bool | int | str] = Field(default_factory=dict)


def check_rules(data: Json, catalog: Catalog) -> None:
    """The time track runs out whatever the rest says, so such a game always ends."""
    rules = parse_rules(Rules, data)
    supplies, tracks = rules.supplies, rules.tracks
    tokens = sum(len(counts) for counts in rules.exploration.values())
    places = _FACE_DOWN_ROOMS + sum(it.token for it in catalog.rooms)
    complaint = f"[exploration] needs {places} tokens or more, and has {tokens}."
    demand(tokens >= places, complaint, "exploration")
    for kind in [it for it in catalog.kinds if it.miniatures]:
        _at_most(f"miniatures.{kind.name}", rules.miniatures[kind.name], kind.miniatures)
    for kind in [it for it in catalog.kinds if it.tokens]:
        name, tokens = kind.name, len(rules.tokens[kind.name])
        _at_most(f"bag.{name}", rules.bag[name], tokens, f"tokens.{name}")
        complaint = f"There is one {kind.title}, so give tokens.{name} one number."
        demand(
            tokens == 1 or len(kind.tokens) > 1 or kind.miniatures > 1, complaint, f"tokens.{name}"
        )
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
    for ruling in catalog.rulings:
        key, allowed = f"rulings.{ruling.name}", [json.dumps(it) for it in ruling.values]
        given = json.dumps(rules.rulings[ruling.name])
        demand(given in allowed, f"{key} is {given}. Make it one of {', '.join(allowed)}.", key)
    _check_copies(rules.copies, rules.hand, catalog)


def _at_most(key: str, count: int, most: int, set_by: str = "") -> None:
    other = f", or give {set_by} more" if set_by else ""
    complaint = f"{key} is {count}, and can be at most {most}. Lower it{other}."
    demand(count <= most, complaint, key, set_by or key)


def _check_copies(copies: Copies, hand: int, catalog: Catalog) -> None:
    """No draw that a choice or a verdict waits for may find its deck empty."""
    for item in catalog.items:  # the state knows each of these by name, with its ammo or weapon
        if (item.weapon or item.fitting) and item.name in copies.items:
            _at_most(f"copies.items.{item.name}", copies.items[item.name], item.copies)
    for role in catalog.characters:
        size = sum(copies.cards[it.name] for it in catalog.cards if it.common or it in role.cards)
        complaint = f"[copies.cards] leaves the {role.name} {size}, too few for a hand of {hand}."
        demand(size >= hand, f"{complaint} Add copies, or lower hand.", "copies.cards", "hand")
    lasting = sum(copies.events[it.name] for it in catalog.events if not it.leaves_the_game)
    played = bool(catalog.intruder_cards)
    draws = [it.attack_cards for it in catalog.intruder_cards]
    draws += [it.endurance_cards for it in catalog.kinds]
    for deck, size, least, what in (
        ("events", lasting, EVENTS_PLANNED if played else 1, "cards that never leave the game"),
        ("attacks", sum(copies.attacks.values()), max(1, *draws), "cards"),
        ("intruder", sum(copies.intruder.values()), FULL_HAND * played, "cards"),
    ):
        complaint = f"[copies.{deck}] needs at least {least} {what}, and has {size}."
        demand(size >= least, complaint, f"copies.{deck}")
