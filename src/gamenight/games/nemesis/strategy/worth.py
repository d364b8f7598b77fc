"""How much the bot would rather keep each card and item."""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.rules.ammo import weapon_of, weapons
from gamenight.games.nemesis.strategy.errands import Agenda

_REPAIRS: Final = ("basic-repairs", "repairs", "fast-repairs", "ingenuity")
_CARDS: Final = {
    "suppressive-fire": 3.0,
    "covering-fire": 3.0,
    "nerves-of-steel": 3.0,
    "full-auto": 2.5,
    "taking-aim": 2.5,
    "adrenaline": 2.5,
    "reconnaissance": 2.5,
    "search": 2.0,
    "reload": 2.0,
    "demolition": 1.5,
    "computer-skills": 1.2,
    "piloting": 1.2,
    "old-friend": 1.2,
    "interruption": 0.0,
    "order": 0.0,
}
_ITEMS: Final = {
    "red-energy-charge": 5.0,
    "yellow-energy-charge": 5.0,
    "medkit": 5.0,
    "bandages": 4.5,
    "tools": 4.5,
    "duct-tape": 4.0,
    "smoke-grenade": 4.0,
    "extended-magazine": 4.0,
    "red-evacuation-key": 4.0,
    "self-destruct-key": 3.0,
    "yellow-clothes": 3.0,
    "green-clothes": 3.0,
    "grenade": 3.0,
    "synthetic-food": 3.0,
    "alcohol": 2.5,
    "chemicals": 2.0,
}


def is_awaited(agenda: Agenda, card: int) -> bool:
    """Whether the next errand is held up without it."""
    name = n.CARDS[card]
    if name == "demolition":
        return agenda.is_barred()
    return name in _REPAIRS and agenda.needs_repair()


def of_card(agenda: Agenda, card: int) -> float:
    if is_awaited(agenda, card):
        return 9
    if n.CARDS[card] in _REPAIRS and agenda.o.s.malfunctions:
        return 1.8
    return _CARDS.get(n.CARDS[card], 1.0)


def of_item(agenda: Agenda, item: int) -> float:
    o = agenda.o
    if item >= n.EGG:
        return 20 if agenda.aims.wants(item) and o.me.held.count(item) < 2 else 0
    if n.ITEMS[item] == "fire-extinguisher" and o.s.fire:
        return 4.8 if item in o.me.held or o.me.free_hands() > 0 else 0.5
    if o.s.box.items[item].weapon is None:
        return _ITEMS.get(n.ITEMS[item], 1.0)
    if item in weapons(o.s, o.seat):
        return 5 + o.s.ammo[item] + weapon_of(o.s, item).capacity / 2
    return 4.2 if o.me.free_hands() > 0 else 0.5
