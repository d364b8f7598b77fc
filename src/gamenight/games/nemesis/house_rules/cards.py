"""Cards of one's own: tables such as [item.coffee], which together make a pack."""

import dataclasses
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from inspect import signature
from typing import Any, Final

from gamenight.core.definition.components import Doubt, demand, fault
from gamenight.core.errors import quote
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.goals import PlayerDies, ShipReaches
from gamenight.games.nemesis.engine import ids, pieces
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.effect import AttackEffect, Effect, EventEffect, Goal
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.pieces import (
    AttackCard,
    EventCard,
    Item,
    Objective,
    Pack,
    Piece,
    Weapon,
)
from gamenight.games.nemesis.house_rules import elsewhere
from gamenight.games.nemesis.house_rules.values import (
    Reader,
    choices,
    fields,
    flag,
    folded,
    number,
    one_of,
    prose,
    several,
    tidied,
    wrong,
)
from gamenight.games.nemesis.house_rules.verbs import (
    Absent,
    Verbs,
    kinds_of,
    parts,
    piece,
    usable_pieces,
)

PACK: Final = "house-rules"
MOST_CARDS: Final = 100

_WORDS: Final = {"title": prose(40), "text": prose(300)}
_FOUND: Final = {"red": ids.RED, "yellow": ids.YELLOW, "green": ids.GREEN}
_FACE: Final = one_of({name: at for at, name in enumerate(ids.COMBAT_FACES)})
_WHEN: Final = {
    "any-time": pieces.ANY_TIME,
    "in-combat": pieces.IN_COMBAT,
    "out-of-combat": pieces.OUT_OF_COMBAT,
}
_CANCELS: Final = {"attack": pieces.AN_ATTACK, "surprise-attack": pieces.A_SURPRISE_ATTACK}
_OBJECTIVE_DECKS: Final = {
    "personal": pieces.PERSONAL,
    "corporate": pieces.CORPORATE,
    "solo-and-coop": pieces.SOLO_AND_COOP,
}
_WEAPON: Final[dict[str, Reader]] = {
    "ammo": number(1, 20),
    "energy": flag,
    "at-least-one": flag,
    "one-more-on": several(_FACE),
    "one-more-if-any": flag,
    "rerolls": number(0, 3),
    "overcharges": flag,
    "burns": flag,
}


def _stock(catalog: Catalog, most: int) -> dict[str, Reader]:
    """Where the copies of an item or a weapon come from."""
    icon = one_of({it.icon.lower(): it.icon for it in catalog.items if it.icon})
    deck = one_of(_FOUND | {"crafted": ids.CRAFTED})
    return {"deck": deck, "copies": number(0, most), "icon": icon, "recipe": several(icon, 2, 2)}


def _stocked(name: str, key: str, read: Json) -> Item:
    demand(
        ("recipe" in read) == (read["deck"] == ids.CRAFTED),
        f'{key} needs both deck = "crafted" and a recipe of two icons, or neither.',
        f"{key}.recipe",
    )
    return Item(name, **read)


def _item(name: str, key: str, table: Json, catalog: Catalog) -> Item:
    readers = _WORDS | _stock(catalog, 99)
    readers |= {"cost": number(0, 9), "when": one_of(_WHEN), "heavy": flag, "once": flag}
    readers |= {"effect": Verbs(Effect, catalog, name).read, "cancels": one_of(_CANCELS)}
    read = fields(table, key, readers, ["title", "text", "deck"])
    demand(
        "effect" in read or "cancels" in read or "icon" in read,
        f"{key} does nothing. Give it an effect, something that it cancels, or an icon.",
        key,
    )
    for other in {"effect", "cost", "when"} & set(read) if "cancels" in read else ():
        complaint = f"{key} cancels an attack, which is free and out of turn. Take out its {other}."
        raise fault(complaint, f"{key}.{other}")
    return _worded(_stocked(name, key, read))


def _worded(item: Item) -> Item:
    """With the log's words and the warning that our own pieces have for the same verbs."""
    ours, verbs = usable_pieces(), {type(it) for it in parts(item.effect)}
    harmless = {type(it) for one in ours if not one.harmful for it in parts(one.effect)}
    harmful = {type(it) for one in ours if one.harmful for it in parts(one.effect)}
    item = replace(item, harmful=bool(verbs & harmful - harmless))
    if item.effect is not None and not signature(type(item.effect)).parameters:
        for twin in ours:
            if type(twin.effect) is type(item.effect):
                return replace(item, purpose=twin.purpose, asks=twin.asks)
    return item


def _weapon(name: str, key: str, table: Json, catalog: Catalog) -> Item:
    readers = _WORDS | _stock(catalog, 9) | _WEAPON
    read = fields(table, key, readers, ["title", "text", "deck", "ammo"])
    traits = {it: read.pop(it) for it in list(read) if it.replace("_", "-") in _WEAPON}
    weapon = Weapon(traits.pop("ammo"), refuels=traits.get("burns", False), **traits)
    return _stocked(name, key, read | {"heavy": True, "weapon": weapon})


def _kinds(catalog: Catalog, everyone: Table) -> Reader:
    """Of those that are named, the ones that this game has."""
    named = several(piece(catalog, kinds_of, needed=False), least=0)

    def read(value: Any, key: str) -> Table:
        wanted = everyone if value in ("all", ["all"]) else named(value, key)
        return tuple(it for it in kinds_of(catalog) if it in wanted)

    return read


def _event(name: str, key: str, table: Json, catalog: Catalog) -> EventCard:
    readers = _WORDS | {"copies": number(0, 9), "exit": number(1, 4)}
    readers |= {"moves": _kinds(catalog, kinds_of(catalog))}
    readers |= {"leaves-the-game": flag, "returns": flag}
    readers |= {"effect": Verbs(EventEffect, catalog, name).read}
    card = EventCard(name, **fields(table, key, readers, ["title", "text", "exit", "effect"]))
    demand(
        not (card.returns and card.leaves_the_game),
        f"{key} cannot both leave the game and return. Keep one.",
        f"{key}.returns",
    )
    return card


def _endurance(value: Any, key: str) -> int:
    if value != "retreat" and (type(value) is not int or not 1 <= value <= 9):
        raise wrong(value, key, 'Make it a whole number from 1 to 9, or "retreat".')
    return NONE if value == "retreat" else int(value)


def _attack(name: str, key: str, table: Json, catalog: Catalog) -> AttackCard:
    drawing = tuple(it.name for it in catalog.kinds if it.attack is None)
    readers = _WORDS | {"copies": number(0, 9), "endurance": _endurance}
    readers |= {"hits-for": _kinds(catalog, drawing)}
    readers |= {"effect": Verbs(AttackEffect, catalog, name).read}
    needed = ["title", "text", "endurance", "hits-for", "effect"]
    card = AttackCard(name, **fields(table, key, readers, needed))
    if not card.hits_for and table["hits-for"]:
        raise Absent(several(lambda it, _: it)(table["hits-for"], key)[0])
    return card


def _objective(name: str, key: str, table: Json, catalog: Catalog) -> Objective:
    readers = _WORDS | {"deck": one_of(_OBJECTIVE_DECKS), "signal": flag}
    readers |= {"from-players": number(1, ids.MOST_PLAYERS)}
    readers |= {"goal": Verbs(Goal, catalog, name).read}
    card = Objective(name, **fields(table, key, readers, ["title", "text", "deck", "goal"]))
    victims = [it.victim + 1 for it in parts(card.goal) if isinstance(it, PlayerDies)]
    places = {it.place for it in parts(card.goal) if isinstance(it, ShipReaches)} - {"earth"}
    demand(
        len(places) < 2,
        f"{key} sends the ship to {len(places)} places besides Earth. Keep one.",
        f"{key}.goal",
    )
    return replace(
        card,
        from_players=max([card.from_players, *victims, *[2] * bool(victims)]),
        names_a_victim=bool(victims),
        wakes_at="".join(places),
    )


SORTS: Final[dict[str, Callable[[str, str, Json, Catalog], Piece]]] = {
    "item": _item,
    "weapon": _weapon,
    "event": _event,
    "attack": _attack,
    "objective": _objective,
}


def tables_in(rules: Mapping[str, object]) -> Json:
    """The cards as a record stores them, by sort and name."""
    found: Json = {}
    for sort in SORTS:
        heading = f"Begin each card with a heading such as [{sort}.my-card]."
        demand(f"{sort}s" not in rules, f"There is no house rule '{sort}s'. {heading}", f"{sort}s")
        cards = rules.get(sort, {})
        if not isinstance(cards, Mapping):
            raise fault(f"{sort} needs the name of a card. {heading}", sort)
        count = len(cards) + sum(map(len, found.values()))
        demand(count <= MOST_CARDS, f"There are {count} cards. Keep {MOST_CARDS} or fewer.", sort)
        for name, table in folded(cards, sort):
            key = f"{sort}.{name}"
            demand(isinstance(table, Mapping), f"{key} is no card. {heading}", key)
            found.setdefault(sort, {})[name] = tidied(table, key)
    for sort, cards in rules.items():
        is_card = isinstance(cards, Mapping) and any(map(_has_a_title, cards.values()))
        if is_card and sort not in SORTS:
            raise fault(f"{quote(sort)} is no sort of card. {choices(sort, SORTS)}", sort)
    return found


def _has_a_title(table: object) -> bool:
    return isinstance(table, Mapping) and "title" in table


def check_names(tables: Json, catalogs: list[Catalog]) -> None:
    """The log and the notation find a piece of any sort by its name alone."""
    sorts = [it.name for it in dataclasses.fields(Names)]
    taken = {name for it in catalogs for sort in sorts for name in getattr(it.names, sort)}
    taken = taken.difference(*[it.names.ways for it in catalogs]) | {*ids.COLOURS, "any", "eggs"}
    taken |= {name for it in catalogs for deck in it.decks for name in deck.cards}
    for sort, cards in tables.items():
        for name, table in cards.items():
            copies = table.get("copies") if sort == "weapon" else 1
            later = range(2, min(copies, 9) + 1) if isinstance(copies, int) else ()
            for it in (name, *[f"{name}-{copy}" for copy in later]):
                demand(
                    it not in taken and not it.startswith("corpse-"),
                    f"The name {it!r} is taken. Rename [{sort}.{name}]; its title can stay.",
                    f"{sort}.{name}",
                )
                taken.add(it)


def pack_of(tables: Json, catalog: Catalog, saved: bool) -> tuple[Pack, list[Doubt]]:
    """The cards that suit that game, and a warning for each of the others."""
    # A new file must suit every shipped pack, and a record only those that it was played with.
    check_names(tables, [catalog] if saved else [catalog, *elsewhere.catalogs()])
    return _pack_of(json.dumps(tables), catalog)


@lru_cache(32)
def _pack_of(stored: str, catalog: Catalog) -> tuple[Pack, list[Doubt]]:
    """The same pack each time, since catalogs and the bots' tables are kept by it."""
    cards, doubts = [], []
    for sort, tables in json.loads(stored).items():
        for name, table in tables.items():
            key = f"{sort}.{name}"
            try:
                cards.append(SORTS[sort](name, key, table, catalog))
            except Absent as piece_name:
                doubts.append(Doubt(f"{key} is left out: this game has no {piece_name}.", (key,)))
    return Pack(PACK, pieces=tuple(cards)), doubts
