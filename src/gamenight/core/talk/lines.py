"""Table talk, as a record keeps it: chat, pointing, claims and a server's notices."""

from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.errors import require
from gamenight.core.jsontypes import Json
from gamenight.core.players.names import is_plain, visible

_KEPT: Final = ("kind", "seat", "name", "text", "claim", "point", "turn", "events", "time")


def kept(line: Json) -> Json:
    """What a record holds of a line. The phrasebook gives the rest."""
    return {key: line[key] for key in _KEPT if key in line}


def phrase(kind: str, entry: Json) -> Json:
    """A phrasebook's point or claim as a line of talk."""
    return {"kind": kind, **{"text" if key == "label" else key: entry[key] for key in entry}}


def read_lines(game: Game, stored: list[Json], events: int) -> list[Json]:
    """Checks a record's talk, which anyone may have written, and fills in its phrases."""
    book = game.phrasebook() if stored else Phrasebook()
    lines: list[Json] = []
    for number, line in enumerate(stored, 1):
        where = f"Line {number} of the talk"
        require(line["seat"] < game.players, f"{where} is by a seat that is not at the table.")
        require(is_plain(line["name"] + line["text"]), f"{where} has a control character.")
        if line["events"] > events:  # the goes were cut short, to play on from earlier
            break
        earliest = lines[-1]["events"] if lines else 0
        require(earliest <= line["events"], f"{where} is out of its place.")
        lines.append(line | {"name": visible(line["name"]), "text": visible(line["text"])})
        if (kind := line["kind"]) in ("claim", "point"):
            look_up = book.claim if kind == "claim" else book.point
            lines[-1] |= phrase(kind, look_up(line.get(kind, "")))
    return lines


def sentence(line: Json) -> str:
    name, text = line["name"], line["text"]
    if line["kind"] == "claim":
        return f'{name} claims: "{text}."'
    return str(text) if line["kind"] == "notice" else f'{name} says: "{text}"'
