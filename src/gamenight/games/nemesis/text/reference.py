"""Writes docs/players/nemesis-reference.md from the definitions."""

from collections.abc import Iterable

from gamenight.games.nemesis.effects.crafting import BeingIn, Discarding
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.display import Face
from gamenight.games.nemesis.engine.ids import NONE, place_title
from gamenight.games.nemesis.engine.pieces import (
    ANY_TIME,
    CORPORATE,
    IN_COMBAT,
    OUT_OF_COMBAT,
    PERSONAL,
    SOLO_AND_COOP,
    Action,
    AttackCard,
    EventCard,
    Item,
    Piece,
)
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.ship import CORRIDORS, Ship
from gamenight.games.nemesis.text.naming import Naming

COMMAND = "python -m gamenight.games.nemesis.reference --box > docs/players/nemesis-reference.md"
_INTRODUCTION = f"""\
# Nemesis: rooms and cards

The rules are in [nemesis.md](nemesis.md). This page is written from the game's definitions by
`{COMMAND}`.

The names in code type are those of the notation and of positions. A **cost** is in Action cards.
**Combat** says whether a thing is for use only in combat, never in it, or either way. To **work** a
door is to open or shut it, and to **make a repair** is to do what the Repairs card does. Found and
crafted items are used up by one use, except weapons and the Extended Magazine."""

_COMBAT = {ANY_TIME: "either", IN_COMBAT: "only", OUT_OF_COMBAT: "never"}
_DECKS = {
    PERSONAL: "personal",
    CORPORATE: "corporate",
    SOLO_AND_COOP: "solo, co-op",
}

Row = Iterable[object]


def _table(heading: str, columns: str, rows: Iterable[Row], note: str = "") -> str:
    names = columns.split(", ")
    lines = [_line(names), "|---" * len(names) + "|", *map(_line, rows)]
    return "\n\n".join(filter(None, [f"## {heading}", note, "\n".join(lines)]))


def _line(cells: Row) -> str:
    return "".join(f"| {cell} " if cell != "" else "| " for cell in cells) + "|"


def _named(piece: Piece | Face) -> str:
    return f"{piece.title} `{piece.name}`"


def _titles(pieces: Iterable[Piece]) -> str:
    return ", ".join(it.title for it in pieces)


def _plain(pieces: Iterable[Piece | Face]) -> list[Row]:
    return [(_named(it), it.text) for it in pieces]


def _use(action: Action) -> tuple[object, str]:
    """Its cost and timing, which a passive item or a reaction does not have."""
    return ("", "") if action.effect is None else (action.cost, _COMBAT[action.when])


def _item_text(item: Item) -> str:
    notes = ["Heavy."] if item.heavy else []
    if item.weapon is not None:
        kind = "Energy" if item.weapon.energy else "Classic"
        notes.append(f"{kind} weapon, {item.weapon.capacity} ammo.")
    elif item.activation is not None and item.once:
        notes.append("One use.")
    return " ".join([*notes, item.text])


def _activation(item: Item, naming: Naming) -> str:
    quest = item.activation
    if isinstance(quest, BeingIn):
        return f"being in: {quest.title}"
    return f"discarding: {naming.needed_for(quest)}" if isinstance(quest, Discarding) else ""


def _rooms(rules: Ruleset) -> str:
    rows = [
        (
            _named(it),
            it.tile_set or "special",
            "" if it.colour == NONE else ids.COLOURS[it.colour],
            "yes" if it.computer else "",
            it.text,
        )
        for it in rules.rooms
        if it.tile_set or it.printed
    ]
    return _table("Rooms", "Room, Set, Colour, Computer, Action", rows)


def _characters(rules: Ruleset, naming: Naming) -> list[str]:
    roles = [
        (_named(it), _titles(it.cards), it.weapon.title, _titles(it.quests))
        for it in rules.characters
    ]
    cards = [(_named(it), *_use(it), it.text) for it in naming.cards.values()]
    starting = [naming.items[it.weapon.name] for it in rules.characters]
    weapons = [(_named(it), _item_text(it)) for it in starting]
    quests = [
        (_named(it), _activation(it, naming), *_use(it), _item_text(it))
        for it in rules.items
        if it.activation is not None
    ]
    traits = [(_named(it), it.character.title(), it.text) for it in rules.catalog.traits]
    common = [it for it in rules.cards if it.common for _ in range(it.copies)]
    shared = f"Every deck also has {_titles(common)}."
    return [
        _table("Characters", "Character, Own cards, Weapon, Quest items", roles, shared),
        _table("Action and contamination cards", "Card, Cost, Combat, Effect", cards),
        _table("Starting weapons", "Weapon, Rule", weapons),
        _table("Quest items", "Item, Activated by, Cost, Combat, Effect", quests),
        *[_table("Traits", "Trait, Character, Rule", traits)] * bool(traits),
    ]


def _items(rules: Ruleset) -> list[str]:
    found = [
        _table(
            f"{ids.COLOURS[deck].title()} items",
            "Item, Copies, Cost, Combat, Icon, Effect",
            [
                (_named(it), it.copies, *_use(it), it.icon, _item_text(it))
                for it in rules.items
                if it.deck == deck
            ],
        )
        for deck in (ids.RED, ids.YELLOW, ids.GREEN)
    ]
    crafted = [
        (_named(it), it.copies, " + ".join(it.recipe), *_use(it), _item_text(it))
        for it in rules.items
        if it.recipe
    ]
    return [
        *found,
        _table("Crafted items", "Item, Copies, Recipe, Cost, Combat, Effect", crafted),
        _table("Objects", "Object, Notes", _plain(it for it in rules.items if it.sample)),
    ]


def _afterwards(event: EventCard) -> str:
    if event.leaves_the_game:
        return "leaves the game"
    return "shuffled back" if event.returns else ""


def _endurances(card: AttackCard, naming: Naming) -> str:
    def worded(endurance: int) -> str:
        return "retreat" if endurance == NONE else str(endurance)

    others = [f"{naming.title(kind)} {worded(it)}" for kind, it in card.endurance_for.items()]
    return "; ".join([worded(card.endurance), *others])


def _threats(rules: Ruleset, naming: Naming) -> list[str]:
    def kinds(names: Iterable[str]) -> str:
        return ", ".join(map(naming.title, names))

    species = [
        (_named(it), it.miniatures, ids.COMBAT_FACES[it.hurt_by], it.endurance_cards, it.text)
        if it.miniatures
        else (_named(it), "", "", "", it.text)
        for it in rules.catalog.kinds
    ]
    events = [
        (_named(it), kinds(it.moves), it.exit, it.text, _afterwards(it)) for it in rules.events
    ]
    attacks = [
        (
            _named(it),
            it.copies,
            _endurances(it, naming),
            kinds(it.hits_for),
            it.text,
        )
        for it in rules.attacks
    ]
    wounds = [(_named(it), it.copies, it.text) for it in rules.wounds]
    intrusions = [
        (_named(it), "any" if it.exit == NONE else it.exit, it.attack_cards, it.text)
        for it in rules.intruder_cards
    ]
    last = "When the bag develops" if all(it.tokens for it in rules.catalog.kinds) else "Notes"
    kind_columns = f"Kind, Miniatures, Lowest face that injures, Endurance cards, {last}"
    slots = naming.shown.slots
    columns = "Card, Exit, Attack cards, Effect"
    reshuffle = "When an event leaves the game, the discards are shuffled into the deck."
    return [
        _table(rules.species.title, kind_columns, species),
        _table("Events", "Event, Moves, Exit, Effect, Afterwards", events, reshuffle),
        _table("Intruder attacks", "Card, Copies, Endurance, Hits for, Effect", attacks),
        *_faces(naming),
        _table("Serious wounds", "Wound, Copies, Until dressed", wounds),
        _table(slots.title, f"{slots.card}, {slots.rule}", _plain(rules.catalog.weaknesses)),
        *[_table("The intruder player's cards", columns, intrusions)] * bool(intrusions),
    ]


def _faces(naming: Naming) -> list[str]:
    """The cards of the packs' own decks."""
    decks: dict[tuple[Face, ...], str] = {}
    for marker in naming.shown.markers:
        decks.setdefault(marker.faces, marker.title)
    return [_table(title, "Card, Effect", _plain(faces)) for faces, title in decks.items() if faces]


def _objectives(rules: Ruleset) -> str:
    rows = [
        (
            _named(it),
            _DECKS[it.deck],
            it.from_players if it.from_players > 2 else "",
            it.text,
        )
        for it in rules.objectives
    ]
    return _table("Objectives", "Objective, Deck, Fewest players, Goal", rows)


def _coordinates() -> str:
    rows = [(f"`{card}`", *map(place_title, card.split("-"))) for card in ids.COORDINATES]
    return _table("Coordinates", ", ".join(("Card", *ids.DESTINATIONS)), rows)


def _board(name: str, ship: Ship, rules: Ruleset) -> str:
    printed = {it.printed[name]: it.title for it in rules.rooms if name in it.printed}
    rows = [
        (
            room,
            printed.get(room) or f"from set {ship.slot[room]}",
            *(f"`{CORRIDORS[corridor]}`" for corridor in ship.exits[room]),
        )
        for room in ship.rooms
    ]
    return _table(f"The {name} board", "Room, Tile, Exit 1, Exit 2, Exit 3, Exit 4", rows)


def page(rules: Ruleset) -> str:
    naming = Naming(rules)
    sections = [
        _INTRODUCTION,
        _rooms(rules),
        *_characters(rules, naming),
        *_items(rules),
        *_threats(rules, naming),
        _objectives(rules),
        _coordinates(),
        *(_board(name, ship, rules) for name, ship in rules.catalog.boards.items()),
    ]
    return "\n\n".join(sections) + "\n"
