"""The pending prompt: its kind, and what the numbers in the view's `about` stand for."""

from typing import Final

from gamenight.core.definition.observation import FULL, Axis
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.ship import CORRIDORS, ROOMS
from gamenight.games.nemesis.zones import bits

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

_TARGETS: Final[Axis] = [*n.INTRUDERS, "eggs"]
# Numbers that are a place in a list.
_LISTS: Final[dict[str, Axis]] = {
    "roles": n.CHARACTERS,
    "target": _TARGETS,
    "attack": n.ATTACKS,
    "noise": n.NOISE_FACES,
    "weapon": n.ITEMS[: n.EGG],
    "combat": n.COMBAT_FACES,
    "deck": n.COLOURS[: n.WHITE],
    "doors": CORRIDORS,
    "engine": range(1, n.ENGINES + 1),
}

PARTS: Final[dict[str, tuple[int, list[Axis]]]] = {
    "step": (1, [list(ABOUT)]),
    "about_count": (FULL, []),
    "about_extra": (FULL, []),
    "about_surprise": (1, []),
    "about_retreat": (1, []),
    "about_injuries": (FULL, [_TARGETS]),
    "about_room": (1, [range(1, ROOMS + 1)]),
    **{f"about_{name}": (1, [axis]) for name, axis in _LISTS.items()},
}


def values(step: str, about: list[int]) -> Json:
    found: Json = {"step": step}
    numbers = list(zip(ABOUT[step].split(), about[1:], strict=False))
    if step == "next-intruder":
        numbers += [("target", intruder) for intruder in about[2::2]]
        hurt = zip(about[2::2], about[3::2], strict=True)
        found["about_injuries"] = {_TARGETS[intruder]: harm for intruder, harm in hurt}
    for name, number in numbers:
        if name == "switched":
            found["about_doors"] = [CORRIDORS[door] for door in bits(number)]
        elif name not in _LISTS:
            found[f"about_{name}"] = number
        elif number != n.NONE:
            found.setdefault(f"about_{name}", []).append(_LISTS[name][number])
    return found
