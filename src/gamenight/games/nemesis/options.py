"""The options of Nemesis, and the packs that they choose."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from gamenight.core.definition import options
from gamenight.core.definition.options import Choice, Distinct, Option
from gamenight.core.errors import GamenightError, quote
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import MOST_PLAYERS
from gamenight.games.nemesis.engine.pieces import Character
from gamenight.games.nemesis.house_rules import presets
from gamenight.games.nemesis.packs import catalog_of, load_pack, pack_names
from gamenight.games.nemesis.packs.shipped import CHARACTERS, MODULES, SPECIES, USUAL_SPECIES

# These are kept only where they are used, so that any release reads a base game's record.
_EXTRAS: Final = ("species", "modules", "packs", "objectives", "rooms_aboard", "without")


class _Pieces(Distinct):
    """It lists no words, since the packs settle which there are. `presets` checks them."""

    def __init__(self, name: str, about: str) -> None:
        super().__init__(name, about, ())

    def check(self, value: Any) -> list[str]:
        return _names(self.name, value)

    def valid(self) -> str:
        return "a list of names from the reference"


class OfferedOptions:
    """Worked out when asked for, since a pack's own package imports this one."""

    def __get__(self, game: object, owner: object) -> tuple[Option, ...]:
        return offered()


def offered() -> tuple[Option, ...]:
    characters, packs = [*catalog_of().names.characters, *CHARACTERS], pack_names()
    for name in packs:
        with suppress(GamenightError):  # a broken pack is reported to whoever asks for it
            characters += [it.name for it in load_pack(name).pieces if isinstance(it, Character)]
    return (
        options.players(1, MOST_PLAYERS, default=2),
        Choice("mode", "Mode (one player is always solo)", ("semi-coop", "coop", "solo")),
        Choice("board", "Side of the board", ("basic", "alternative")),
        Choice("species", "What the crew is up against", (USUAL_SPECIES, *SPECIES)),
        Distinct("modules", "Additions to the game", list(MODULES)),
        Choice("intruder_player", "The first to die may play the intruders", (False, True)),
        Choice("edition", "Follow the rulebook, or a summary of it", ("rulebook", "summary")),
        Choice("death_objectives", "Objectives may ask for a player's death", (True, False)),
        Choice("open_hands", "In co-op, all know what one knows", (True, False)),
        Distinct("characters", "Characters by seat, in place of the draft", characters),
        _Pieces("objectives", "Objectives by seat, in place of the deal; any skips a seat"),
        _Pieces("rooms_aboard", "Rooms that are sure to be aboard"),
        _Pieces("without", "Objectives, characters and rooms to leave out"),
        *[Distinct("packs", "Installed packs to add", packs)] * bool(packs),
        options.max_turns(100),
    )


def settle(given: Mapping[str, object]) -> Json:
    """The options as a game keeps them. Two ways to ask for one game give the same result."""
    alone = {"players": 1} if str(given.get("mode")).lower() == "solo" else {}
    settled = options.settle(offered(), alone | {k: it for k, it in given.items() if k != "packs"})
    _reconcile(settled, given)
    _sort_packs(settled, set(_names("packs", given.get("packs"))))
    for unordered in ("rooms_aboard", "without"):
        settled[unordered] = sorted(set(settled[unordered]))
    while settled["objectives"][-1:] == [presets.ANY]:
        settled["objectives"].pop()
    return {
        key: value
        for key, value in settled.items()
        if key not in _EXTRAS or value not in (USUAL_SPECIES, [])
    }


def packs_of(settled: Json) -> list[str]:
    """Besides the base pack."""
    species = [settled["species"]] if "species" in settled else []
    return [*species, *settled.get("modules", ()), *settled.get("packs", ())]


def check_against(settled: Json, catalog: Catalog) -> None:
    for name in settled["characters"] or ():
        if name not in catalog.names.characters:
            raise GamenightError(f"The {name} comes in a pack. Add it to the option packs.")
    if settled["intruder_player"] and not catalog.intruder_cards:
        raise GamenightError(
            f"intruder_player cannot be used with the {catalog.species.title},"
            " since there are no cards to play them with."
        )


def _names(option: str, given: object) -> list[str]:
    names = given.split(",") if isinstance(given, str) else given or []
    if not isinstance(names, list | tuple):
        raise GamenightError(f"{option} must be a list of names, not {quote(given)}.")
    return [word for name in names if (word := str(name).strip().lower())]


def _sort_packs(settled: Json, packs: set[str]) -> None:
    """A shipped pack goes under its own option, and no list keeps the order it was given in."""
    packs |= {settled["species"], *(settled["modules"] or ())} - {USUAL_SPECIES}
    packs |= {CHARACTERS[it] for it in settled["characters"] or () if it in CHARACTERS}
    settled["species"] = next((it for it in SPECIES if it in packs), USUAL_SPECIES)
    settled["modules"] = [it for it in MODULES if it in packs]
    settled["packs"] = sorted(packs - {settled["species"], *MODULES})


def _reconcile(settled: Json, given: Mapping[str, object]) -> None:
    """Some defaults depend on other options, and some values rule each other out."""
    if settled["characters"] and "players" not in given and settled["mode"] != "solo":
        settled["players"] = min(len(settled["characters"]), MOST_PLAYERS)
    players = settled["players"]
    if players == 1 and "mode" not in given:
        settled["mode"] = "solo"
    mode = settled["mode"]
    if mode != "coop" and "open_hands" not in given:
        settled["open_hands"] = False
    if (mode == "solo") != (players == 1):
        raise GamenightError("Solo is for 1 player; semi-coop and coop are for 2 to 5.")
    if settled["open_hands"] and mode != "coop":
        raise GamenightError("open_hands is only for mode=coop.")
    if settled["intruder_player"] and mode != "semi-coop":
        raise GamenightError("intruder_player is only for mode=semi-coop.")
    if settled["characters"] is not None and len(settled["characters"]) != players:
        raise GamenightError(f"characters needs one name for each of the {players} players.")
