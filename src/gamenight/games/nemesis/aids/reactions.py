"""When a seat is offered Interruption. It is judged from what all can see, never from a hand."""

from typing import Final

from gamenight.core.definition.preferences import Preference
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.narration.declarations import ROOM_ACTIONS

INTERRUPTIONS: Final = "interruptions"

# An action can hurt others if any step of its declaration is one of these.
_HARMFUL_STEPS: Final = frozenset(
    {
        "use grenade",
        "use molotov-cocktail",
        "use smoke-grenade",
        "use decoy",
        "use plasma-torch",
        "use security-key",
        "use evacuation-key",
        "use red-evacuation-key",
        "use self-destruct-key",
        "use orbital-maneuvering-system",
        "use log-key",
        "use comms-key",
        "play demolition",
        "play order",
        "way door",
        "way ignite",
        "way drive-off",
        "way engine",
        "way set-destination",
    }
)
_HARMFUL_ROOMS: Final = frozenset(
    {
        "airlock-control",
        "command-center",
        "evacuation-a",
        "evacuation-b",
        "fire-control",
        "generator",
        "hatch-control",
        "hibernatorium",
    }
)


def preferences(box: Box) -> list[Preference]:
    if box.players == 1:
        return []
    choices = {"harmful": "For acts that can hurt me", "always": "Always", "never": "Never"}
    default = "never" if box.coop else "harmful"
    return [Preference(INTERRUPTIONS, "Offer me Interruption", default, choices)]


def standing_answer(view: Json, setting: str) -> str | None:
    if view["step"] != "interrupt" or setting == "always":
        return None
    return None if setting == "harmful" and _can_hurt(view) else "decline"


def _can_hurt(view: Json) -> bool:
    seat, actor = view["seat"], view["go"]
    steps: list[str] = view["declared"]
    if seat == actor:  # somebody has interrupted its own action
        return True
    if steps[0] == "use taser":
        return steps[1].startswith("player")
    if steps[0] == "play blocking-access" and "way malfunction" in steps:
        return True  # from other cards, that way is a repair
    if not _HARMFUL_STEPS.isdisjoint(steps):
        return True
    if steps[0] == "play intranet":
        return view["tiles"][steps[1].removeprefix("room ")] in _HARMFUL_ROOMS
    here = view["tiles"].get(str(view["crew"][actor]["room"]))
    return here in _HARMFUL_ROOMS and any(it in ROOM_ACTIONS for it in steps)
