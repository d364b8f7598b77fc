"""When a seat is offered Interruption. It is judged from what all can see, never from a hand."""

from typing import Final

from gamenight.core.definition.preferences import Preference
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.text.declarations import ROOM_ACTIONS

INTERRUPTIONS: Final = "interruptions"

# Besides the cards and rooms that are marked `harmful`, these ways can hurt others.
_HARMFUL_WAYS: Final = (
    "way door",
    "way ignite",
    "way drive-off",
    "way engine",
    "way set-destination",
)


def preferences(rules: Ruleset) -> list[Preference]:
    if rules.players == 1:
        return []
    choices = {"harmful": "For acts that can hurt me", "always": "Always", "never": "Never"}
    default = "never" if rules.coop else "harmful"
    return [Preference(INTERRUPTIONS, "Offer me Interruption", default, choices)]


def standing_answer(view: Json, setting: str, rules: Ruleset) -> str | None:
    if view["step"] != "interrupt" or setting == "always":
        return None
    return None if setting == "harmful" and _can_hurt(view, rules) else "decline"


def _can_hurt(view: Json, rules: Ruleset) -> bool:
    seat, actor = view["seat"], view["go"]
    steps: list[str] = view["declared"]
    if seat == actor:  # somebody has interrupted its own action
        return True
    if steps[0] == "use taser":
        return steps[1].startswith("player")
    if steps[0] == "play blocking-access" and "way malfunction" in steps:
        return True  # from other cards, that way is a repair
    if rules.acts[rules.notation.id_of(steps[0])].harmful or any(
        it in _HARMFUL_WAYS for it in steps
    ):
        return True
    harmful_rooms = [it.name for it in rules.rooms if it.harmful]
    if steps[0] == "play intranet":
        return view["tiles"][steps[1].removeprefix("room ")] in harmful_rooms
    here = view["tiles"].get(str(view["crew"][actor]["room"]))
    return here in harmful_rooms and any(it in ROOM_ACTIONS for it in steps)
