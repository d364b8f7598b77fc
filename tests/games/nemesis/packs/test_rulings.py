"""Each unsure value of a pack is a house rule, which changes its own pieces and no others."""

from dataclasses import fields

import pytest

import gamenight
from gamenight.games.nemesis.packs.shipped import MODULES

SORTS = ("rooms", "cards", "items", "events", "attacks", "kinds")
# The usual reading, the other one, and the pieces that it alters, with their fields.
RULINGS = {
    "intruders": {
        "needle_gun_must_hit": (True, False, {}),
        "miss_ends_the_shots": (True, False, {}),
        "handyman_without_ingenuity": (False, True, {}),
        "alarm_room_cost": (1, 2, {"alarm-room": "text"}),
        "server_room_computer": (False, True, {"server-room": "computer"}),
        "turret_room_computer": (False, True, {"turret-room": "computer"}),
        "enviro_suit_from_bandages": (False, True, {"enviro-suit": "recipe"}),
    },
    "carnomorphs": {
        "butcher_tie": ("player-number", "turn-order", {}),
        "fleshbeast_sample": ("carcass", "egg", {}),
        "genetic_malfunction_discards": (False, True, {}),
        "rampant_metagorger_exit": (
            1,
            2,
            {"rampant-mutation-1": "moves", "rampant-mutation-2": "moves"},
        ),
    },
    "void-seeders": {
        "lair_hurt_by": ("hit", "adult", {"lair": "hurt_by"}),
        "courage_seeks_lairs": (False, True, {}),
        "fuel_explosion_exit": (1, 4, {"fuel-explosion": "exit", "generator-overheat": "exit"}),
        "second_hunt": ("hunt", "ducts", {"hunt-1b": "effect text"}),
        "third_hunt": ("hunt", "agoraphobia", {"hunt-3": "effect leaves_the_game text title"}),
        "terror": ("deck", "hand", {f"terror-{it}": "effect text" for it in ("1", "2a", "2b")}),
        "agoraphobia_leaves": (True, False, {"agoraphobia": "leaves_the_game"}),
        "fire_wave_moves": ("stalker", "whisperer", {"fire-wave": "moves"}),
        "overheat_leaves": (False, True, {"generator-overheat": "leaves_the_game returns"}),
        "overheat_spreads": ("generator", "everywhere", {}),
    },
}


def load(species, **rulings):
    return gamenight.load("nemesis", {"rulings": rulings}, species=species, modules=[*MODULES])


def altered(usual, other):
    found = {}
    for sort in SORTS:
        for was, now in zip(getattr(usual, sort), getattr(other, sort), strict=True):
            keys = [it.name for it in fields(was) if getattr(was, it.name) != getattr(now, it.name)]
            found |= {was.name: " ".join(sorted(keys))} if keys else {}
    return found


@pytest.mark.parametrize("species", RULINGS)
def test_a_ruling_has_two_readings_and_alters_only_its_own_pieces(species):
    usual = load(species)
    readings = {it.name: it.values for it in usual.catalog.rulings if not it.name.endswith("_when")}
    listed = RULINGS["intruders"] | RULINGS[species]
    assert readings == {name: it[:2] for name, it in listed.items()}
    for name, (_, other, pieces) in RULINGS[species].items():
        assert altered(usual.ruleset, load(species, **{name: other}).ruleset) == pieces, name
