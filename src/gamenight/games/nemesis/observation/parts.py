"""The parts of an observation, and what a view puts in each.

A value is a number, a label on the part's last axis, a list of values, or a dict by its next axis.
"""

from typing import Final

from gamenight.core.definition.observation import FULL, Axis
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components import words as w
from gamenight.games.nemesis.components.ship import CORRIDORS, ROOMS
from gamenight.games.nemesis.observation import prompts
from gamenight.games.nemesis.positions import layout

Part = tuple[int, list[Axis]]  # its highest value, and its axes

SEATS: Final[Axis] = ["seats"]  # stands for the players, the observer first
_ROOMS: Final[Axis] = range(1, ROOMS + 1)
_PODS: Final[Axis] = range(1, n.PODS + 1)
_ENGINES: Final[Axis] = range(1, n.ENGINES + 1)
_SIDES: Final[Axis] = ("offerer", "other")
_UNKNOWN: Final = "unknown"
_PILES: Final = ("face_up", "discards", "removed", "top", "under", "drawn")


def _flags(*axes: Axis) -> Part:
    return 1, list(axes)


def _counts(*axes: Axis) -> Part:
    return FULL, list(axes)


# Each of these is the view's key of the same name.
_SHIP: Final[dict[str, Part]] = {
    "asked": _flags(SEATS),
    "go": _flags(SEATS),
    "first_player": _flags(SEATS),
    "turn": _counts(),
    "time": _counts(),
    "self_destruct": _counts(),
    "actions_taken": _counts(),
    "tireless": _flags(),
    "unwilling": _flags(SEATS),
    "destination": _flags(n.DESTINATIONS),
    "coordinates": _flags(n.COORDINATES),
    "coordinates_seen": _flags(SEATS),
    "fate": _flags(n.FATES),
    "explored": _flags(_ROOMS),
    "tiles": _flags(_ROOMS, n.TILES),
    "tiles_seen": _flags(_ROOMS, SEATS),
    "tokens_seen": _flags(_ROOMS, SEATS),
    "counters": _counts(_ROOMS),
    "objects": _counts(_ROOMS, n.ITEMS[n.EGG :]),
    "fire": _flags(_ROOMS),
    "malfunctions": _flags(_ROOMS),
    "airlock": _flags(_ROOMS),
    "noise": _flags(CORRIDORS),
    "closed": _flags(CORRIDORS),
    "destroyed": _flags(CORRIDORS),
    "berths": _flags(_PODS),
    "unlocked": _flags(_PODS),
    "launched": _flags(_PODS),
    "manoeuvred": _flags(),
    "lairs": _flags(n.INTRUDERS, _ROOMS),
    "injuries": _counts(n.INTRUDERS),
    "bag": _counts(n.KINDS),
    "nest_eggs": _counts(),
    "weaknesses": _flags(n.SAMPLES, n.WEAKNESSES),
    "met": _flags(),
    "queen_killed": _flags(),
    "first_dead": _flags(SEATS),
    "takeover_offered": _flags(),
    "intruder_player": _flags(SEATS),
    "intruder_cards": _counts(),
    "intruder_hand": _counts(n.INTRUDER_CARDS),
    "workshop": _counts(n.ITEMS),
    "scrapped": _counts(n.ITEMS),
    "ammo": _counts(n.ITEMS[: n.EGG]),
    "magazine": _flags(n.ITEMS[: n.EGG]),
    "autoloader": _flags(),
    "contamination": _counts(),
    "cleansed": _counts(n.CARDS),
}

# Likewise for each of the view's `crew`. What the observer may not see of another stays 0.
_CREW: Final[dict[str, Part]] = {
    "role": _flags(SEATS, n.CHARACTERS),
    "status": _flags(SEATS, n.STATUSES),
    "room": _flags(SEATS, _ROOMS),
    "pod": _flags(SEATS, _PODS),
    "passed": _flags(SEATS),
    "hand": _counts(SEATS, n.CARDS),
    "hand_size": _counts(SEATS),
    "deck": _counts(SEATS, n.CARDS),
    "deck_size": _counts(SEATS),
    "discards": _counts(SEATS, n.CARDS),
    "shown": _counts(SEATS, n.CARDS),
    "contamination": _counts(SEATS, n.CARDS[n.CONTAMINATION :]),
    "light_wounds": _counts(SEATS),
    "wounds": _counts(SEATS, n.WOUNDS),
    "dressed": _counts(SEATS, n.WOUNDS),
    "larva": _flags(SEATS),
    "slimed": _flags(SEATS),
    "signal": _flags(SEATS),
    "held": _counts(SEATS, n.ITEMS),
    "taped": _counts(SEATS, n.ITEMS),
    "quests": _flags(SEATS, n.ITEMS),
    "items": _counts(SEATS, n.COLOURS + n.ITEMS),
    "inventory": _counts(SEATS, n.ITEMS),
    "lost": _counts(SEATS, n.ITEMS),
    "objectives": _flags(SEATS, n.OBJECTIVES),
    "kept": _flags(SEATS, n.OBJECTIVES),
    "has_chosen": _flags(SEATS),
    "death": _flags(SEATS, n.CAUSES),
    "death_turn": _counts(SEATS),
}

_RESHAPED: Final[dict[str, Part]] = {
    "engines": _flags(_ENGINES, n.CONDITIONS),
    "engines_seen": _flags(_ENGINES, SEATS),
    "tokens": _counts(_ROOMS, n.SURPRISES),
    "intruders": _counts(_ROOMS, n.KINDS[: n.BLANK]),
    "declared": _counts(w.ACTIONS.texts[: w.ACTIONS.decisions]),
    "traders": _flags(_SIDES, SEATS),
    "offers": _counts(_SIDES, n.ITEMS),
    "glimpses": _counts(SEATS, SEATS, ("maybe", "sure")),
    "glimpsed": _counts(SEATS, n.OBJECTIVES),
    "deck_sizes": _counts(list(layout.DECKS)),
}


def parts() -> dict[str, Part]:
    found = {name: (most, list(axes)) for name, (most, axes) in prompts.PARTS.items()}
    found["about_player"] = _flags(SEATS)
    found |= _SHIP | _RESHAPED
    found |= {f"crew_{key}": part for key, part in _CREW.items()}
    for deck, cards in layout.DECKS.items():
        faces = cards[: n.ITEMS.index("antidote")] if cards == n.ITEMS else cards
        found[f"deck_{deck}"] = _counts(_PILES, [*faces, _UNKNOWN])
    return found


def values(view: Json) -> Json:
    if view["step"] == "choose-noise":
        # An environment id pins the kinds of step, so this is the last target of its action.
        seat, room = view["about"]
        declared = ["careful-move", f"room {room}"]
        view = view | {"step": "declare", "about": [seat], "declared": declared}
    found = prompts.values(view["step"], view["about"]) | _reshaped(view)
    for key in _SHIP:
        found[key] = view[key]
    for key in _CREW:
        found[f"crew_{key}"] = {seat: board.get(key) for seat, board in enumerate(view["crew"])}
    for name, deck in view["decks"].items():
        found[f"deck_{name}"] = {it: [card or _UNKNOWN for card in deck[it]] for it in _PILES}
    return found


def _reshaped(view: Json) -> Json:
    tokens = {room: token.split("-") for room, token in view["tokens"].items()}
    glimpses = view["glimpses"]
    return {
        "engines": dict(enumerate(view["engines"], 1)),
        "engines_seen": dict(enumerate(view["engines_seen"], 1)),
        "tokens": {room: {effect: int(items)} for room, (effect, items) in tokens.items()},
        "intruders": [{room: name.split("-")[0]} for name, room in view["lairs"].items()],
        "declared": {text: place for place, text in enumerate(view["declared"], 1)},
        "traders": dict(zip(_SIDES, view["traders"], strict=False)),
        "offers": dict(zip(_SIDES, view["offers"] or [], strict=False)),
        "glimpses": [
            {it["seat"]: {it["other"]: "sure" if it["sure"] else "maybe"}} for it in glimpses
        ],
        "glimpsed": [{it["other"]: it["objective"]} for it in glimpses],
        "deck_sizes": {name: deck["size"] for name, deck in view["decks"].items()},
    }
