"""The parts of an observation.

The released parts never change. What a new piece needs is added after them, as "more_" parts.
"""

from typing import Final

from gamenight.core.definition.observation import FULL, Axis
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.codecs import Codec, Flag, Keyed, Many, Mask, Name, Place, Seat
from gamenight.games.nemesis.engine.fields import ROOM_KEYS, crew_fields, round_fields, ship_fields
from gamenight.games.nemesis.engine.ids import Table
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.ship import CORRIDORS, ROOMS
from gamenight.games.nemesis.engine.variables import Variable

Part = tuple[int, list[Axis]]  # its highest value, and its axes
SEATS: Final[Axis] = ["seats"]  # stands for the players, the observer first
_ROOMS: Final[Axis] = range(1, ROOMS + 1)
_PODS: Final[Axis] = range(1, ids.PODS + 1)
_ENGINES: Final[Axis] = range(1, ids.ENGINES + 1)
SIDES: Final[Axis] = ("offerer", "other")
UNKNOWN: Final = "unknown"
PILES: Final = ("face_up", "discards", "removed", "top", "under", "drawn")


def _flags(*axes: Axis) -> Part:
    return 1, list(axes)


def _counts(*axes: Axis) -> Part:
    return FULL, list(axes)


# The keys of a view, and of each of its crew, that have a part of their own, in the released order.
_SHIP: Final[Table] = ids.table("""
    asked go first_player turn time self_destruct actions_taken tireless unwilling destination
    coordinates coordinates_seen fate explored tiles tiles_seen tokens_seen counters objects fire
    malfunctions airlock noise closed destroyed berths unlocked launched manoeuvred lairs injuries
    bag nest_eggs weaknesses met queen_killed first_dead takeover_offered intruder_player
    intruder_cards intruder_hand workshop scrapped ammo magazine autoloader contamination cleansed
""")
_CREW: Final[Table] = ids.table("""
    role status room pod passed hand hand_size deck deck_size discards shown contamination
    light_wounds wounds dressed larva slimed signal held taped quests items inventory lost
    objectives kept has_chosen death death_turn
""")


def _part(codec: Codec, *axes: Axis) -> Part:
    """For a field or a variable. What the observer may not see of it stays 0."""
    if isinstance(codec, Keyed):
        return _part(codec.each, *axes, _ROOMS if codec.keys == ROOM_KEYS else codec.keys)
    if isinstance(codec, Many):
        most, inner = _part(codec.each, *axes)
        return most if isinstance(codec, Mask) else FULL, inner
    if isinstance(codec, Seat):
        return _flags(*axes, SEATS)
    if isinstance(codec, Place):
        return _flags(*axes, range(codec.least, codec.most + 1))
    if isinstance(codec, Name):
        return _flags(*axes, codec.names)
    return _flags(*axes) if isinstance(codec, Flag) else _counts(*axes)


def _ship_parts(names: Names) -> dict[str, Part]:
    parts = {it.name: _part(it.codec) for it in ship_fields(names) + round_fields(names, ())}
    parts |= {
        "asked": _flags(SEATS),
        "turn": _counts(),
        "objects": _counts(_ROOMS, names.objects),
        "berths": _flags(_PODS),
        "queen_killed": _flags(),
        "intruder_cards": _counts(),
        "magazine": _flags(names.usable_items),
        "autoloader": _flags(),
    }
    return {key: parts[key] for key in _SHIP}


def _crew_parts(names: Names) -> dict[str, Part]:
    parts = {it.name: _part(it.codec, SEATS) for it in crew_fields(names)}
    parts |= {
        "hand_size": _counts(SEATS),
        "deck_size": _counts(SEATS),
        "contamination": _counts(SEATS, ids.CONTAMINATION_CARDS),
        "larva": _flags(SEATS),
        "taped": _counts(SEATS, names.items),
        "quests": _flags(SEATS, names.items),
        "items": _counts(SEATS, ids.COLOURS + names.items),
        "objectives": _flags(SEATS, names.objectives),
        "has_chosen": _flags(SEATS),
    }
    return {key: parts[key] for key in _CREW}


def _other_parts(names: Names, decisions: Axis) -> dict[str, Part]:
    return {
        "engines": _flags(_ENGINES, ids.CONDITIONS),
        "engines_seen": _flags(_ENGINES, SEATS),
        "tokens": _counts(_ROOMS, names.exploration_effects),
        "intruders": _counts(_ROOMS, names.kinds[:-1]),
        "declared": _counts(decisions),
        "traders": _flags(SIDES, SEATS),
        "offers": _counts(SIDES, names.items),
        "glimpses": _counts(SEATS, SEATS, ("maybe", "sure")),
        "glimpsed": _counts(SEATS, names.objectives),
        "deck_sizes": _counts(list(_deck_faces(names))),
    }


def _deck_faces(names: Names) -> dict[str, Table]:
    items = dict.fromkeys(ids.COLOURS[: ids.WHITE], names.found_items)
    others = {"events": names.events, "attacks": names.attacks, "wounds": names.wounds}
    return items | others | {"intruder": names.intruder_cards}


_SHOT: Final = "weapon target extra combat"
# For each kind of step, its numbers after the seat that it asks.
ABOUT: Final[dict[str, str]] = {
    "choose-role": "roles roles",
    "round": "",
    "declare": "",
    "pay": "count",
    "interrupt": "player count",
    "defend": "target attack surprise",
    "offer-scanner": "noise",
    "consent": "",
    "confirm": "",
    "offer-overcharge": _SHOT,
    "offer-autoloader": "",
    "offer-takeover": "",
    "offer-reroll": f"{_SHOT} count",
    "break-eggs": "room count",
    "next-intruder": "retreat",  # then each intruder, with its injuries
    "choose-objectives": "",
    "keep-item": "deck",
    "make-room": "",
    "discard-any": "count",
    "discard-to-draw": "count",
    "discard-action-card": "",
    "keep-one-card": "",
    "offer": "count",
    "switch-doors": "room switched",
    "close-door": "doors",
    "set-engine": "engine",
    "place-event": "",
    "launch-or-wait": "",
    "choose-attack": "target player",
    "choose-event": "",
    "chance": "",
    "over": "",
}


def prompt_labels(names: Names) -> dict[str, Axis]:
    """For the numbers of a prompt that are a place in a list."""
    return {
        "roles": names.characters,
        "target": [*names.intruders, "eggs"],
        "attack": names.attacks,
        "noise": ids.NOISE_FACES,
        "weapon": names.usable_items,
        "combat": ids.COMBAT_FACES,
        "deck": ids.COLOURS[: ids.WHITE],
        "doors": CORRIDORS,
        "engine": range(1, ids.ENGINES + 1),
    }


def _parts(names: Names, decisions: Axis, steps: Axis) -> dict[str, Part]:
    labels = prompt_labels(names)
    return {
        "step": _flags(steps),
        "about_count": _counts(),
        "about_extra": _counts(),
        "about_surprise": _flags(),
        "about_retreat": _flags(),
        "about_injuries": _counts(labels["target"]),
        "about_room": _flags(_ROOMS),
        **{f"about_{name}": _flags(axis) for name, axis in labels.items()},
        "about_player": _flags(SEATS),
        **_ship_parts(names),
        **_other_parts(names, decisions),
        **{f"crew_{key}": part for key, part in _crew_parts(names).items()},
        **{
            f"deck_{deck}": _counts(PILES, [*it, UNKNOWN])
            for deck, it in _deck_faces(names).items()
        },
    }


class ObservationLayout:
    """`parts` has, by name, the key of the value that goes in each, its most, and its axes."""

    def __init__(self, catalog: Catalog) -> None:
        notation, names = catalog.notation, catalog.names
        steps = [*ABOUT, *[step for pack in catalog.packs for step in pack.prompts]]
        old = _parts(catalog.released, notation.texts[: notation.released_decisions], list(ABOUT))
        now = _parts(names, notation.texts[: notation.actions.decisions], steps)
        self.parts = {key: (key, most, axes) for key, (most, axes) in old.items()}
        for key, (most, axes) in now.items():
            for at, axis in enumerate(axes):
                released = set(old[key][1][at])
                if new := [it for it in axis if it != "" and it not in released]:
                    if f"more_{key}" in self.parts:  # an earlier axis has new labels too
                        self.parts[f"more_{key}_{at}"] = self.parts.pop(f"more_{key}")
                    self.parts[f"more_{key}"] = (key, most, [*axes[:at], new, *axes[at + 1 :]])

        self.axes = {key: axes for key, (_, axes) in now.items()}  # with this game's own labels
        self.ship, self.crew = list(_SHIP), list(_CREW)
        for variable in catalog.ship_variables + catalog.crew_variables:
            key = key_of(variable)
            if key not in self.parts:
                most, self.axes[key] = _part(variable.codec, *[SEATS] * variable.per_character)
                self.parts[key] = (key, most, self.axes[key])
                (self.crew if variable.per_character else self.ship).append(variable.name)


def key_of(variable: Variable) -> str:
    return f"crew_{variable.name}" if variable.per_character else variable.name
