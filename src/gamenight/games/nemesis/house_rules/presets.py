"""Objectives, characters and rooms that are fixed or left out, by options or under [setup]."""

from collections.abc import Callable
from typing import Final

from gamenight.core.definition.components import demand, fault
from gamenight.core.engine.narrator import counted
from gamenight.core.errors import quote
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import MOST_PLAYERS, NONE, Table
from gamenight.games.nemesis.engine.preset import Preset
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.house_rules.elsewhere import anywhere
from gamenight.games.nemesis.house_rules.values import choices, fields, several

HEADING: Final = "setup"
ANY: Final = "any"  # in a list by seat, a seat that is left to chance

_BY_SEAT: Final = ("characters", "objectives")
_DECKS: Final = ("personal", "corporate", "solo and co-op")
_NAMES: Final[dict[str, Callable[[Catalog], Table]]] = {
    "characters": lambda it: it.names.characters,
    "objectives": lambda it: it.names.objectives,
    "rooms_aboard": lambda it: it.names.face_down_tiles,
    "without": lambda it: it.names.objectives + it.names.characters + it.names.face_down_tiles,
}


def preset_of(options: Json, table: Json, catalog: Catalog) -> Preset:
    """An option's list by seat takes the place of the file's. The other lists add up."""
    readers = {
        it.replace("_", "-"): several(
            lambda name, _: name, 0, MOST_PLAYERS if it in _BY_SEAT else 100
        )
        for it in _NAMES
    }
    filed, players = fields(table, HEADING, readers), options["players"]
    settled: dict[str, Table] = {}
    for setting in _NAMES:
        chosen = _known(options.get(setting) or (), setting, setting, catalog)
        written = _known(filed.get(setting, ()), setting, _key(setting), catalog)
        if setting in _BY_SEAT:
            demand(
                len(chosen) <= players,
                f"{setting} names {len(chosen)}, by seat, for {counted(players, 'player')}.",
            )
            settled[setting] = (*(chosen or written), *[""] * players)[:players]
        else:
            settled[setting] = tuple(sorted({*chosen, *written} - {""}))
    preset = Preset(**settled)
    for name in (*preset.characters, *preset.objectives, *preset.rooms_aboard):
        complaint = f"{name} is both fixed and left out. Take it out of one of the lists."
        demand(name not in preset.without, complaint, *map(_key, _NAMES))
    return preset


def _key(setting: str) -> str:
    return f"{HEADING}.{setting.replace('_', '-')}"


def _known(names: Table, setting: str, key: str, catalog: Catalog) -> Table:
    """Leaving out what this game lacks anyway is no fault."""
    here, by_seat = [it for it in _NAMES[setting](catalog) if it], setting in _BY_SEAT
    for at, name in enumerate(names):
        if by_seat and name == ANY:
            continue
        if name not in here:
            if not (isinstance(name, str) and name and name in anywhere(_NAMES[setting])):
                own = f" A house rule's own card goes under its [{HEADING}]." * (key == setting)
                raise fault(f"{key} has {quote(name)}. {choices(name, here)}{own}", f"{key}.{at}")
            complaint = f"{key} has {name}, which needs another species or a module."
            demand(setting == "without", f"{complaint} Choose that, or take it out.", f"{key}.{at}")
        twice = by_seat and name in names[:at]
        demand(not twice, f"{key} has {name} twice, and there is only one.", f"{key}.{at}")
    return tuple(it if it in here else "" for it in names)


def check(preset: Preset, rules: Ruleset) -> None:
    """There must be enough left to deal."""
    _check_objectives(rules)
    left = [it for it in rules.names.characters if it not in preset.without]
    demand(
        len(left) >= rules.players,
        f"That leaves {counted(len(left), 'character')} for {counted(rules.players, 'player')}."
        " Leave out fewer.",
        _key("without"),
    )
    for tile, room in enumerate(rules.rooms):
        demand(
            room.name not in preset.without or (room.tile_set == 2 and tile not in rules.printed),
            f"The {room.title} is aboard every ship, so it cannot be left out.",
            _key("without"),
        )
    places = sum(rules.ship.slot[it] == 2 and rules.printed[it] == NONE for it in rules.ship.rooms)
    spare = len(rules.tile_sets[2])
    sure = len([it for it in rules.rooms_aboard if it in rules.tile_sets[2]])
    has = f"The ship has places for {places} of the additional rooms"
    demand(spare >= places, f"{has}, and that leaves {spare}. Leave out fewer.", _key("without"))
    demand(sure <= places, f"{has}, and {sure} are fixed. Fix fewer.", _key("rooms_aboard"))


def _check_objectives(rules: Ruleset) -> None:
    for [card] in rules.objective_decks[len(_DECKS) :]:
        it = rules.objectives[card]
        demand(
            it.from_players <= rules.players,
            f"{it.title} needs {it.from_players} players or more. Fix another objective.",
            _key("objectives"),
        )
        demand(
            not (it.names_a_victim and rules.coop),
            f"{it.title} asks for a death, so it is not for co-op. Fix another objective.",
            _key("objectives"),
        )
    for deck, title in enumerate(_DECKS):
        left, dealt = (
            len(rules.objective_decks[deck]),
            sum(it.count(deck) for it in rules.dealt_from),
        )
        demand(
            left >= dealt,
            f"That leaves {counted(left, f'{title} objective')}, and this game deals {dealt}."
            " Leave out fewer.",
            _key("without"),
        )
