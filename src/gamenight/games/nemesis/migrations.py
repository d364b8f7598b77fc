"""Reading positions that an earlier release wrote."""

from contextlib import suppress
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.packs.base.released import RELEASED

# Where version 1 had a step's flag as 0 or 1, and which steps had a cause of harm as a number.
_FLAG_AT: Final = {
    "Attack": 3, "DrawAttack": 2, "Defend": 3, "Encounter": 1, "DrawToken": 1, "Enter": 3,
    "Arrive": 3, "SeeTile": 2, "NextIntruder": 1,
}  # fmt: skip
_WITH_A_CAUSE: Final = ("LightWound", "SeriousWound", "DrawWound", "Die")


def from_version_1(stored: Json) -> Json:
    """Version 2 marks a correction of the rules, which a go that is under way does not get."""
    if type(stored.get("pending")) is not dict:
        return stored
    pending = stored["pending"] | {"former_rules": True, "checksums": None}
    with suppress(LookupError, TypeError):  # loading says what is wrong with a damaged stack
        pending["stack"] = [_step(*step) for step in pending["stack"]]
    return stored | {"pending": pending}


def _step(name: str, *numbers: int) -> list[object]:
    values: list[object] = [*numbers]
    if name in _FLAG_AT:
        values[_FLAG_AT[name]] = bool(numbers[_FLAG_AT[name]])
    if name in _WITH_A_CAUSE:
        values[1] = RELEASED.causes[numbers[1]]
    if name == "RevealRole" and len(numbers) == 1:
        values.append(NONE)
    if name == "NextIntruder":
        values[2:] = [[list(numbers[at : at + 2]) for at in range(2, len(numbers), 2)]]
    return ["AfterPass" if name == "Bleed" else name, *values]
