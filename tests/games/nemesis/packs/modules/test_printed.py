"""What is printed on the modules' cards, items and rooms (A1, A4, A5)."""

import pytest

import gamenight
from gamenight.games.nemesis.engine.pieces import ANY_TIME, OUT_OF_COMBAT
from gamenight.games.nemesis.packs.shipped import MODULES

RULES = gamenight.load("nemesis", modules=[*MODULES]).ruleset
PIECES = {it.name: it for it in (*RULES.cards, *RULES.items, *RULES.rooms)}


@pytest.mark.parametrize(
    ("name", "cost", "when"),
    [
        ("er", 1, OUT_OF_COMBAT),
        ("pharmacist", 0, OUT_OF_COMBAT),
        ("field-dressing", 2, OUT_OF_COMBAT),
        ("surgery-kit", 1, OUT_OF_COMBAT),
        ("combat-drugs", 0, ANY_TIME),
        ("laser-pointer", 0, OUT_OF_COMBAT),
        ("laser-pointer-2", 0, OUT_OF_COMBAT),
    ],
)
def test_each_has_its_cost_and_its_time(name, cost, when):
    assert (PIECES[name].cost, PIECES[name].when) == (cost, when)


def test_two_of_each_new_item_can_be_made_and_they_are_public_light_and_lasting():
    stock = [RULES.items[it] for it in RULES.workshop if RULES.items[it].made_in]
    titles = ["Combat Drone", "Enviro-Suit", "Laser Pointer"]
    assert sorted(it.title for it in stock) == sorted(titles * 2)
    for it in stock:
        assert (it.made_in, it.public, it.heavy) == ("crafting-room", True, False)
        assert it.weapon or not it.once


def test_either_pointer_fits_a_classic_weapon_and_adds_no_ammo():
    for it in (PIECES["laser-pointer"], PIECES["laser-pointer-2"]):
        assert (it.fitting.classic, it.effect.ammo) == (True, 0)


def test_an_interruption_is_offered_against_those_that_can_hurt_a_crewmate():
    base = gamenight.load("nemesis").ruleset
    old = {it.name for it in (*base.cards, *base.items, *base.rooms)}
    harmful = {name for name, it in PIECES.items() if it.harmful and name not in old}
    assert harmful == {"er", "surgery-kit", "alarm-room", "server-room", "turret-room"}
