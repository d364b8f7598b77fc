"""Writes docs/nemesis-reference.md from the definitions and their texts."""

from collections.abc import Iterable

from gamenight.games.nemesis.components import kinds, texts
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.characters import IN_EVERY_DECK
from gamenight.games.nemesis.components.names import NONE
from gamenight.games.nemesis.components.ship import CORRIDORS, SHIPS, Ship
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.rules.crafting import BeingIn, Discarding

COMMAND = "python -m gamenight.games.nemesis.reference > docs/nemesis-reference.md"

_INTRODUCTION = f"""\
# Nemesis: rooms and cards

The rules are in [nemesis.md](nemesis.md). This page is written from the game's definitions by
`{COMMAND}`.

The names in code type are those of the notation and of positions. A **cost** is in Action cards.
**Combat** says whether a thing is for use only in combat, never in it, or either way. To **work** a
door is to open or shut it, and to **make a repair** is to do what the Repairs card does. Found and
crafted items are used up by one use, except weapons and the Extended Magazine."""

_COMBAT = {kinds.ANY_TIME: "either", kinds.IN_COMBAT: "only", kinds.OUT_OF_COMBAT: "never"}
_ICONS = {
    NONE: "",
    kinds.ELECTRICAL: "Electrical",
    kinds.CHEMICAL: "Chemical",
    kinds.TOOL: "Tool",
    kinds.CLOTH: "Cloth",
    kinds.MEDICAL: "Medical",
}
_DECKS = {
    kinds.PERSONAL: "personal",
    kinds.CORPORATE: "corporate",
    kinds.SOLO_AND_COOP: "solo, co-op",
}

Row = Iterable[object]


def _table(heading: str, columns: str, rows: Iterable[Row], note: str = "") -> str:
    names = columns.split(", ")
    lines = [_line(names), "|---" * len(names) + "|", *map(_line, rows)]
    return "\n\n".join(filter(None, [f"## {heading}", note, "\n".join(lines)]))


def _line(cells: Row) -> str:
    return "".join(f"| {cell} " if cell != "" else "| " for cell in cells) + "|"


def _named(slug: str) -> str:
    return f"{title(slug)} `{slug}`"


def _titles(slugs: Iterable[str]) -> str:
    return ", ".join(map(title, slugs))


def _intruders(some: Iterable[int]) -> str:
    return _titles(n.KINDS[kind] for kind in some)


def _use(act: kinds.Act) -> tuple[object, str]:
    """Its cost and timing, which a passive item or a reaction does not have."""
    return ("", "") if act.effect is None else (act.cost, _COMBAT[act.when])


def _item_text(item: kinds.Item) -> str:
    notes = ["Heavy."] if item.heavy else []
    if item.weapon is not None:
        kind = "Energy" if item.weapon.energy else "Classic"
        notes.append(f"{kind} weapon, {item.weapon.capacity} ammo.")
    elif item.activation is not None and item.once:
        notes.append("One use.")
    return " ".join([*notes, texts.ITEMS[item.name]])


def _activation(item: kinds.Item) -> str:
    quest = item.activation
    if isinstance(quest, BeingIn):
        return f"being in: {title(n.TILES[quest.tile])}"
    assert isinstance(quest, Discarding)
    return "discarding: " + " or ".join(dict.fromkeys(title(n.ITEMS[it]) for it in quest.items))


def _rooms(box: Box) -> str:
    rows = [
        (
            _named(it.name),
            it.tile_set or "special",
            "" if it.colour == NONE else n.COLOURS[it.colour],
            "yes" if it.computer else "",
            texts.ROOMS[it.name],
        )
        for it in box.rooms
    ]
    return _table("Rooms", "Room, Set, Colour, Computer, Action", rows)


def _characters(box: Box) -> list[str]:
    roles = [
        (_named(it.name), _titles(it.cards), title(it.weapon), _titles(it.quests))
        for it in box.roles
    ]
    cards = [(_named(it.name), *_use(it), texts.CARDS[it.name]) for it in box.cards]
    cards += [(_named(it), "", "", texts.CARDS[it]) for it in n.CARDS[n.CONTAMINATION :]]
    items = {it.name: it for it in box.items}
    weapons = [(_named(it.weapon), _item_text(items[it.weapon])) for it in box.roles]
    quests = [
        (_named(it.name), _activation(it), *_use(it), _item_text(it))
        for it in box.items
        if it.activation is not None
    ]
    common = [it.name for it in box.cards if it.name in IN_EVERY_DECK for _ in range(it.copies)]
    shared = f"Every deck also has {_titles(common)}."
    return [
        _table("Characters", "Character, Own cards, Weapon, Quest items", roles, shared),
        _table("Action and contamination cards", "Card, Cost, Combat, Effect", cards),
        _table("Starting weapons", "Weapon, Rule", weapons),
        _table("Quest items", "Item, Activated by, Cost, Combat, Effect", quests),
    ]


def _items(box: Box) -> list[str]:
    found = [
        _table(
            f"{title(n.COLOURS[colour])} items",
            "Item, Copies, Cost, Combat, Icon, Effect",
            [
                (_named(it.name), it.copies, *_use(it), _ICONS[it.icon], _item_text(it))
                for it in box.items
                if it.colour == colour
            ],
        )
        for colour in (n.RED, n.YELLOW, n.GREEN)
    ]
    crafted = [
        (
            _named(it.name),
            it.copies,
            " + ".join(_ICONS[icon] for icon in it.recipe),
            *_use(it),
            _item_text(it),
        )
        for it in box.items
        if it.recipe
    ]
    return [
        *found,
        _table("Crafted items", "Item, Copies, Recipe, Cost, Combat, Effect", crafted),
        _table("Objects", "Object, Notes", _plain(n.ITEMS[n.EGG :], texts.ITEMS)),
    ]


def _plain(slugs: Iterable[str], effects: dict[str, str]) -> list[Row]:
    return [(_named(slug), effects[slug]) for slug in slugs]


def _afterwards(event: kinds.EventCard) -> str:
    if event.leaves_the_game:
        return "leaves the game"
    return "shuffled back" if event.returns else ""


def _threats(box: Box) -> list[str]:
    events = [
        (_named(it.name), _intruders(it.moves), it.exit, texts.EVENTS[it.name], _afterwards(it))
        for it in box.events
    ]
    attacks = [
        (
            _named(it.name),
            it.copies,
            "retreat" if it.endurance == NONE else it.endurance,
            _intruders(it.hits_for),
            texts.ATTACKS[it.name],
        )
        for it in box.attacks
    ]
    wounds = [
        (_named(name), box.wound_deck.count(wound), texts.WOUNDS[name])
        for wound, name in enumerate(n.WOUNDS)
    ]
    intrusions = [
        (
            _named(it.name),
            "any" if it.exit == NONE else it.exit,
            it.attack_cards,
            texts.INTRUDER_CARDS[it.name],
        )
        for it in box.intruder_cards
    ]
    reshuffle = "When an event leaves the game, the discards are shuffled into the deck."
    return [
        _table("Events", "Event, Moves, Exit, Effect, Afterwards", events, reshuffle),
        _table("Intruder attacks", "Card, Copies, Endurance, Hits for, Effect", attacks),
        _table("Serious wounds", "Wound, Copies, Until dressed", wounds),
        _table("Weaknesses", "Weakness, Once revealed", _plain(n.WEAKNESSES, texts.WEAKNESSES)),
        _table("The intruder player's cards", "Card, Exit, Attack cards, Effect", intrusions),
    ]


def _objectives(box: Box) -> str:
    rows = [
        (
            _named(it.name),
            _DECKS[it.deck],
            it.from_players if it.from_players > 2 else "",
            texts.OBJECTIVES[it.name],
        )
        for it in box.objectives
    ]
    return _table("Objectives", "Objective, Deck, Fewest players, Goal", rows)


def _coordinates() -> str:
    rows = [(f"`{card}`", *map(title, card.split("-"))) for card in n.COORDINATES]
    return _table("Coordinates", ", ".join(("Card", *n.DESTINATIONS)), rows)


def _board(name: str, ship: Ship) -> str:
    rows = [
        (
            room,
            f"from set {ship.slot[room]}" if ship.slot[room] else title(n.TILES[ship.fixed[room]]),
            *(f"`{CORRIDORS[corridor]}`" for corridor in ship.exits[room]),
        )
        for room in ship.rooms
    ]
    return _table(f"The {name} board", "Room, Tile, Exit 1, Exit 2, Exit 3, Exit 4", rows)


def page() -> str:
    box = Nemesis({}, {}).box
    sections = [
        _INTRODUCTION,
        _rooms(box),
        *_characters(box),
        *_items(box),
        *_threats(box),
        _objectives(box),
        _coordinates(),
        *(_board(name, ship) for name, ship in SHIPS.items()),
    ]
    return "\n\n".join(sections) + "\n"
