"""The pieces as data, for the browser table to draw and to look things up in."""

from dataclasses import fields
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.display import Face, Marker
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.pieces import (
    ANY_TIME,
    IN_COMBAT,
    OUT_OF_COMBAT,
    Action,
    AttackCard,
    Character,
    EventCard,
    IntruderCard,
    Item,
    Objective,
    Piece,
    Room,
)
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.text.browser import primer
from gamenight.games.nemesis.text.displays import most
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.views.places import place

_WHEN: Final = {ANY_TIME: "any", IN_COMBAT: "in", OUT_OF_COMBAT: "out"}
_OBJECTIVE_DECKS: Final = ("Personal", "Corporate", "Solo and co-op")


def almanac(naming: Naming) -> Json:
    """Each sort of piece is a table by name, whose entries have a `name` and a `text`."""
    rules, ship = naming.rules, naming.rules.ship
    return {
        "packs": [it.name for it in rules.catalog.packs[1:] if it.pictures],
        "ship": {
            str(room): {
                "set": ship.slot[room],
                "place": place(ship, room),
                "exits": [CORRIDORS[it] for it in ship.exits[room]],
            }
            for room in ship.rooms
        },
        "rooms": {
            it.name: _room(it) | {"called": naming.tile(it.name)}
            for it in rules.rooms
            if it.tile_set or it.printed
        },
        "basics": {
            it.name: _action(it) | {"added": it.name not in rules.catalog.released.basic_actions}
            for it in rules.basic_actions
        },
        "cards": {it.name: _action(it) for it in naming.cards.values()},
        "items": {it.name: _item(it, naming) for it in rules.items},
        "roles": {it.name: _role(it, naming) for it in rules.characters},
        "traits": {it.name: _entry(it) for it in rules.catalog.traits},
        "kinds": {
            it.name: _entry(it) | {"size": it.size, "has_token": bool(it.tokens or it.per_player)}
            for it in rules.kinds[: rules.blank]
        },
        "species": rules.species.title,
        "samples": list(rules.names.samples),
        **_of_packs(naming),
        "events": {it.name: _event(it) for it in rules.events},
        "attacks": {it.name: _attack(it) for it in rules.attacks},
        "wounds": {it.name: _entry(it) for it in rules.wounds},
        "weaknesses": {it.name: _entry(it) for it in rules.catalog.weaknesses},
        "objectives": {it.name: _objective(it) for it in rules.objectives},
        "intruder_cards": {it.name: _intruder_card(it) for it in rules.intruder_cards},
        "rules": [
            {"name": name, "text": text, "keywords": primer.KEYWORDS.get(name, "")}
            for name, text in primer.topics(rules, naming.shown.topics)
        ],
        "harms": naming.harms,
        "limits": {
            "time": rules.time,
            "hibernation": rules.hibernation,
            "self_destruct": rules.self_destruct,
            "irreversible": rules.irreversible,
            "fire": rules.fire,
            "malfunction": rules.malfunction,
        },
    }


def _of_packs(naming: Naming) -> Json:
    shown = naming.shown
    return {
        "slots": {it.name: getattr(shown.slots, it.name) for it in fields(shown.slots)}
        | {"face_up": [it.name for it in shown.slots.face_up]},
        "markers": [_marker(it) for it in shown.markers],
        "marker_faces": {
            face.name: _entry(face) | {"marker": it.title}
            for it in shown.markers[::-1]  # a card is called after the first marker that has it
            for face in it.faces
        },
        "differences": [
            {"pack": pack, "name": title, "lines": list(lines)}
            for pack, (title, lines) in shown.differences.items()
        ],
        "phases": [[*it] for it in shown.phases.items()],
        "grave_events": sorted(shown.grave),
        "minor_events": sorted(shown.minor),
    }


def _marker(marker: Marker) -> Json:
    return {
        "key": marker.variable.name,
        "name": marker.title,
        "text": marker.text,
        "on_character": marker.variable.per_character,
        "at": marker.at and marker.at.name,
        "most": most(marker),
        "alarm": marker.alarm,
        "faces": [it.name for it in marker.faces],
        "prompt": marker.prompt,
    }


def _entry(piece: Piece | Face) -> Json:
    return {"name": piece.title, "text": piece.text}


def _action(action: Action) -> Json:
    """A reaction or a passive item has no cost."""
    cost = None if action.effect is None else action.cost
    return _entry(action) | {"cost": cost, "when": _WHEN[action.when]}


def _colour(colour: int) -> str | None:
    return None if colour == NONE else ids.COLOURS[colour]


def _room(room: Room) -> Json:
    return _entry(room) | {
        "short": room.short_title or room.title,
        "set": room.tile_set,
        "colour": _colour(room.colour),
        "computer": room.computer,
        "token": room.token,
    }


def _item(item: Item, naming: Naming) -> Json:
    weapon = item.weapon
    return _action(item) | {
        "colour": _colour(item.deck),
        "heavy": item.heavy,
        "object": bool(item.sample),
        "once": item.once and item.effect is not None,
        "weapon": weapon and {"capacity": weapon.capacity, "energy": weapon.energy},
        "fitting": item.fitting and {"key": item.fitting.key, "only": item.fitting.only},
        "quest": item.activation and naming.activation(item.name),
        "recipe": naming.recipe(item.name) if item.recipe else None,
    }


def _role(role: Character, naming: Naming) -> Json:
    trait = naming.trait_of.get(role.name)
    return _entry(role) | {
        "trait": trait and trait.name,
        "cards": [it.name for it in role.cards],
        "weapon": role.weapon.name,
        "quests": [it.name for it in role.quests],
    }


def _objective(card: Objective) -> Json:
    return _entry(card) | {
        "deck": _OBJECTIVE_DECKS[card.deck],
        "from_players": card.from_players,
        "names_a_victim": card.names_a_victim,
    }


def _event(card: EventCard) -> Json:
    return _entry(card) | {"moves": list(card.moves), "exit": card.exit}


def _attack(card: AttackCard) -> Json:
    def number(endurance: int) -> int | None:
        return None if endurance == NONE else endurance

    return _entry(card) | {
        "endurance": number(card.endurance),
        "endurance_for": {kind: number(it) for kind, it in card.endurance_for.items()},
        "hits_for": list(card.hits_for),
    }


def _intruder_card(card: IntruderCard) -> Json:
    way_out = None if card.exit == NONE else card.exit
    return _entry(card) | {"exit": way_out, "draws": card.attack_cards}
