"""The box as data, for the browser table to draw and to look things up in."""

from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import kinds, texts
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import CORRIDORS
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import declarations, labels, naming
from gamenight.games.nemesis.narration.browser import primer
from gamenight.games.nemesis.narration.naming import FACES, HARMS, recipe

_WHEN: Final = {kinds.ANY_TIME: "any", kinds.IN_COMBAT: "in", kinds.OUT_OF_COMBAT: "out"}
_OBJECTIVE_DECKS: Final = ("Personal", "Corporate", "Solo and co-op")


def almanac(box: Box) -> Json:
    """Each kind of piece is a table by slug, whose entries have a `name` and a `text`."""
    ship = box.ship
    return {
        "ship": {
            str(room): {"set": ship.slot[room], "exits": [CORRIDORS[it] for it in ship.exits[room]]}
            for room in ship.rooms
        },
        "rooms": {it.name: _room(it) for it in box.rooms},
        "basics": {it.name: _basic(it) for it in box.acts[: w.PLAY]},
        "cards": {slug: _card(card, box) for card, slug in enumerate(n.CARDS)},
        "items": {it.name: _item(it, box) for it in box.items},
        "roles": {it.name: _role(it) for it in box.roles},
        "events": {it.name: _event(it) for it in box.events},
        "attacks": {it.name: _attack(it) for it in box.attacks},
        "wounds": {it: _entry(it, texts.WOUNDS) for it in n.WOUNDS},
        "weaknesses": {it: _entry(it, texts.WEAKNESSES) for it in n.WEAKNESSES},
        "objectives": {
            it.name: _entry(it.name, texts.OBJECTIVES) | {"deck": _OBJECTIVE_DECKS[it.deck]}
            for it in box.objectives
        },
        "intruder_cards": {it.name: _intruder_card(it) for it in box.intruder_cards},
        "rules": [
            {"name": name, "text": text, "keywords": primer.KEYWORDS.get(name, "")}
            for name, text in primer.topics(box)
        ],
        "faces": FACES,
        "harms": HARMS,
        "limits": {
            "time": box.time,
            "hibernation": box.hibernation,
            "self_destruct": box.self_destruct,
            "irreversible": box.irreversible,
            "fire": box.fire,
            "malfunction": box.malfunction,
        },
    }


def _entry(slug: str, effects: dict[str, str]) -> Json:
    return {"name": title(slug), "text": effects[slug]}


def _use(act: kinds.Act) -> Json:
    """A reaction or a passive item has no cost."""
    return {"cost": None if act.effect is None else act.cost, "when": _WHEN[act.when]}


def _colour(colour: int) -> str | None:
    return None if colour == NONE else n.COLOURS[colour]


def _room(room: kinds.Room) -> Json:
    return _entry(room.name, texts.ROOMS) | {
        "short": naming.short_name(room.name),
        "set": room.tile_set,
        "colour": _colour(room.colour),
        "computer": room.computer,
    }


def _basic(act: kinds.Act) -> Json:
    text = labels.BASIC.get(act.name, "Do what the room that you are in offers.")
    return {"name": declarations.BASIC[act.name], "text": text, **_use(act)}


def _card(card: int, box: Box) -> Json:
    use = _use(box.cards[card]) if card < n.CONTAMINATION else {"cost": None, "when": "any"}
    return _entry(n.CARDS[card], texts.CARDS) | use


def _item(item: kinds.Item, box: Box) -> Json:
    weapon = item.weapon
    return (
        _entry(item.name, texts.ITEMS)
        | _use(item)
        | {
            "colour": _colour(item.colour),
            "heavy": item.heavy,
            "object": item.name in n.ITEMS[n.EGG :],
            "once": item.once and item.effect is not None,
            "weapon": weapon and {"capacity": weapon.capacity, "energy": weapon.energy},
            "quest": item.activation and naming.activation(item.name, box),
            "recipe": recipe(item.name, box) if item.recipe else None,
        }
    )


def _role(role: kinds.Role) -> Json:
    return {
        "name": title(role.name),
        "text": primer.ROLES[role.name],
        "cards": list(role.cards),
        "weapon": role.weapon,
        "quests": list(role.quests),
    }


def _event(card: kinds.EventCard) -> Json:
    movers = [n.KINDS[it] for it in card.moves]
    return _entry(card.name, texts.EVENTS) | {"moves": movers, "exit": card.exit}


def _attack(card: kinds.AttackCard) -> Json:
    return _entry(card.name, texts.ATTACKS) | {
        "endurance": None if card.endurance == NONE else card.endurance,
        "hits_for": [n.KINDS[it] for it in card.hits_for],
    }


def _intruder_card(card: kinds.IntruderCard) -> Json:
    way_out = None if card.exit == NONE else card.exit
    return _entry(card.name, texts.INTRUDER_CARDS) | {"exit": way_out, "draws": card.attack_cards}
