"""The house rules that follow from the pieces: one key for each count, cost and capacity."""

import json
import re
from collections.abc import Mapping
from textwrap import wrap

from gamenight.core.definition.components import flat
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.pieces import (
    Action,
    AttackCard,
    Card,
    EventCard,
    Exploration,
    IntruderCard,
    Item,
    Kind,
    Piece,
    Wound,
)


def piece_tables(catalog: Catalog) -> dict[str, Json]:
    """The defaults, by the heading that they come under in a house-rule file."""
    kinds, explorations = catalog.kinds, catalog.explorations
    items = [it for it in catalog.items if not it.copy_of]
    return {
        "exploration": {it.name: list(it.items) for it in explorations},
        "summary.exploration": {it.name: list(it.summary_items) for it in explorations},
        "tokens": {it.name: list(it.tokens) for it in kinds if it.tokens},
        "bag": {it.name: it.bag for it in kinds if it.tokens},
        "miniatures": {it.name: it.miniatures for it in kinds if it.miniatures},
        "wounds": {it.name: it.copies for it in catalog.wounds},
        "copies.cards": {it.name: it.copies for it in catalog.cards},
        "copies.items": {it.name: it.copies for it in items if it.deck != NONE},
        "copies.events": {it.name: it.copies for it in catalog.events},
        "copies.attacks": {it.name: it.copies for it in catalog.attacks},
        "copies.intruder": {it.name: it.copies for it in catalog.intruder_cards},
        "costs.basic": {it.name: it.cost for it in catalog.basic_actions},
        "costs.cards": {it.name: it.cost for it in catalog.cards if it.effect},
        "costs.items": {it.name: it.cost for it in items if it.effect},
        "ammo": {it.name: it.weapon.capacity for it in items if it.weapon},
    }


def pieces_missing_from(saved: Mapping[str, object], catalog: Catalog) -> frozenset[str]:
    """The pieces that are newer than a saved game's rules, which list all that it had."""
    listed, tables, old = flat(saved), piece_tables(catalog), catalog.released
    sorts: list[tuple[str, type[Piece], Table]] = [
        ("exploration", Exploration, old.exploration_effects),
        ("tokens", Kind, old.kinds),
        ("wounds", Wound, old.wounds),
        ("copies.cards", Card, old.cards),
        ("copies.events", EventCard, old.events),
        ("copies.attacks", AttackCard, old.attacks),
        ("copies.intruder", IntruderCard, old.intruder_cards),
        ("costs.basic", Action, old.basic_actions),
        *[(heading, Item, old.items) for heading in ("copies.items", "costs.items", "ammo")],
    ]
    return frozenset(
        f"{sort.__name__} {name}"
        for heading, sort, released in sorts
        for name in tables[heading]
        if f"{heading}.{name}" not in listed and name not in released
    )


def with_piece_tables(template: str, catalog: Catalog) -> str:
    """The text of a house-rule file, with each table's keys written under its heading."""
    for heading, table in piece_tables(catalog).items():
        lines = [f"{name} = {value}\n" for name, value in table.items()]
        template = template.replace(f"\n[{heading}]\n", "".join([f"\n[{heading}]\n", *lines]))
    for pack in catalog.packs:
        for name, count in pack.supplies.items():
            template = re.sub(rf"(?m)^{name} = \d+", f"{name} = {count}", template)
    return template + _rulings(catalog)


def _rulings(catalog: Catalog) -> str:
    lines = ["", "# What the packs' rules leave in doubt.", "[rulings]"] * bool(catalog.rulings)
    for it in catalog.rulings:
        comment = f"{it.text} One of {', '.join(map(json.dumps, it.values))}."
        lines += [*wrap(comment, 98, initial_indent="# ", subsequent_indent="# ")]
        lines.append(f"{it.name} = {json.dumps(it.values[0])}")
    return "".join([f"{it}\n" for it in lines])
