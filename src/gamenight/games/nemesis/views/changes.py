"""How the views of a state differ from those of a moment before, without building any view.

The decks and the action under way are left out, and change only with the next whole view.
"""

from typing import Any

from gamenight.core.engine.events import Change
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.fields import Field
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.piles import EVERYONE, bits
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.views.view import counts


def changes_since(s: GameState, before: GameState) -> list[Change]:
    layout = s.rules.layout
    changed = _changed(s, before, layout.ship, layout.ship_values)
    found: list[Change] = [(it.name, it.codec.dump(now), None) for it, now in changed if it.public]
    if any(it.name.startswith(("tiles", "tokens", "engines", "coordinates")) for it, _ in changed):
        was = _face_down(before)
        found += [it for it in _face_down(s) if it not in was]
    if s.turn != before.turn:
        found.append(("turn", s.turn, None))
    # A go begins with no event, so each says whose it is.
    asked = [] if s.go == NONE else [s.go]
    found += [("asked", asked, None), ("go", next(iter(asked), None), None)]
    if s.variables is not before.variables:
        found += _differing("", s.dump_variables(), before.dump_variables())
        found += _secrets(s, before)
    for seat in range(s.rules.players):
        found += _character(s, before, seat)
    return found


def _character(s: GameState, before: GameState, seat: int) -> list[Change]:
    layout, path = s.rules.layout, f"crew.{seat}."
    found: list[Change] = [
        (path + it.name, it.codec.dump(now), None if it.public else bits(s.circle(seat)))
        for it, now in _changed(s.crew[seat], before.crew[seat], layout.crew, layout.crew_values)
    ]
    if found:
        found += _differing(path, counts(s, seat), counts(before, seat))
    if s.variables is not before.variables:
        found += _differing(path, s.dump_variables(seat), before.dump_variables(seat))
    return found


def _changed(
    holder: object, before: object, fields: list[Field], values: Any
) -> list[tuple[Field, Any]]:
    now, was = values(holder), values(before)
    if now == was:
        return []
    return [(it, new) for it, new, old in zip(fields, now, was, strict=True) if new != old]


def _differing(path: str, now: Json, was: Json) -> list[Change]:
    return [(path + key, value, None) for key, value in now.items() if value != was[key]]


def _secrets(s: GameState, before: GameState) -> list[Change]:
    """The packs' own. A card with new onlookers is hidden from all, and then shown to those."""
    found: list[Change] = []
    for it in s.rules.catalog.secrets:
        for seat in it.holders(s):
            path = it.name if seat == NONE else f"crew.{seat}.{it.name}"
            card, seen = it.get(s, seat), it.seen.get(s, seat)
            is_seen_anew = seen != it.seen.get(before, seat)
            if is_seen_anew:
                found.append((path, None, None))
            if is_seen_anew or card != it.get(before, seat):
                found.append((path, it.codec.dump(card), None if seen == EVERYONE else bits(seen)))
    return found


def _face_down(s: GameState) -> list[Change]:
    """Each piece that has a face, for those who have seen it."""
    pieces: list[tuple[str, Table, int, int]] = [
        ("coordinates", ids.COORDINATES, s.coordinates, s.coordinates_seen)
    ]
    for at, engine in enumerate(s.engines):
        pieces.append((f"engines.{at}", ids.CONDITIONS, engine, s.engines_seen[at]))
    for at in s.ship.rooms:
        pieces.append((f"tiles.{at}", s.names.tiles, s.tiles[at], s.tiles_seen[at]))
        pieces.append((f"tokens.{at}", s.names.explorations, s.tokens[at], s.tokens_seen[at]))
    return [
        (path, names[piece], None if seen == EVERYONE else bits(seen))
        for path, names, piece, seen in pieces
        if piece != NONE
    ]
