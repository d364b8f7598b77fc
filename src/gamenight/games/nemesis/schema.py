"""Checks on house rules. Never compiled, and imported only when some are read."""

from typing import Annotated, Literal

from pydantic import Field

from gamenight.core.errors import require
from gamenight.core.jsontypes import Json
from gamenight.core.schema import Model, parse
from gamenight.games.nemesis.components.names import (
    HIGHEST_NUMBER,
    KIND_OF,
    KINDS,
    MOST_ITEMS,
    MOST_PLAYERS,
    PODS,
)

_FACE_DOWN_ROOMS = 16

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


def check_rules(data: Json) -> None:
    rules = parse(Rules, data)
    supplies, tracks = rules.supplies, rules.tracks
    tokens = sum(len(counts) for counts in rules.exploration.values())
    require(tokens >= _FACE_DOWN_ROOMS, f"[exploration] needs {_FACE_DOWN_ROOMS} tokens or more.")
    for kind, count in rules.bag.items():
        boxed = len(rules.tokens[kind])
        require(count <= boxed, f"bag.{kind} is {count}, and tokens.{kind} has only {boxed}.")
    for kind, count in rules.miniatures.items():
        boxed = KIND_OF.count(KINDS.index(kind))
        require(count <= boxed, f"miniatures.{kind} is {count}, and the box has only {boxed}.")
    require(len(rules.tokens["queen"]) == 1, "tokens.queen has one number: there is one Queen.")
    require(supplies.nest_eggs <= supplies.eggs, "supplies.nest_eggs is more than supplies.eggs.")
    require(supplies.infected <= supplies.contamination, "More cards are infected than there are.")
    require(tracks.irreversible < tracks.self_destruct, "tracks.irreversible must be the lower.")
