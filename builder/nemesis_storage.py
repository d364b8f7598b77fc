"""Writes the classes that hold and copy the fields of a Nemesis state, from their declarations.

Compiled code is quick only with attributes that are written out, so this cannot be done on import.
"""

from pathlib import Path
from textwrap import fill
from typing import Final

from gamenight.games.nemesis import engine
from gamenight.games.nemesis.engine import fields
from gamenight.games.nemesis.engine.fields import Field
from gamenight.games.nemesis.engine.names import Names

TARGET: Final = Path(engine.__file__).with_name("storage.py")

_TEMPLATE: Final = '''\
"""Written from fields.py by `python -m builder.nemesis_storage`. Do not edit it.

Each class copies an `original`. Without one, its fields are left for the caller to fill.
"""

from __future__ import annotations

from gamenight.core.engine.state import BaseGame
from gamenight.core.engine.steps import StackState


class ShipFields(StackState):
    __slots__ = (  # noqa: RUF023
{slots}
    )  # fmt: skip

    def __init__(self, game: BaseGame, original: ShipFields | None) -> None:
        super().__init__(game)
{ship}


class CrewFields:
    def __init__(self, original: CrewFields | None = None) -> None:
{crew}


class DeckFields:
    def __init__(self, original: DeckFields | None = None) -> None:
{deck}
'''


def _copying(declared: list[Field]) -> str:
    lines = ["if original is None:", "    return"]
    for field in declared:
        kind, value = field.codec.annotation, f"original.{field.name}"
        if kind.startswith("list"):
            value += ".copy()"
        elif kind == "bytearray":
            value = f"bytearray({value})"
        lines.append(f"self.{field.name}: {kind} = {value}")
    return "\n".join(" " * 8 + line for line in lines)


def source() -> str:
    names, indent = Names(), " " * 8
    ship = fields.ship_fields(names) + fields.round_fields(names, ())
    slots = " ".join(f'"{field.name}",' for field in ship)
    return _TEMPLATE.format(
        slots=fill(slots, 100, initial_indent=indent, subsequent_indent=indent),
        ship=_copying(ship),
        crew=_copying(fields.crew_fields(names)),
        deck=_copying(fields.deck_fields(())),
    )


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
